//! Silicate 3, from silicate-bot/slc: a header, then atoms, of which one lists the actions.

use super::cursor::Cursor;
use super::tape::{self, JUMP_BUTTON, Jump, Tape};
use crate::{FileError, MOST_INPUTS};

const MAGIC: &[u8; 8] = b"SLC3RPLY";
const FOOTER: u8 = 0xCC;
const ACTIONS_ATOM: u64 = 1;
/// The top byte of an atom's size holds flags.
const ATOM_SIZE_BITS: u64 = (1 << 56) - 1;
/// In place of a button: a press of jump and its release, in one frame.
const SWIFT_CLICK: u64 = 0;

pub fn read(bytes: &[u8]) -> Result<Tape, FileError> {
    let mut file = Cursor { rest: bytes };
    if file.array()? != *MAGIC {
        return Err(FileError::NotAReplay);
    }
    let header_length = file.little_endian(2)?;
    let mut header = Cursor { rest: file.take(header_length)? };
    tape::check_rate(f64::from_le_bytes(header.array()?))?;

    let mut tape = None;
    while file.rest != [FOOTER] {
        let id = file.little_endian(4)?;
        let length = file.little_endian(8)? & ATOM_SIZE_BITS;
        let body = Cursor { rest: file.take(length)? };
        if id == ACTIONS_ATOM && tape.is_none() {
            tape = Some(read_actions(body)?);
        }
    }
    let mut tape = tape.unwrap_or_default();
    tape.bot = Some("Silicate".into());
    Ok(tape)
}

fn read_actions(mut body: Cursor) -> Result<Tape, FileError> {
    let count = body.little_endian(8)?;
    // Repeats let a few bytes stand for billions of actions.
    if count > MOST_INPUTS as u64 {
        return Err(FileError::TooManyInputs);
    }
    let mut actions = Actions { tape: Tape::default(), frame: 0, left: count };
    while actions.left > 0 {
        let head = body.little_endian(2)?;
        match head >> 14 {
            0 => actions.read_records(&mut body, head, 1)?,
            1 => actions.read_records(&mut body, head, 1 << bits(head, 3, 5))?,
            2 => actions.read_special(&mut body, head)?,
            _ => return Err(FileError::Damaged),
        }
    }
    Ok(actions.tape)
}

struct Actions {
    tape: Tape,
    frame: u32,
    /// How many more the file says it has.
    left: u64,
}

impl Actions {
    fn read_records(
        &mut self,
        body: &mut Cursor,
        head: u64,
        repeats: u64,
    ) -> Result<(), FileError> {
        let count: u64 = 1 << bits(head, 8, 4);
        let record_length = 1 << bits(head, 12, 2);
        let records = body.take(count * record_length)?;
        if count * repeats > self.left {
            return Err(FileError::Damaged);
        }
        for _ in 0..repeats {
            let mut records = Cursor { rest: records };
            for _ in 0..count {
                self.play(records.little_endian(record_length)?)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, record: u64) -> Result<(), FileError> {
        self.count_one()?;
        self.frame = tape::frame_after(self.frame, record >> 4)?;
        let (is_down, is_player_2) = (bits(record, 0, 1) == 1, bits(record, 1, 1) == 1);
        let jump = Jump { frame: self.frame, is_down, is_player_2 };
        match bits(record, 2, 2) {
            SWIFT_CLICK => {
                self.count_one()?;
                self.tape.add(Jump { is_down: true, ..jump })?;
                self.tape.add(Jump { is_down: false, ..jump })
            }
            JUMP_BUTTON => self.tape.add(jump),
            _ => Ok(()),
        }
    }

    fn read_special(&mut self, body: &mut Cursor, head: u64) -> Result<(), FileError> {
        const NEW_RATE: u64 = 3;
        const MARKER: u64 = 4;
        self.count_one()?;
        self.frame = tape::frame_after(self.frame, body.little_endian(1 << bits(head, 8, 2))?)?;
        match bits(head, 10, 4) {
            // Two kinds of restart, and a death.
            0..=2 => {
                let _seed = body.array::<8>()?;
                self.tape.note_restart(self.frame);
                Ok(())
            }
            NEW_RATE => tape::check_rate(f64::from_le_bytes(body.array()?)),
            MARKER => Ok(()),
            _ => Err(FileError::Damaged),
        }
    }

    fn count_one(&mut self) -> Result<(), FileError> {
        self.left = self.left.checked_sub(1).ok_or(FileError::Damaged)?;
        Ok(())
    }
}

fn bits(number: u64, lowest: u32, count: u32) -> u64 {
    (number >> lowest) & ((1 << count) - 1)
}
