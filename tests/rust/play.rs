//! Playing live: what ends up in the link, and that it is the run that was shown.

use crate::levels::{TRIPLE, link, opened};
use crate::strategies::seeded;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::session::{Phase, Play, Session};

/// After so many seconds, a control takes a value.
type Moves<'a> = &'a [(f64, usize, f64)];

struct Game {
    session: Session,
    play: Play,
}

impl Game {
    fn new(link: &str, from: u32) -> Self {
        let session = opened(link);
        Self { play: Play::new(&session, 0, from).unwrap(), session }
    }

    /// Plays on a screen with so many frames a second.
    fn play(mut self, moves: Moves, seconds: f64, hertz: f64) -> Self {
        let mut moves = moves.iter().peekable();
        for frame in 0..(seconds * hertz).round() as u32 {
            let now = f64::from(frame) / hertz;
            while let Some((at, control, value)) = moves.next_if(|it| it.0 < now + 1.0 / hertz) {
                self.play.steer(*control, *value, at - now);
            }
            self.play.advance(&mut self.session, 1.0 / hertz).unwrap();
        }
        self
    }

    fn link(&self) -> String {
        self.play.link().unwrap()
    }
}

fn csv(report: &ChartReport) -> String {
    export::csv(report, &TableOptions::default()).unwrap()
}

/// A press in the middle of a tick of a level, let go 8 ticks later.
fn tap(tick: u32) -> [(f64, usize, f64); 2] {
    [(tick, 1.0), (tick + 8, 0.0)].map(|(tick, value)| ((f64::from(tick) + 0.5) / 240.0, 0, value))
}

fn triple() -> String {
    link("level", "clicks=none", TRIPLE)
}

#[test]
fn the_screens_rate_changes_nothing() {
    for hertz in [30.0, 60.0, 144.0, 360.0] {
        let game = Game::new(&triple(), 0).play(&tap(214), 3.0, hertz);
        assert_eq!(game.play.phase, Phase::Over);
        assert!(game.link().starts_with("gd/level?clicks=214:222&level="), "{}", game.link());
        assert_eq!(answer(&game.link(), "progress"), 100.0);
    }
}

#[test]
fn a_death_starts_the_level_anew_and_the_furthest_attempt_is_kept() {
    // Too early: it lands on the last spike. The next attempt has no click, and hits the first.
    let game = Game::new(&triple(), 0).play(&tap(190), 3.2, 60.0);
    assert_eq!(game.play.attempts, 3);
    assert!(game.link().starts_with("gd/level?clicks=190:198&level="), "{}", game.link());
}

#[test]
fn practice_from_a_tick_keeps_the_clicks_before_it() {
    let game = Game::new(&link("level", "clicks=20:25,190:198", TRIPLE), 150);
    let link = game.play(&tap(64), 2.5, 60.0).link();
    assert!(link.starts_with("gd/level?clicks=20:25,214:222&level="), "{link}");
}

#[test]
fn a_death_ends_the_played_run_whatever_the_others_do() {
    let session = opened(&link("level", "clicks=214:222&clicks.2=none", TRIPLE));
    let game = Game { play: Play::new(&session, 1, 0).unwrap(), session };
    assert_eq!(game.play(&[], 1.5, 60.0).play.attempts, 2);
    let ghost = Game::new("gd/jump?events=spike@4", 0).play(&[], 1.0, 60.0);
    assert_eq!(ghost.play.phase, Phase::Waiting);
}

#[test]
fn a_tap_within_one_tick_lasts_that_tick() {
    let moves = [(0.101, 1, 1.0), (0.102, 1, 0.0)];
    let link = Game::new("wheelless/turn", 0).play(&moves, 1.0, 60.0).link();
    assert!(link.contains("boost@0.1,release@0.12"), "{link}");
}

#[test]
fn a_key_of_some_rules_is_down_on_the_ticks_that_it_was_held() {
    let rules = "rate 10%0Aticks 5%0Akey go = 1%0Astate x = 0%0Aeach tick {%0Ax += go%0A}%0Aplot x";
    let moves = [(0.25, 0, 1.0), (0.65, 0, 0.0), (1.01, 0, 1.0), (1.02, 0, 0.0)];
    let link = Game::new(&format!("custom/rules?rules={rules}"), 0).play(&moves, 2.0, 60.0).link();
    assert!(link.contains("go=3..6,11") && link.contains("ticks=20"), "{link}");
    assert_eq!(column(&link, "x").last(), Some(&5.0));
}

#[test]
fn a_ship_takes_many_more_than_100_aims() {
    let moves: Vec<_> = (0..500).map(|it| (0.03 * f64::from(it), 0, f64::from(it % 360))).collect();
    let link = Game::new("wheelless/turn", 0).play(&moves, 15.0, 30.0).link();
    assert_eq!(link.matches('@').count(), 499, "The first aim is straight on, as with none.");
    assert_eq!(column(&link, "time").last(), Some(&15.0));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_link_gives_the_digits_that_were_played(
        link in "wheelless/turn|wheelless/sprint|gd/jump\\?mode=ship|diep/speed|ns/run",
        presses in prop::collection::vec((0.01..0.2_f64, 0..2_usize, 0..2_u8), 0..10),
        hertz in 30..150_u32,
    ) {
        let mut now = 0.0;
        let moves: Vec<_> = presses.iter().map(|&(after, control, value)| {
            now += after;
            (now, control, f64::from(value))
        }).collect();
        let game = Game::new(&link, 0).play(&moves, 2.0, f64::from(hertz));
        prop_assert_eq!(csv(game.session.report().unwrap()), csv(&run(&game.link())));
    }
}
