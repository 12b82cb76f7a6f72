//! GDR 2, from maxnut/GDReplayFormat. Where its readme and real files differ, this follows the files.

use super::cursor::Cursor;
use super::tape::{self, Jump, Tape};
use crate::FileError;

const VERSION: u64 = 2;

pub fn read(bytes: &[u8]) -> Result<Tape, FileError> {
    let mut file = Cursor { rest: bytes };
    let mut tape = Tape::default();
    let _magic = file.array::<3>()?;
    let version = file.leb128()?;
    if version != VERSION {
        return Err(FileError::GdrVersion(version));
    }
    let input_tag = file.counted_bytes()?;
    let _author = file.counted_bytes()?;
    let _description = file.counted_bytes()?;
    let _duration = file.array::<4>()?;
    let _game_version = file.leb128()?;
    let rate = f64::from_be_bytes(file.array()?);
    let _seed = file.leb128()?;
    let _coins = file.leb128()?;
    let [_low_detail, platformer] = file.array()?;
    tape.bot = file.counted_name()?;
    tape.bot_version = file.leb128()?.to_string();
    let _level_id = file.leb128()?;
    tape.level_name = file.counted_name()?;
    let _extension = file.counted_bytes()?;
    if platformer != 0 {
        return Err(FileError::PlatformerReplay);
    }
    tape::check_rate(rate)?;

    read_deaths(&mut file, &mut tape)?;
    read_inputs(&mut file, &mut tape, !input_tag.is_empty())?;
    Ok(tape)
}

fn read_deaths(file: &mut Cursor, tape: &mut Tape) -> Result<(), FileError> {
    let mut frame = 0;
    for _ in 0..file.leb128()? {
        frame = tape::frame_after(frame, file.leb128()?)?;
        tape.note_restart(frame);
    }
    Ok(())
}

fn read_inputs(file: &mut Cursor, tape: &mut Tape, has_extensions: bool) -> Result<(), FileError> {
    let count = file.leb128()?;
    let of_player_1 = file.leb128()?;
    let of_player_2 = count.checked_sub(of_player_1).ok_or(FileError::Damaged)?;
    for (is_player_2, count) in [(false, of_player_1), (true, of_player_2)] {
        let mut frame = 0;
        for _ in 0..count {
            let input = file.leb128()?;
            frame = tape::frame_after(frame, input >> 1)?;
            tape.add(Jump { frame, is_down: input & 1 == 1, is_player_2 })?;
            if has_extensions {
                file.counted_bytes()?;
            }
        }
    }
    Ok(())
}
