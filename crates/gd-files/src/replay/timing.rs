//! Which tick a bot's frame means. This was found by playing real replays.

use tickplot_physics::gd::level::{Button, End, Input, Level, Recording};

use super::tape::{Jump, Tape};

/// Under half of the slowest tick's move.
const X_TOLERANCE: f64 = 0.5;
/// A stair can pull the player back by 2 units.
const LARGEST_STEP_BACK: f64 = 2.5;
const MOST_IN_A_TICK: usize = 8;

pub fn recording(tape: &Tape, level: &Level) -> Recording {
    if let Some(lead) = frames_ahead(tape) {
        return shifted(tape, lead);
    }
    if !tape.positions.is_empty() {
        return placed_by_x(tape, level);
    }
    let (same, earlier) = (shifted(tape, 0), shifted(tape, 1));
    if reach(level, &earlier) > reach(level, &same) { earlier } else { same }
}

/// By how much the bot's frames run ahead of our ticks, if that is known.
fn frames_ahead(tape: &Tape) -> Option<u32> {
    let version = tape.bot_version.trim_start_matches('v');
    match tape.bot.as_ref()?.to_ascii_lowercase().as_str() {
        "silicate" => Some(0),
        "xdbot" if version == "2.0" || version.starts_with("2.0.") => Some(0),
        "eclipsebot" | "pathfinder" => Some(1),
        _ => None,
    }
}

fn shifted(tape: &Tape, lead: u32) -> Recording {
    Recording::new(tape.jumps.iter().map(|jump| input(jump, jump.frame.saturating_sub(lead))))
}

fn reach(level: &Level, recording: &Recording) -> f64 {
    let player = level.run(recording).play_out();
    if player.end() == Some(End::Finished) { f64::INFINITY } else { player.x() }
}

/// xdBot 2.5's frames slip within a file, so each input waits for the x recorded with it.
fn placed_by_x(tape: &Tape, level: &Level) -> Recording {
    let mut player = level.player();
    let mut inputs: Vec<Input> = Vec::new();
    let mut played = 0;
    let mut ticks_past_frame = 0;
    for jump in &tape.jumps {
        // An x behind the player is from reversed gameplay, and says nothing of the time.
        let x = recorded_x(tape, jump.frame).filter(|&x| x >= player.x() - LARGEST_STEP_BACK);
        while player.end().is_none() {
            let mut next = player;
            // The last few are enough, and keep a heap of inputs on one tick from being slow.
            let pending = &inputs[played.max(inputs.len().saturating_sub(MOST_IN_A_TICK))..];
            next.step(level, pending.iter().map(|input| input.button));
            if x.map_or(player.tick() >= jump.frame, |x| has_reached(x, player.x(), next.x())) {
                break;
            }
            (player, played) = (next, inputs.len());
        }
        let frame = i64::from(jump.frame);
        if player.end().is_none() {
            ticks_past_frame = i64::from(player.tick()) - frame;
        }
        // Once our run is over, the rest keep the last shift.
        let tick = (frame + ticks_past_frame).clamp(player.tick().into(), u32::MAX.into());
        let was_down = inputs.last().is_some_and(|last| last.button == Button::Press);
        if jump.is_down != was_down {
            inputs.push(input(jump, tick as u32));
        }
    }
    Recording::new(inputs)
}

/// A stair can undo a tick's move, and then two ticks are within the tolerance.
fn has_reached(x: f64, now: f64, next: f64) -> bool {
    now + X_TOLERANCE >= x && (now - x).abs() <= (next - x).abs()
}

fn recorded_x(tape: &Tape, frame: u32) -> Option<f64> {
    let index = tape.positions.partition_point(|position| position.frame < frame);
    tape.positions.get(index).filter(|position| position.frame == frame).map(|position| position.x)
}

fn input(jump: &Jump, tick: u32) -> Input {
    if jump.is_down { Input::press(tick) } else { Input::release(tick) }
}
