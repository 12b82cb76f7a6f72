//! Places a hitbox: scales it, flips it, then turns it about the object's position.

use super::fields::Fields;
use super::table::Row;
use crate::gd::Orb;
use crate::gd::level::exactness::Cause;
use crate::gd::level::geometry::{Rect, Turn, TurnedBox, shorter_way};
use crate::gd::level::object::{Kind, Object, Shape, Slope};

const STEEPEST_DASH_DEG: f64 = 70.0;
/// A slope without width would have no angle.
const SMALLEST_SCALE: f64 = 0.001;

pub(super) fn object(row: &Row, kind: Kind, fields: &Fields, record: u32) -> Object {
    let (bounds, shape) = hitbox(row, kind, fields);
    let is_past_sideways = shorter_way(fields.rotation_deg).abs() > 90.0;
    Object {
        id: row.id,
        name: row.name,
        record,
        kind,
        x: fields.x,
        y: fields.y,
        bounds,
        shape,
        passable: fields.passable,
        unmodelled: unmodelled(row, kind, fields),
        rise: match kind {
            Kind::Orb(Orb::Dash | Orb::PinkDash) => dash_slope(fields),
            _ => fields.exit_height,
        },
        heading_deg: fields.rotation_deg as f32 + if fields.flipped_y { 180.0 } else { 0.0 },
        points_down: is_past_sideways != fields.flipped_y,
        reusable: fields.reusable && !is_solid(kind),
        free_mode: fields.free_mode,
    }
}

fn hitbox(row: &Row, kind: Kind, fields: &Fields) -> (Rect, Shape) {
    if kind == Kind::Saw {
        let radius = row.width / 2.0 * fields.largest_scale();
        return (Rect::around(fields.x, fields.y, radius, radius), Shape::Circle);
    }
    // Version 2.1 rounds a solid object's angle down to a right angle.
    let is_upright = is_solid(kind) || is_at_right_angle(fields);
    let turn = match is_upright {
        true => Turn::right_angles((fields.rotation_deg / 90.0) as i64),
        false => Turn::degrees(fields.rotation_deg),
    };
    let (scale_x, scale_y) = fields.scales();
    let scale_x = if fields.flipped_x { -scale_x } else { scale_x };
    let scale_y = if fields.flipped_y { -scale_y } else { scale_y };
    let (offset_x, offset_y) = turn.apply(row.offset_x * scale_x, row.offset_y * scale_y);
    let turned = TurnedBox {
        half_width: row.width / 2.0 * scale_x.abs().max(SMALLEST_SCALE),
        half_height: row.height / 2.0 * scale_y.abs().max(SMALLEST_SCALE),
        turn,
    };
    let bounds = turned.bounds(fields.x + offset_x, fields.y + offset_y);
    let shape = match kind {
        Kind::Slope | Kind::SlopeHazard => {
            // The square corner starts at the bottom right.
            let (corner_x, corner_y) = turn.apply(scale_x, -scale_y);
            let is_floor = corner_y < 0.0;
            Shape::Slope(Slope::new(&bounds, is_floor, is_floor == (corner_x > 0.0)))
        }
        _ if is_upright => Shape::Box,
        _ => Shape::Turned(turned),
    };
    (bounds, shape)
}

fn unmodelled(row: &Row, kind: Kind, fields: &Fields) -> Option<Cause> {
    match kind {
        Kind::Unmodelled => Some(Cause::Object(row.id as u16)),
        Kind::Orb(_) | Kind::Pad(_) if fields.reverses => Some(Cause::Reverses),
        _ if fields.skewed => Some(Cause::Skewed),
        _ if is_solid(kind) && !is_at_right_angle(fields) => Some(Cause::Tilted),
        _ => None,
    }
}

pub(super) fn is_solid(kind: Kind) -> bool {
    matches!(kind, Kind::Block | Kind::Breakable | Kind::Slope | Kind::SlopeHazard)
}

fn is_at_right_angle(fields: &Fields) -> bool {
    let right_angles = fields.rotation_deg / 90.0;
    right_angles == right_angles.floor()
}

/// An orb that points backward is mirrored to point forward.
fn dash_slope(fields: &Fields) -> f64 {
    let angle_deg = shorter_way(if fields.flipped_x { 180.0 } else { 0.0 } - fields.rotation_deg);
    let from_level_deg = angle_deg.abs().min(180.0 - angle_deg.abs());
    let (sin, cos) = crate::sin_cos_deg(from_level_deg.min(STEEPEST_DASH_DEG));
    (sin / cos).copysign(angle_deg)
}
