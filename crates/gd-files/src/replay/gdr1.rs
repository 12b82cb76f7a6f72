//! GDR 1, from maxnut/GDReplayFormat: one map, in JSON or MessagePack.

use std::io::ErrorKind;

use rmp_serde::decode::Error::{InvalidDataRead, InvalidMarkerRead};
use serde::Deserialize;

use super::tape::{self, JUMP_BUTTON, Jump, Position, Tape};
use crate::{FileError, text};
use tickplot_physics::gd::level::GROUND_Y;

/// Far more than the format nests, and little for the stack.
const MOST_DEPTH: usize = 32;
const INPUTS_KEY: &[u8] = b"\"inputs\"";

#[derive(Deserialize)]
struct File {
    framerate: Option<f64>,
    bot: Option<Bot>,
    level: Option<LevelInfo>,
    inputs: Option<Vec<Input>>,
    /// xdBot's addition.
    #[serde(rename = "frameFixes")]
    frame_fixes: Option<Vec<FrameFix>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Bot {
    name: String,
    version: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LevelInfo {
    name: String,
}

#[derive(Deserialize)]
struct Input {
    frame: u32,
    btn: u64,
    #[serde(default, rename = "2p")]
    is_player_2: bool,
    down: bool,
}

#[derive(Deserialize)]
struct FrameFix {
    frame: u32,
    p1: Option<Place>,
}

/// A field that is 0 is left out.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Place {
    x: f32,
    y: f32,
}

pub fn from_json(bytes: &[u8]) -> Result<Tape, FileError> {
    let file = serde_json::from_slice(bytes);
    to_tape(file.map_err(|error| match error.classify() {
        serde_json::error::Category::Eof => FileError::CutOff,
        // A number that stops at its point counts as bad syntax.
        _ if bytes.ends_with(b".") => FileError::CutOff,
        _ if !bytes.windows(INPUTS_KEY.len()).any(|key| key == INPUTS_KEY) => FileError::NotAReplay,
        _ => FileError::Damaged,
    })?)
}

pub fn from_message_pack(bytes: &[u8]) -> Result<Tape, FileError> {
    let mut deserializer = rmp_serde::Deserializer::from_read_ref(bytes);
    deserializer.set_max_depth(MOST_DEPTH);
    to_tape(File::deserialize(&mut deserializer).map_err(|error| match error {
        InvalidMarkerRead(io) | InvalidDataRead(io) if io.kind() == ErrorKind::UnexpectedEof => {
            FileError::CutOff
        }
        _ => FileError::Damaged,
    })?)
}

fn to_tape(file: File) -> Result<Tape, FileError> {
    // A bot leaves the list out if there were no inputs.
    if file.inputs.is_none() && file.bot.is_none() {
        return Err(FileError::NotAReplay);
    }
    file.framerate.map_or(Ok(()), tape::check_rate)?;
    let bot = file.bot.unwrap_or_default();
    let mut tape = Tape::default();
    tape.bot = text::name(&bot.name);
    tape.bot_version = bot.version;
    tape.level_name = file.level.and_then(|level| text::name(&level.name));
    for Input { frame, btn, is_player_2, down } in file.inputs.unwrap_or_default() {
        if btn == JUMP_BUTTON {
            tape.add(Jump { frame, is_down: down, is_player_2 })?;
        }
    }
    tape.positions = file.frame_fixes.iter().flatten().filter_map(position).collect();
    Ok(tape)
}

/// A y of 0 is under the ground, so such a fix holds only an angle.
fn position(fix: &FrameFix) -> Option<Position> {
    let place = fix.p1.as_ref()?;
    let is_real = place.x.is_finite() && place.y.is_finite() && place.y != 0.0;
    is_real.then(|| Position {
        frame: fix.frame,
        x: place.x.into(),
        y: f64::from(place.y) - GROUND_Y,
    })
}
