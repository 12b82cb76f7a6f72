//! Real games to start from.

/// The first of [`EXAMPLES`], for a module that has no room for the rest.
pub const FIRST_EXAMPLE: &str = include_str!("../games/minecraft-jump.rules");

/// Each example's file stem and text.
pub const EXAMPLES: &[(&str, &str)] = &[
    ("minecraft-jump", FIRST_EXAMPLE),
    ("minecraft-sprint", include_str!("../games/minecraft-sprint.rules")),
    ("mario", include_str!("../games/mario.rules")),
    ("sonic", include_str!("../games/sonic.rules")),
    ("celeste", include_str!("../games/celeste.rules")),
    ("quake", include_str!("../games/quake.rules")),
];
