//! A tank as it is seen in a replay. Its barrels' number, angles and shots are the game's; their
//! sizes and its own are ours.

use super::CLOCK;
use crate::prelude::*;
use tickplot_physics::diep::{Barrel, Build, DU_PER_GU, Fire, Input};

const RADIUS_DU: f64 = 55.0;
const BULLET_DU_PER_TICK: f64 = 30.0;
/// For so many ticks a barrel is pushed in, and a bullet is seen.
const RECOIL_TICKS: f64 = 5.0;
const BULLET_TICKS: u32 = 9;

/// The ticks since each of a barrel's shots that can still be seen, from the last.
fn shots(barrel: &Barrel, build: &Build, input: &Input, tick: u32) -> impl Iterator<Item = u32> {
    let (first, period) =
        (barrel.first_tick(build.reload_points), barrel.period_ticks(build.reload_points));
    let fires = input.fire != Fire::Off && !barrel.spawner;
    let firing_for = tick.min(input.fire_until).checked_sub(first).filter(|_| fires);
    let ages = (0..firing_for.map_or(0, |ticks| ticks / period + 1)).rev();
    ages.map(move |shot| tick - first - shot * period).take_while(|age| *age < BULLET_TICKS)
}

fn shapes(build: &Build, input: &Input, pose: &Pose, tone: Tone) -> Vec<Shape> {
    let (barrels, mut shapes) = (build.tank.barrels(), Vec::new());
    let facing = if input.fire == Fire::Back { -1.0 } else { 1.0 };
    for (index, barrel) in barrels.iter().enumerate() {
        let beside = |others: &[Barrel]| {
            others.iter().filter(|it| it.angle_deg == barrel.angle_deg).count() as f64
        };
        let half =
            (RADIUS_DU * (0.3 + 0.04 * barrel.recoil)).min(RADIUS_DU * 0.9 / beside(barrels));
        let offset = (2.0 * beside(&barrels[..index]) + 1.0 - beside(barrels)) * half;
        let [cos, sin] = barrel.direction().map(|it| it * facing);
        let place = |[along, across]: [f64; 2]| {
            let across = across + offset;
            [pose.at[0] + along * cos - across * sin, pose.at[1] + along * sin + across * cos]
        };
        let mut length = 1.8 * RADIUS_DU;
        for age in shots(barrel, build, input, pose.row as u32).map(f64::from) {
            let (along, opacity) =
                (2.0 * RADIUS_DU + age * BULLET_DU_PER_TICK, 1.0 - age / f64::from(BULLET_TICKS));
            shapes.push(
                Shape::oval([along, 0.0], [0.8 * half; 2], tone, 0.8 * opacity).placed(&place),
            );
            length = length.min(RADIUS_DU * (1.5 + 0.3 * age / RECOIL_TICKS));
        }
        shapes.push(Shape::rect([0.0, -half, length, half], Tone::Ground, 1.0).placed(&place));
    }
    shapes.push(Shape::oval(pose.at, [RADIUS_DU; 2], tone, 1.0));
    shapes
}

/// `along` is the column of its place.
pub fn tank(along: &'static str, (build, input): (Build, Input), tone: Tone) -> Actor {
    Actor::new(along, Body::new(move |pose| shapes(&build, &input, pose, tone)))
}

pub fn replay(tanks: Vec<Actor>) -> Option<Replay> {
    let (height, shapes) = (5.4 * DU_PER_GU, Vec::new());
    let stage = Stage { view: View::Above, height, grid: DU_PER_GU, shapes, glides: false };
    Some(Replay::staged(CLOCK, tanks, stage))
}
