//! What a replay file says, whatever its format. Times are the bot's own frames.

use tickplot_physics::gd::TICKS_PER_S;

use crate::{FileError, MOST_INPUTS};

/// The other buttons are left and right, which do nothing in a classic level.
pub const JUMP_BUTTON: u64 = 1;

#[derive(Default)]
pub struct Tape {
    pub bot: Option<String>,
    pub bot_version: String,
    pub level_name: Option<String>,
    pub jumps: Vec<Jump>,
    pub positions: Vec<Position>,
    first_restart: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Jump {
    pub frame: u32,
    pub is_down: bool,
    pub is_player_2: bool,
}

/// Where the game had the player's centre, with the ground at 0.
#[derive(Clone, Copy)]
pub struct Position {
    pub frame: u32,
    pub x: f64,
    pub y: f64,
}

impl Tape {
    pub fn add(&mut self, jump: Jump) -> Result<(), FileError> {
        if self.jumps.len() >= MOST_INPUTS {
            return Err(FileError::TooManyInputs);
        }
        self.jumps.push(jump);
        Ok(())
    }

    /// One at frame 0 only begins the first attempt.
    pub fn note_restart(&mut self, frame: u32) {
        if frame > 0 {
            self.first_restart.get_or_insert(frame);
        }
    }

    /// No format says at which frame, or from which checkpoint, a later attempt begins.
    pub fn check_one_attempt(&self) -> Result<(), FileError> {
        let Some(restart) = self.first_restart else { return Ok(()) };
        match self.jumps.iter().any(|jump| jump.is_down && jump.frame >= restart) {
            true => Err(FileError::SeveralAttempts),
            false => Ok(()),
        }
    }

    /// Ties keep the file's order.
    pub fn put_in_order(&mut self) {
        self.jumps.sort_by_key(|jump| jump.frame);
        self.positions.sort_by_key(|position| position.frame);
    }
}

pub fn check_rate(ticks_per_s: f64) -> Result<(), FileError> {
    // Some bots work the rate out from a 32-bit time step.
    let rounded = (ticks_per_s * 100.0).round() / 100.0;
    if rounded == TICKS_PER_S {
        Ok(())
    } else if (0.0..1e9).contains(&rounded) {
        Err(FileError::TickRate(rounded.to_string()))
    } else {
        Err(FileError::Damaged)
    }
}

pub fn frame_after(frame: u32, step: u64) -> Result<u32, FileError> {
    u32::try_from(step).ok().and_then(|step| frame.checked_add(step)).ok_or(FileError::Damaged)
}
