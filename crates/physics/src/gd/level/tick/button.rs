//! Presses and releases.

use crate::gd::level::{Button, Level, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The button itself.
    pub down: bool,
    /// The button as the game sees it. Some jumps and orbs clear this while it is still down.
    pub held: bool,
    /// Pressed, and not yet used up by a jump or an orb.
    pub fresh: bool,
    /// An orb or a blue pad has fired since the last press. A J block asks.
    pub fired_since_press: bool,
}

impl Controls {
    pub(super) fn is_unspent(&self) -> bool {
        self.held && self.fresh
    }
}

impl Player {
    pub(super) fn work_button(&mut self, level: &Level, button: Button) {
        match (button, self.controls.down) {
            (Button::Press, false) => self.press(level),
            (Button::Release, true) => self.release(),
            _ => {}
        }
    }

    /// A jump made here still gets this tick's gravity, so it is lower than a held one.
    fn press(&mut self, level: &Level) {
        self.controls = Controls { down: true, held: true, fresh: true, fired_since_press: false };
        if let Some(orb) = self.orb_in_reach() {
            self.fire_orb(level, orb);
        } else if self.grounded && !self.mode.flies() {
            self.jump(level);
        }
    }

    fn release(&mut self) {
        self.controls = Controls { down: false, held: false, fresh: false, ..self.controls };
        (self.robot_boost_ticks, self.dash) = (0, None);
    }
}
