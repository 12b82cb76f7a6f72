//! The formulas of the forum post of 2007, as it gives them.

use super::{Flight, SAFE_FALL_SPEED, Setup, State};

/// The post's jump speed. It is the speed after the first frame, which itself moves faster, so
/// the post's jumps are about 2.7 units too low at 100 fps.
pub fn jump_speed(setup: &Setup) -> f64 {
    268.0 - setup.gravity / f64::from(setup.fps.0)
}

/// A jump as a parabola, at each frame until it lands on a floor at height `ledge`.
pub fn jump(setup: &Setup, speed: f64, ledge: f64) -> Flight {
    let (up, gravity) = (jump_speed(setup), setup.gravity);
    let missed_ledge = ledge > up * up / (2.0 * gravity);
    let floor = if missed_ledge { 0.0 } else { ledge };
    let mut states: Vec<State> = Vec::new();
    while !states.last().is_some_and(|state| state.grounded) {
        let t = states.len() as f64 * setup.fps.dt_s();
        let (z, vz) = (up * t - gravity * t * t / 2.0, up - gravity * t);
        let grounded = vz < 0.0 && z <= floor;
        states.push(State {
            position: [speed * t, 0.0, if grounded { floor } else { z }],
            velocity: [speed, 0.0, if grounded { 0.0 } else { vz }],
            energy: 1.0,
            grounded,
            fall_speed: -vz,
        });
    }
    Flight { states, missed_ledge }
}

/// The impact speed of a drop from rest.
pub fn impact_speed(setup: &Setup, height: f64) -> f64 {
    (2.0 * setup.gravity * height).sqrt()
}

/// The damage of a landing, for the classes that take any.
pub fn fall_damage(impact_speed: f64) -> f64 {
    if impact_speed > SAFE_FALL_SPEED { 0.225 * impact_speed - 130.0 } else { 0.0 }
}

/// The lowest ledge on which a marine of this base speed lands without being slowed.
pub fn lowest_free_ledge(setup: &Setup, base_speed: f64) -> f64 {
    let up = jump_speed(setup);
    ((up * up - base_speed * base_speed) / (2.0 * setup.gravity)).max(0.0)
}
