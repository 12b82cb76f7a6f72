//! Every chart, and each game's by themselves for a module that holds only those.

use crate::guide::Guide;
use crate::{diep, gd, ns};
use tickplot_engine::chart::Catalogue;

macro_rules! catalogue {
    ($($family:ident = $game:ident { $($chart:ident),+ $(,)? })+) => {
        $(pub static $family: Catalogue = Catalogue(&[$(&crate::$game::$chart::CHART),+]);)+
        pub static CHARTS: Catalogue = Catalogue(&[$($(&crate::$game::$chart::CHART),+),+]);
        /// In the order of [`CHARTS`].
        pub(crate) static GUIDES: &[&Guide] = &[$($(&crate::$game::$chart::GUIDE),+),+];
    };
}

catalogue! {
    DIEP = diep { speed, chase, ranking, levels, recoil }
    GD = gd { jump, timing, boosts }
    // A family of its own, so that no other embed downloads the simulator.
    GD_LEVELS = gd { level, windows }
    NS = ns {
        run, jump, leap, blink, jetpack, strafe, fall, bunnyhop, framerate, attack_rate, magazine,
        reload, weapons,
    }
    UH = uh { table, route }
    WHEELLESS = wheelless { sprint, turn }
    // A family of its own, so that no other embed downloads the language.
    CUSTOM_RULES = custom { rules }
    CUSTOM = custom { motion }
}

// The largest games in two parts, so that an embed is spared the code that only the other needs.
pub static DIEP_PLAIN: Catalogue =
    Catalogue(&[&diep::speed::CHART, &diep::chase::CHART, &diep::levels::CHART]);
pub static DIEP_WITH_LISTS: Catalogue = Catalogue(&[&diep::ranking::CHART, &diep::recoil::CHART]);
pub static GD_JUMP: Catalogue = Catalogue(&[&gd::jump::CHART]);
pub static GD_BARS: Catalogue = Catalogue(&[&gd::timing::CHART, &gd::boosts::CHART]);
pub static NS_GUNS: Catalogue =
    Catalogue(&[&ns::magazine::CHART, &ns::reload::CHART, &ns::weapons::CHART]);
#[rustfmt::skip]
pub static NS_MOVING: Catalogue = Catalogue(&[
    &ns::run::CHART, &ns::jump::CHART, &ns::leap::CHART, &ns::blink::CHART, &ns::jetpack::CHART,
    &ns::strafe::CHART, &ns::fall::CHART, &ns::bunnyhop::CHART, &ns::framerate::CHART,
    &ns::attack_rate::CHART,
]);
