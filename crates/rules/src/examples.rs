//! Real games to start from.

/// The first of [`EXAMPLES`], for a module that has no room for the rest.
pub const FIRST_EXAMPLE: &str = include_str!("../games/minecraft-jump.rules");

/// Each example's name and text.
pub const EXAMPLES: &[(&str, &str)] = &[
    ("Minecraft jump", FIRST_EXAMPLE),
    ("Minecraft sprint", include_str!("../games/minecraft-sprint.rules")),
    ("Mario", include_str!("../games/mario.rules")),
    ("Sonic", include_str!("../games/sonic.rules")),
    ("Celeste", include_str!("../games/celeste.rules")),
    ("Quake", include_str!("../games/quake.rules")),
];
