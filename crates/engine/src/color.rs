//! The colours of runs, by name. A theme gives each its value.

use crate::param::Parsed;
use crate::wording::not_one_of;

/// In the order in which runs take them: after Okabe and Ito, so that neighbours differ for
/// colour-blind readers too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Blue,
    Orange,
    Green,
    Pink,
    Yellow,
    Cyan,
    Purple,
    Grey,
    Red,
}

impl Color {
    pub const ALL: [Self; 9] = {
        use Color::*;
        [Blue, Orange, Green, Pink, Yellow, Cyan, Purple, Grey, Red]
    };
    pub const NAMES: [&str; 9] =
        ["blue", "orange", "green", "pink", "yellow", "cyan", "purple", "grey", "red"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        let name = if text.eq_ignore_ascii_case("gray") { "grey" } else { text };
        let found = Self::ALL.into_iter().find(|color| color.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| not_one_of(text, &Self::NAMES))
    }
}
