//! A player that is stepped by hand moves as its recording does, which the reference runs vouch for.

use crate::*;
use tickplot_physics::{diep, gd, wheelless};

#[test]
fn a_tank_is_stepped_by_its_keys() {
    let tank = diep::Tank::find("booster").unwrap();
    let build = diep::Build { tank, level: 45, move_points: 7, reload_points: 7 };
    let mut player = build.player(diep::Fire::Front, 0.0);
    let mut step = |tick| player.step(diep::Keys { drive: tick <= 50, fire: tick <= 80 });
    let speeds: Vec<f64> = (1..=100).map(|tick| step(tick).speed_du_per_tick).collect();
    assert_eq!(speeds, column("diep/speed?release=50&cease=80", "speed")[1..]);
}

#[test]
fn a_tank_that_fires_again_after_a_rest_does_so_as_at_first() {
    let tank = diep::Tank::find("booster").unwrap();
    let mut player = diep::Build { tank, level: 45, move_points: 0, reload_points: 3 }
        .player(diep::Fire::Front, 0.0);
    let mut kicks = |fire| {
        (0..40)
            .map(|_| player.step(diep::Keys { drive: false, fire }).kick_du_per_tick)
            .collect::<Vec<_>>()
    };
    let (first, rest, again) = (kicks(true), kicks(false), kicks(true));
    assert!(first.iter().any(|kick| *kick != 0.0) && rest == [0.0; 40]);
    assert_eq!(again, first);
}

#[test]
fn a_cube_is_stepped_by_its_presses() {
    let mut player = gd::Setup::default().player();
    let heights: Vec<f64> = (0..=200)
        .map(|tick| player.step((tick == 24).then_some(gd::Action::Jump)).y_blocks)
        .collect();
    assert_eq!(heights, column("gd/jump?events=jump@1&ticks=200", "y"));
}

#[test]
fn a_ship_is_stepped_by_its_actions() {
    let mut ship = wheelless::Setup::default().ship();
    let speeds: Vec<f64> = (0..400)
        .map(|tick| ship.step((tick == 150).then_some(wheelless::Action::Pad)).speed())
        .collect();
    assert_eq!(speeds, column("wheelless/sprint?events=pad@3", "speed")[1..]);
}
