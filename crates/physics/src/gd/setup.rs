use super::constants::*;

/// A game mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mode {
    #[default]
    Cube,
    Ship,
    Ball,
    Ufo,
    Wave,
    Robot,
    Spider,
    Swing,
}

impl Mode {
    /// The usual distance from floor to ceiling. Those of spider and swing are our assumption.
    pub fn ceiling_blocks(self) -> Option<f64> {
        match self {
            Mode::Cube | Mode::Robot => None,
            Mode::Ball => Some(8.0),
            Mode::Spider => Some(9.0),
            Mode::Ship | Mode::Ufo | Mode::Wave | Mode::Swing => Some(10.0),
        }
    }

    /// The player's height against floor and ceiling.
    pub(super) fn body_units(self, size: Size) -> f64 {
        match self {
            Mode::Spider => size.pick(27.0, 16.2),
            Mode::Wave => size.pick(20.0, 12.0),
            _ => size.pick(30.0, 18.0),
        }
    }

    /// The side of the box that touches objects.
    pub fn hitbox_units(self, size: Size) -> f64 {
        if self == Mode::Wave { size.pick(10.0, 6.0) } else { self.body_units(size) }
    }

    /// The side of the small box that dies in a block, at either size.
    pub fn inner_box_units(self) -> f64 {
        0.3 * self.hitbox_units(Size::Normal)
    }

    /// Whether it matters when the button is let go, as much as when it is pressed.
    pub fn steers_by_holding(self) -> bool {
        matches!(self, Mode::Ship | Mode::Wave | Mode::Robot)
    }

    pub(super) fn flies(self) -> bool {
        matches!(self, Mode::Ship | Mode::Ufo | Mode::Wave | Mode::Swing)
    }
}

/// A speed portal: 0.5x, 1x, 2x, 3x and 4x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Triple,
    Quadruple,
}

/// What a speed portal sets. From gdp's `updateTimeMod`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub units_per_frame: f64,
    pub jump: f64,
    pub gravity: f64,
}

impl Speed {
    pub(super) fn pace(self) -> Pace {
        let (units_per_frame, jump, gravity) = match self {
            Speed::Half => (0.7 * 5.980002, 10.620032, 0.940199),
            Speed::Normal => (0.9 * 5.770002, 11.180032, 0.958199),
            Speed::Double => (1.1 * 5.870002, 11.420032, 0.957199),
            Speed::Triple => (1.3 * 6.000002, 11.230032, 0.961199),
            Speed::Quadruple => (1.6 * 6.000002, 11.230032, 0.961199),
        };
        Pace { units_per_frame, jump, gravity }
    }

    pub(super) fn units_per_tick(self) -> f64 {
        self.pace().units_per_frame / 4.0
    }

    /// How far the player travels in a tick.
    pub fn blocks_per_tick(self) -> f64 {
        self.units_per_tick() / UNITS_PER_BLOCK
    }
}

/// The player's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Size {
    #[default]
    Normal,
    Mini,
}

impl Size {
    pub(super) fn pick(self, normal: f64, mini: f64) -> f64 {
        if self == Size::Mini { mini } else { normal }
    }

    /// The factor on jumps, pads and orbs.
    pub(super) fn jump_factor(self) -> f64 {
        self.pick(1.0, 0.8)
    }
}

/// Where gravity pulls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Gravity {
    #[default]
    Down,
    Up,
}

impl Gravity {
    /// +1 when it pulls down and -1 when it pulls up.
    pub fn sign(self) -> f64 {
        if self == Gravity::Down { 1.0 } else { -1.0 }
    }

    pub(super) fn flip(&mut self) {
        *self = if *self == Gravity::Down { Gravity::Up } else { Gravity::Down };
    }
}

/// A jump pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Pad {
    Yellow,
    Pink,
    Red,
    Blue,
}

/// An orb. Its event includes the click, and leaves the button as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Orb {
    Yellow,
    Pink,
    Red,
    Blue,
    Green,
    Black,
    Dash,
    PinkDash,
}

/// Something that happens to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A press that lasts one tick.
    Jump,
    /// A press that lasts until a release.
    Hold,
    /// Lets the button go, and ends a dash.
    Release,
    /// A gravity portal.
    Flip,
    /// Touches a pad.
    Pad(Pad),
    /// Clicks an orb.
    Orb(Orb),
}

impl Action {
    /// We assume that a dash ignores presses, pads and orbs.
    pub(super) fn acts_in_a_dash(self) -> bool {
        matches!(self, Action::Release | Action::Flip)
    }
}

/// An action, and where the player's centre is when it acts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Event {
    pub action: Action,
    pub x_blocks: f64,
}

/// The player, the room and what happens in it. The default is a 1x cube that does nothing.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The game mode.
    pub mode: Mode,
    /// The speed portal.
    pub speed: Speed,
    /// The player's size.
    pub size: Size,
    /// Where gravity pulls at the start.
    pub gravity: Gravity,
    /// y at the start.
    pub height_blocks: f64,
    /// From floor to ceiling. A spider without one has nowhere to jump to.
    pub ceiling_blocks: Option<f64>,
    /// Start by leaving a slope of this rise over run; 0 for none.
    pub slope: f64,
    /// The direction of dash orbs; positive is up the screen.
    pub dash_angle_deg: f64,
    /// In any order; of two at one x, the earlier in the list acts first.
    pub events: Vec<Event>,
}

impl Setup {
    /// The height of the player against floor and ceiling.
    pub fn body_blocks(&self) -> f64 {
        self.body_units() / UNITS_PER_BLOCK
    }

    /// The highest y; infinite without a ceiling.
    pub fn top_blocks(&self) -> f64 {
        self.top_units() / UNITS_PER_BLOCK
    }

    pub(super) fn body_units(&self) -> f64 {
        self.mode.body_units(self.size)
    }

    pub(super) fn hitbox_units(&self) -> f64 {
        self.mode.hitbox_units(self.size)
    }

    pub(super) fn top_units(&self) -> f64 {
        self.ceiling_blocks.map_or(f64::INFINITY, |it| it * UNITS_PER_BLOCK - self.body_units())
    }

    pub(super) fn dash_slope(&self) -> f64 {
        let (sin, cos) = crate::sin_cos_deg(self.dash_angle_deg);
        sin / cos
    }

    pub(super) fn event_stack(&self) -> Vec<Event> {
        crate::event_stack(self.events.iter().copied(), |event| event.x_blocks)
    }
}

/// The player after a tick's events.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// Ticks run so far.
    pub tick: u32,
    /// How far the centre has come.
    pub x_blocks: f64,
    /// The height above where it rests on the floor.
    pub y_blocks: f64,
    /// The speed of the next move, up the screen, in the model's own unit.
    pub vy: f64,
    /// Where gravity pulls.
    pub gravity: Gravity,
    /// It came down on, or stayed on, the surface that gravity pulls toward.
    pub touched_ground: bool,
    /// The x at which it came down there in this tick. In the post's model that is between ticks.
    pub landed_at_blocks: Option<f64>,
    /// It hit the other surface, which kills a cube or robot in the game. Here it slides.
    pub hit_head: bool,
}
