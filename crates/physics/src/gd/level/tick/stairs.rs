//! The stair snap: the game nudges a cube along x, so that a held button keeps its place on
//! evenly spaced steps. So x depends on the inputs, and can even go back.

use super::Tick;
use crate::gd::level::Kind;
use crate::gd::level::object::ObjectIndex;
use crate::gd::{Size, Speed};

/// The block that last moved a cube. Nothing else clears it, not even the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foothold {
    block: ObjectIndex,
    /// The cube's x less the block's.
    offset: f64,
}

struct Stairs {
    /// How near to a stair a step must be, and how far the cube is moved at most.
    tolerance: f64,
    /// Run and rise.
    steps: [(f64, f64); 3],
}

/// From APT. gdp reads otherwise for 3x and 4x.
fn stairs(speed: Speed, size: Size) -> Stairs {
    let (tolerance, up_one, down_one, up_two) = match speed {
        Speed::Half => (1.0, 90.0, 120.0, 60.0),
        Speed::Normal => (1.0, size.pick(120.0, 90.0), 150.0, 90.0),
        Speed::Double => (2.0, size.pick(150.0, 90.0), 195.0, 120.0),
        Speed::Triple => (2.0, size.pick(180.0, 90.0), 225.0, 135.0),
        Speed::Quadruple => (1.0, 120.0, 150.0, 90.0),
    };
    Stairs { tolerance, steps: [(up_one, 30.0), (down_one, -30.0), (up_two, 60.0)] }
}

impl Tick<'_> {
    pub(super) fn snap_to_stair(&mut self, index: ObjectIndex) {
        let (block, player) = (self.level.object(index), &mut *self.player);
        if let Some(foothold) = player.foothold
            && foothold.block != index
        {
            let last = self.level.object(foothold.block);
            let Stairs { tolerance, steps } = stairs(player.speed, player.size);
            let (run, rise) = (block.x - last.x, player.gravity.sign() * (block.y - last.y));
            let is_stair = steps.iter().any(|step| {
                (run - step.0).abs() <= tolerance && (rise - step.1).abs() <= tolerance
            });
            if is_stair && last.kind != Kind::Breakable {
                let nudge = block.x + foothold.offset - player.x();
                player.x = (player.x() + nudge.max(-tolerance).min(tolerance)) as f32;
            }
        }
        player.foothold = Some(Foothold { block: index, offset: player.x() - block.x });
    }
}
