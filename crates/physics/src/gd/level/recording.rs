//! A recording of the button, and its playback.

use super::layout::Level;
use super::player::{Corridor, End, Player};
use crate::gd::{Gravity, Mode, Size, Speed};

/// What the button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Button {
    Press,
    Release,
}

/// A press or release. At tick n, it acts after n moves and before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Input {
    pub tick: u32,
    pub button: Button,
}

#[allow(missing_docs)]
impl Input {
    pub fn press(tick: u32) -> Input {
        Input { tick, button: Button::Press }
    }

    pub fn release(tick: u32) -> Input {
        Input { tick, button: Button::Release }
    }
}

/// Inputs in order of tick: a press, its release, and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    pub(super) inputs: Vec<Input>,
}

impl Recording {
    /// Inputs on one tick keep their order. Those that do not change the button are dropped.
    pub fn new(inputs: impl IntoIterator<Item = Input>) -> Recording {
        let mut inputs: Vec<Input> = inputs.into_iter().collect();
        inputs.sort_by_cached_key(|input| input.tick);
        let mut last = Button::Release;
        inputs.retain(|input| std::mem::replace(&mut last, input.button) != input.button);
        Recording { inputs }
    }

    /// Presses have the even places.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }
}

/// The player after `tick` ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Frame {
    pub tick: u32,
    pub x: f64,
    pub y: f64,
    /// The speed of the next move, up the screen, after this tick's inputs. It is 0 in a dash,
    /// and into a surface that has just moved the player. A dead player has none.
    pub vy: Option<f64>,
    pub mode: Mode,
    pub size: Size,
    pub speed: Speed,
    pub gravity: Gravity,
    pub corridor: Option<Corridor>,
    /// Clockwise.
    pub angle_deg: f64,
    /// Before this tick's inputs.
    pub button_down: bool,
}

impl Player {
    /// What it looks like now, if this is the input to its next step.
    pub fn frame(&self, level: &Level, input: impl IntoIterator<Item = Button>) -> Frame {
        let mut steered = *self;
        steered.steer(level, input);
        let is_dead = matches!(self.end, Some(End::Died(_)));
        Frame { vy: (!is_dead).then(|| steered.coming_vy()), ..self.frame_without_vy() }
    }

    fn frame_without_vy(&self) -> Frame {
        Frame {
            tick: self.tick,
            x: self.x(),
            y: self.y,
            vy: None,
            mode: self.mode,
            size: self.size,
            speed: self.speed,
            gravity: self.gravity,
            corridor: self.corridor,
            angle_deg: self.rotation.angle_deg,
            button_down: self.controls.down,
        }
    }
}

/// Takes the inputs that are due by this tick from the front.
pub(super) fn take_due<'a>(
    inputs: &mut &'a [Input],
    tick: u32,
) -> impl Iterator<Item = Button> + use<'a> {
    let mut count = 0;
    while count < inputs.len() && inputs[count].tick <= tick {
        count += 1;
    }
    let due = &inputs[..count];
    *inputs = &inputs[count..];
    due.iter().map(|input| input.button)
}

/// A recording played back: a frame for each tick from 0 to the finish or the death.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    level: &'a Level,
    inputs: &'a [Input],
    player: Player,
    is_over: bool,
}

impl Level {
    /// Plays a recording from the start.
    pub fn run<'a>(&'a self, recording: &'a Recording) -> Run<'a> {
        Run { level: self, inputs: recording.inputs(), player: self.player(), is_over: false }
    }
}

impl Run<'_> {
    /// The player of the next frame; after the last, as the run ended.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Skips the remaining frames.
    pub fn play_out(mut self) -> Player {
        while self.player.end.is_none() {
            self.player.step(self.level, take_due(&mut self.inputs, self.player.tick));
        }
        self.player
    }
}

impl Iterator for Run<'_> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.is_over {
            return None;
        }
        let input = take_due(&mut self.inputs, self.player.tick);
        if self.player.end.is_some() {
            self.is_over = true;
            return Some(self.player.frame(self.level, input));
        }
        let mut frame = self.player.frame_without_vy();
        self.player.steer(self.level, input);
        frame.vy = Some(self.player.coming_vy());
        self.player.advance(self.level);
        Some(frame)
    }
}
