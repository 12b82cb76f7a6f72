//! The keys of the header, some of which a start position has too.

use super::LevelError;
use super::fields::Fields;
use super::pairs::{Pair, Pairs};
use super::table::START_POSITION_ID;
use crate::gd::level::exactness::Cause;
use crate::gd::level::layout::{Contents, Start, Switches};
use crate::gd::{Gravity, Mode, Size, Speed};

/// Our own key. It keeps the count of unknown objects once they have been dropped.
pub(super) const UNKNOWN_OBJECTS_KEY: &str = "kUnknown";
/// Our own key: an excerpt is finished as if no object lay beyond this x.
pub(super) const END_KEY: &str = "kEnd";
/// Our own key, on an excerpt's start: the id of an unmodelled object that came before it.
const PASSED_KEY: &str = "kPassed";
/// A mini starts here too, and drops.
const START_Y: f64 = 15.0;

const MODES: [Mode; 8] = {
    use Mode::*;
    [Cube, Ship, Ball, Ufo, Wave, Robot, Spider, Swing]
};
const SPEEDS: [Speed; 5] =
    [Speed::Normal, Speed::Half, Speed::Double, Speed::Triple, Speed::Quadruple];

/// What a header or a start position says.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Settings {
    start: Start,
    switches: Switches,
    platformer: bool,
    disabled: bool,
    unknown_objects: u32,
    end: Option<u32>,
}

/// Returns where the level ends, if it is an excerpt.
pub(super) fn read(pairs: Pairs, contents: &mut Contents) -> Result<Option<u32>, LevelError> {
    if !pairs.is_empty() && !pairs.starts_with(b'k') {
        return Err(LevelError::NoHeader);
    }
    let settings = Settings::read(pairs)?;
    if settings.platformer {
        return Err(LevelError::Platformer);
    }
    contents.start = Start { y: START_Y, ..settings.start };
    contents.switches = settings.switches;
    contents.unknown_objects = settings.unknown_objects;
    Ok(settings.end)
}

/// `None` if it is disabled, or lies before the level.
pub(super) fn start_position(pairs: Pairs, fields: &Fields) -> Result<Option<Start>, LevelError> {
    let Settings { start, disabled, .. } = Settings::read(pairs)?;
    Ok((!disabled && fields.x >= 0.0).then_some(Start { x: fields.x, y: fields.y, ..start }))
}

/// The record that [`start_position`] reads back as this.
pub(super) fn write_start_position(start: &Start) -> String {
    let Start { x, y, .. } = start;
    let mode = MODES.iter().position(|&mode| mode == start.mode).unwrap_or(0);
    let speed = SPEEDS.iter().position(|&speed| speed == start.speed).unwrap_or(0);
    let mini = u8::from(start.size == Size::Mini);
    let flipped = u8::from(start.gravity == Gravity::Up);
    let unmodelled = match start.unmodelled {
        Some(Cause::Dual) => ",kA8,1".into(),
        Some(Cause::TwoPlayers) => ",kA10,1".into(),
        Some(Cause::Reversed | Cause::Reverses) => ",kA20,1".into(),
        Some(Cause::Rotated) => ",kA29,1".into(),
        Some(Cause::SpawnGroup) => ",kA36,1".into(),
        Some(Cause::Object(id)) => format!(",{PASSED_KEY},{id}"),
        _ => String::new(),
    };
    let settings = format!("kA2,{mode},kA3,{mini},kA4,{speed},kA11,{flipped}{unmodelled}");
    format!("1,{START_POSITION_ID},2,{x},3,{y},{settings};")
}

impl Settings {
    fn read(mut pairs: Pairs) -> Result<Settings, LevelError> {
        let mut settings = Settings::default();
        while let Some(pair) = pairs.next_pair()? {
            if pair.key == UNKNOWN_OBJECTS_KEY.as_bytes() {
                settings.unknown_objects = pair.number()? as u32;
            } else if pair.key == END_KEY.as_bytes() {
                settings.end = Some(pair.number()? as u32);
            }
            settings.set(&pair)?;
        }
        Ok(settings)
    }

    /// Returns whether the key changes how a run begins or goes.
    pub fn set(&mut self, pair: &Pair) -> Result<bool, LevelError> {
        match pair.key {
            b"kA2" => self.start.mode = pair.one_of(&MODES)?,
            b"kA3" => self.start.size = pair.one_of(&[Size::Normal, Size::Mini])?,
            b"kA4" => self.start.speed = pair.one_of(&SPEEDS)?,
            b"kA8" => self.set_unmodelled(pair, Cause::Dual)?,
            // This outranks the other causes, because it also changes how a replay is read.
            b"kA10" if pair.is_on()? => self.start.unmodelled = Some(Cause::TwoPlayers),
            b"kA11" => self.start.gravity = pair.one_of(&[Gravity::Down, Gravity::Up])?,
            b"kA20" => self.set_unmodelled(pair, Cause::Reversed)?,
            b"kA21" => self.disabled = pair.is_on()?,
            b"kA22" => self.platformer = pair.is_on()?,
            b"kA29" => self.set_unmodelled(pair, Cause::Rotated)?,
            b"kA31" => self.switches.squeezes = pair.is_on()?,
            b"kA32" => self.switches.flipped_like_upright = pair.is_on()?,
            b"kA34" => self.switches.pads_end_boost = pair.is_on()?,
            b"kA36" => self.set_unmodelled(pair, Cause::SpawnGroup)?,
            b"kA37" => self.switches.dynamic_height = pair.is_on()?,
            b"kA39" => self.switches.round_against_saws = pair.is_on()?,
            key if key == PASSED_KEY.as_bytes() => {
                self.set_unmodelled(pair, Cause::Object(pair.number()? as u16))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn set_unmodelled(&mut self, pair: &Pair, cause: Cause) -> Result<(), LevelError> {
        if pair.is_on()? {
            self.start.unmodelled.get_or_insert(cause);
        }
        Ok(())
    }
}
