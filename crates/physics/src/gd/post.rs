//! P1kachu's cube: parabolas with x as the clock, solved exactly. Lengths are in blocks.

use super::setup::{Action, Event, Gravity, Orb, Pad, Setup, Size, Speed, State};

const GRAVITY: f64 = 0.876;
const FASTEST_FALL: f64 = -2.6;

/// The speed after any flip of gravity, against the new gravity.
fn boost_speed(action: Action, size: Size) -> f64 {
    match action {
        // The post's own mini jump height, 1.633, would need 1.691.
        Action::Jump | Action::Hold => size.pick(1.94, 1.41),
        Action::Pad(Pad::Yellow) => size.pick(2.774, 2.13),
        Action::Pad(Pad::Pink) => size.pick(1.79, 1.32),
        Action::Pad(Pad::Red) => size.pick(3.65, 2.71),
        Action::Pad(Pad::Blue) | Action::Orb(Orb::Blue) => -1.37,
        Action::Orb(Orb::Yellow | Orb::Green) => size.pick(1.91, 1.43),
        Action::Orb(Orb::Pink) => size.pick(1.37, 0.94),
        Action::Orb(Orb::Red) => size.pick(2.68, 2.05),
        Action::Orb(Orb::Black) => FASTEST_FALL,
        Action::Orb(Orb::Dash | Orb::PinkDash) | Action::Release | Action::Flip => 0.0,
    }
}

/// How far the cube rises over a run of x, from speed `v`.
fn rise(v: f64, run: f64) -> f64 {
    let curved = run.min((v - FASTEST_FALL) / GRAVITY);
    v * curved - GRAVITY / 2.0 * curved * curved + FASTEST_FALL * (run - curved)
}

/// The run of x after which the cube is `depth` below where it is now.
fn run_to_fall(v: f64, depth: f64) -> f64 {
    let curved = (v - FASTEST_FALL) / GRAVITY;
    let depth_of_curve = -rise(v, curved);
    if depth <= depth_of_curve {
        (v + (v * v + 2.0 * GRAVITY * depth).sqrt()) / GRAVITY
    } else {
        curved + (depth - depth_of_curve) / -FASTEST_FALL
    }
}

/// The run of x after which the cube has risen by `room`; infinite if it never does.
fn run_to_rise(v: f64, room: f64) -> f64 {
    let spare = v * v - 2.0 * GRAVITY * room;
    if v > 0.0 && spare >= 0.0 { (v - spare.sqrt()) / GRAVITY } else { f64::INFINITY }
}

/// The post's cube at the x of each of the engine's 1x ticks, without end.
#[derive(Clone, Debug)]
pub struct PostRun {
    size: Size,
    top: f64,
    dash_slope: f64,
    events: Vec<Event>,
    /// Against gravity, in blocks risen per block travelled.
    v: f64,
    held: bool,
    dashing: bool,
    state: State,
}

impl Setup {
    /// As [`Setup::engine_launch_speed`], in the post's model.
    pub fn post_launch_speed(&self, action: Action) -> f64 {
        let mut run = self.post();
        run.state.y_blocks = if action == Action::Jump { 0.0 } else { 1.0 };
        run.apply(action);
        run.state.gravity.sign() * run.v
    }

    /// Runs the post's model, which knows only the cube at 1x: `mode` and `speed` play no part.
    pub fn post(&self) -> PostRun {
        let mut run = PostRun {
            size: self.size,
            top: self.top_blocks(),
            dash_slope: self.dash_slope(),
            events: self.event_stack(),
            // The post draws a launch but gives no rule; we leave along the slope.
            v: self.slope,
            held: false,
            dashing: false,
            state: State {
                tick: 0,
                x_blocks: 0.0,
                y_blocks: self.height_blocks,
                vy: 0.0,
                gravity: self.gravity,
                touched_ground: false,
                landed_at_blocks: None,
                hit_head: false,
            },
        };
        run.meet_surfaces();
        run
    }
}

impl Iterator for PostRun {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        let x = f64::from(self.state.tick) * Speed::Normal.blocks_per_tick();
        while let Some(event) = self.events.pop_if(|event| event.x_blocks <= x) {
            self.travel_to(event.x_blocks);
            if !self.dashing || event.action.acts_in_a_dash() {
                self.apply(event.action);
            }
        }
        self.travel_to(x);
        let state =
            State { vy: crate::positive_zero(self.state.gravity.sign() * self.v), ..self.state };
        self.state = State {
            tick: state.tick + 1,
            touched_ground: false,
            landed_at_blocks: None,
            hit_head: false,
            ..state
        };
        Some(state)
    }
}

impl PostRun {
    /// y of the surface that gravity pulls toward, and of the other one.
    fn surfaces(&self) -> (f64, f64) {
        if self.state.gravity == Gravity::Down { (0.0, self.top) } else { (self.top, 0.0) }
    }

    fn meet_surfaces(&mut self) {
        let (ground, overhead) = self.surfaces();
        if self.state.y_blocks == ground && self.v <= 0.0 {
            self.state.touched_ground = true;
            let jumps = self.held && !self.dashing;
            self.v = if jumps { boost_speed(Action::Jump, self.size) } else { 0.0 };
        } else if self.state.y_blocks == overhead && self.v > 0.0 {
            (self.v, self.state.hit_head) = (0.0, true);
        }
    }

    fn travel_to(&mut self, x: f64) {
        let mut left = x - self.state.x_blocks;
        self.state.x_blocks = x;
        while left > 0.0 {
            let (y, (ground, overhead)) = (self.state.y_blocks, self.surfaces());
            let mut run = left;
            if self.dashing {
                self.state.y_blocks = (y + run * self.dash_slope).max(0.0).min(self.top);
            } else if y != ground || self.v > 0.0 {
                let to_overhead = run_to_rise(self.v, (overhead - y).abs());
                let to_ground = run_to_fall(self.v, (ground - y).abs());
                run = left.min(to_overhead).min(to_ground);
                self.state.y_blocks = match run {
                    run if run == to_overhead => overhead,
                    run if run == to_ground => ground,
                    run => y + self.state.gravity.sign() * rise(self.v, run),
                };
                if run == to_ground {
                    self.state.landed_at_blocks = Some(x - left + run);
                }
                self.v = (self.v - GRAVITY * run).max(FASTEST_FALL);
            }
            self.meet_surfaces();
            left -= run;
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Jump | Action::Hold => self.held = true,
            Action::Release => (self.held, self.dashing) = (false, false),
            // Not in the post; we take the engine's rule.
            Action::Flip => self.v = -self.v / 2.0,
            Action::Pad(_) | Action::Orb(_) => self.v = boost_speed(action, self.size),
        }
        if let Action::Flip
        | Action::Pad(Pad::Blue)
        | Action::Orb(Orb::Blue | Orb::Green | Orb::PinkDash) = action
        {
            self.state.gravity.flip();
        }
        self.dashing |= matches!(action, Action::Orb(Orb::Dash | Orb::PinkDash));
        self.meet_surfaces();
        self.held &= action != Action::Jump;
    }
}
