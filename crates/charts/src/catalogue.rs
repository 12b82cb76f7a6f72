//! Every chart, and what each is made of.

use crate::error::{listed, quoted, suggestion};
use crate::games::{custom, diep, gd, ns, uh, wheelless};
use crate::outcome::Outcome;
use crate::param::{Param, Values};
use crate::{Error, Result};

/// What it takes to run a chart and to offer its controls.
pub struct Chart {
    /// `game/chart`, as in links.
    pub id: &'static str,
    /// The player's question.
    pub title: &'static str,
    /// In the order of canonical links and of the controls.
    pub params: &'static [&'static Param],
    /// The names of the few that are not folded away.
    pub main: &'static [&'static str],
    pub run: fn(&Values) -> Result<Outcome>,
}

/// What the explorer and the docs say about a chart. It is apart from [`Chart`] so that the
/// linker leaves it out of what an embed downloads.
pub struct Guide {
    pub game: &'static Game,
    /// A word or two for a menu.
    pub name: &'static str,
    /// A label and a query each. The explorer opens on the first.
    pub presets: &'static [(&'static str, &'static str)],
    /// The rule, in a few plain lines.
    pub rules: &'static [&'static str],
    /// Where the post is wrong, with the right value.
    pub slips: &'static [&'static str],
    /// What we assume, beyond what the game's other charts do.
    pub assumptions: &'static [&'static str],
}

pub struct Game {
    pub name: &'static str,
    /// One line, for the foot of a picture.
    pub credit: &'static str,
    pub sources: &'static [&'static str],
    /// What we assume in all of its charts.
    pub assumptions: &'static [&'static str],
}

macro_rules! catalogue {
    ($($game:ident::$chart:ident,)+) => {
        pub static CHARTS: &[&Chart] = &[$(&$game::$chart::CHART),+];
        /// In the order of [`CHARTS`].
        pub static GUIDES: &[&Guide] = &[$(&$game::$chart::GUIDE),+];
    };
}

catalogue! {
    diep::speed,
    diep::chase,
    diep::ranking,
    diep::levels,
    diep::recoil,
    gd::jump,
    gd::timing,
    ns::run,
    ns::jump,
    ns::leap,
    ns::blink,
    ns::jetpack,
    ns::strafe,
    ns::fall,
    ns::bunnyhop,
    ns::framerate,
    ns::attack_rate,
    ns::magazine,
    ns::weapons,
    uh::table,
    uh::route,
    wheelless::sprint,
    wheelless::turn,
    custom::motion,
}

impl Chart {
    pub fn find(id: &str) -> Result<&'static Chart> {
        let found = CHARTS.iter().find(|chart| chart.id.eq_ignore_ascii_case(id));
        found.copied().ok_or_else(|| {
            let ids: Vec<&str> = CHARTS.iter().map(|chart| chart.id).collect();
            let mut hint = suggestion(id, &ids);
            if hint.is_empty() {
                hint = format!(" A link starts with {}.", listed(&ids));
            }
            Error::new(match id {
                "" => format!("The link is empty.{hint}"),
                _ => format!("There is no chart {}.{hint}", quoted(id)),
            })
        })
    }

    pub fn guide(&self) -> &'static Guide {
        GUIDES[CHARTS.iter().position(|chart| chart.id == self.id).unwrap_or(0)]
    }

    pub fn param_names(&self) -> Vec<&'static str> {
        self.params.iter().map(|param| param.name).collect()
    }

    /// Where the parameter with this name stands in `params`.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name.eq_ignore_ascii_case(name))
    }

    /// The parameter that says how many rows there are, if it has one.
    pub fn length(&self) -> Option<&'static Param> {
        self.params.iter().copied().find(|param| param.as_number().is_some_and(|it| it.is_length))
    }

    /// Every parameter at its default.
    pub fn defaults(&self) -> Values {
        Values::new(self.params, &[])
    }
}
