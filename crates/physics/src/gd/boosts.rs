//! The speeds that pads and orbs give in the engine. From aliakigreque/APT.

use super::{Mode, Orb, Pad, Size, constants::rounded};

pub(super) fn pad_speed(pad: Pad, mode: Mode, size: Size) -> f64 {
    let factor = match (pad, mode) {
        (Pad::Yellow, _) => 1.0,
        (Pad::Blue, _) => 0.8,
        (Pad::Pink, Mode::Ship) => 0.35,
        (Pad::Pink, Mode::Ufo) => 0.4,
        (Pad::Pink, Mode::Ball | Mode::Spider) => 0.7,
        (Pad::Pink, _) => 0.65,
        (Pad::Red, Mode::Ship) => size.pick(0.63, 0.95),
        (Pad::Red, Mode::Ufo) => size.pick(0.6, 0.98),
        (Pad::Red, _) => 1.25,
    };
    let damping = if matches!(mode, Mode::Ball | Mode::Spider | Mode::Swing) { 0.6 } else { 1.0 };
    rounded(16.0 * factor * size.jump_factor()) * damping
}

pub(super) fn orb_speed(orb: Orb, mode: Mode, size: Size, jump: f64) -> f64 {
    let factor = match (orb, mode) {
        (Orb::Dash | Orb::PinkDash, _) => return 0.0,
        (Orb::Black, Mode::Spider) => return -16.5,
        (Orb::Black, Mode::Ship | Mode::Swing) => return -14.0,
        (Orb::Black, Mode::Ufo) => return -11.2,
        (Orb::Black, _) => return -15.0,
        (Orb::Yellow, Mode::Robot) => 0.9,
        (Orb::Green, Mode::Ship) => 0.7,
        (Orb::Yellow | Orb::Green, _) => 1.0,
        (Orb::Blue, _) => 0.8,
        (Orb::Pink, Mode::Ship) => 0.37,
        (Orb::Pink, Mode::Ball) => 0.77,
        (Orb::Pink, Mode::Ufo) => 0.42,
        (Orb::Pink, _) => 0.72,
        (Orb::Red, Mode::Ship) => size.pick(1.0, 1.4),
        (Orb::Red, Mode::Ufo) => size.pick(1.02, 1.36),
        (Orb::Red, Mode::Ball | Mode::Spider) => 1.34,
        (Orb::Red, Mode::Robot) => 1.28,
        (Orb::Red, _) => 1.38,
    };
    let damping = match mode {
        Mode::Ball | Mode::Spider => 0.7,
        Mode::Swing => 0.6,
        _ => 1.0,
    };
    rounded(jump * factor * size.jump_factor()) * damping
}
