//! Where a run stops being exact, and why.

use std::fmt;

/// Something that the game does and we do not model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The level starts with two players.
    Dual,
    /// The level is for two people.
    TwoPlayers,
    /// The level starts by going left.
    Reversed,
    /// The level starts with its gameplay turned.
    Rotated,
    /// The level starts at a group's place.
    SpawnGroup,
    /// An object with this id acts on the player: a dual portal, say, or a gravity trigger.
    Object(u16),
    /// A trigger with this id moves or switches objects that have hitboxes.
    ChangedObjects(u16),
    /// A camera trigger with this id may have moved the floor and ceiling.
    MovedCorridor(u16),
    /// A block or slope that is not at a right angle.
    Tilted,
    /// An object with a skew.
    Skewed,
    /// An orb or pad that turns the player round.
    Reverses,
    /// The player is in a gap in which this level may crush it.
    Squeezed,
    /// The player reaches a height at which we do not know what happens.
    Height,
    /// More used pads, orbs and portals lie around the player than it keeps track of.
    Crowded,
}

/// A noun phrase, to follow "because of".
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |id: u16| super::read::name_of(id.into());
        f.write_str(match *self {
            Cause::Object(id) => return write!(f, "the {}", name(id)),
            Cause::ChangedObjects(id) => {
                return write!(f, "the {}, which changes objects that have hitboxes", name(id));
            }
            Cause::MovedCorridor(id) => {
                return write!(f, "the {}, which can move the floor and ceiling", name(id));
            }
            Cause::Dual => "a start in dual mode",
            Cause::TwoPlayers => "two-player mode",
            Cause::Reversed => "a start in reverse",
            Cause::Rotated => "rotated gameplay",
            Cause::SpawnGroup => "a start at a spawn group",
            Cause::Tilted => "a block or slope that is not at a right angle",
            Cause::Skewed => "a skewed object",
            Cause::Reverses => "an orb or pad that reverses the player",
            Cause::Squeezed => "a gap that may crush the player",
            Cause::Height => "the level's height limit",
            Cause::Crowded => "too many pads, orbs and portals in one place",
        })
    }
}

/// The first tick of a run that we cannot vouch for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Inexact {
    pub tick: u32,
    pub x: f64,
    pub cause: Cause,
}

/// A cause that holds from an x onward, whatever the player touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Doubt {
    pub from_x: f64,
    pub cause: Cause,
}
