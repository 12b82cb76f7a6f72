//! Click windows, against their definition played out in full.

use proptest::prelude::*;
use tickplot_physics::gd::level::*;
use tickplot_physics::gd::{Mode, Size, Speed, click_window};

use crate::strategies::{playable_level, recording, seeded};
use crate::{clicks, level, reference_runs};

/// Plays every try from tick 0, and shares nothing between them.
struct BruteForce<'a> {
    level: &'a Level,
    inputs: &'a [Input],
    rules: WindowRules,
    frames: Vec<Frame>,
}

impl BruteForce<'_> {
    fn is_made_by_holding(&self, place: usize) -> bool {
        let mode = self.frames[self.inputs[place].tick as usize].mode;
        [Mode::Ship, Mode::Wave, Mode::Robot].contains(&mode)
    }

    fn rows(&self) -> Vec<usize> {
        let last_tick = self.frames.last().unwrap().tick;
        let played = (0..self.inputs.len()).filter(|&place| self.inputs[place].tick < last_tick);
        played.filter(|&place| place % 2 == 0 || self.is_made_by_holding(place)).collect()
    }

    fn survives(&self, inputs: &[Input], horizon: u32) -> Result<bool, NoWindow> {
        let player = self.level.run(&Recording::new(inputs.iter().copied())).play_out();
        match player.inexact() {
            Some(inexact) if inexact.tick <= horizon => Err(NoWindow::Inexact(inexact)),
            _ => Ok(player.end() == Some(End::Finished) || player.tick() > horizon),
        }
    }

    fn side(&self, moving: &[usize], direction: i32, horizon: u32) -> Result<Side, NoWindow> {
        let (first, last) = (moving[0], moving[moving.len() - 1]);
        for ticks in 0..self.rules.reach {
            let open = Ok(Side { ticks, ends_in_death: false });
            let mut inputs = self.inputs.to_vec();
            for &place in moving {
                let shift = direction * (ticks as i32 + 1);
                let Some(tick) = inputs[place].tick.checked_add_signed(shift) else { return open };
                inputs[place].tick = tick;
            }
            let meets_neighbour = match direction {
                -1 => first > 0 && inputs[first].tick <= inputs[first - 1].tick,
                _ => inputs.get(last + 1).is_some_and(|next| next.tick <= inputs[last].tick),
            };
            if meets_neighbour {
                return open;
            }
            if !self.survives(&inputs, horizon)? {
                return Ok(Side { ticks, ends_in_death: true });
            }
        }
        Ok(Side { ticks: self.rules.reach, ends_in_death: false })
    }

    fn window(&self, row: usize) -> Result<Window, NoWindow> {
        let rows = self.rows();
        let place = rows[row];
        let horizon = match (self.rules.horizon, rows.get(row + 1)) {
            (Horizon::Ticks(ticks), Some(&next)) => self.inputs[next].tick + ticks,
            _ => u32::MAX,
        };
        if !self.survives(self.inputs, horizon)? {
            return Err(NoWindow::RunDies);
        }
        let has_release = place + 1 < self.inputs.len();
        let is_alone = self.is_made_by_holding(place) || rows.contains(&(place + 1));
        let moving = if has_release && !is_alone { vec![place, place + 1] } else { vec![place] };
        Ok(Window {
            early: self.side(&moving, -1, horizon)?,
            late: self.side(&moving, 1, horizon)?,
        })
    }
}

fn check(text: &str, recording: &Recording, rules: WindowRules) {
    let level = Level::parse(text).unwrap();
    let frames = level.run(recording).collect();
    let brute_force = BruteForce { level: &level, inputs: recording.inputs(), rules, frames };
    let windows = Windows::new(&level, recording.clone(), rules);
    let places: Vec<usize> = windows.clicks().iter().map(|click| click.place).collect();
    assert_eq!(places, brute_force.rows());
    for row in 0..places.len() {
        assert_eq!(windows.window(&level, row), brute_force.window(row), "click {row} of {text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn windows_agree_with_brute_force(
        text in playable_level(),
        recording in recording(),
        reach in 0..20_u32,
        horizon in prop_oneof![(0..100_u32).prop_map(Horizon::Ticks), Just(Horizon::Finish)],
    ) {
        check(&text, &recording, WindowRules { reach, horizon });
    }
}

#[test]
fn the_reference_runs_windows_agree_with_brute_force() {
    for run in reference_runs::all() {
        for horizon in [Horizon::Ticks(48), Horizon::Finish] {
            check(&run.level, &run.recording(), WindowRules { reach: 30, horizon });
        }
    }
}

#[test]
fn a_row_of_spikes_has_the_window_of_the_timing_chart() {
    let speeds = [Speed::Normal, Speed::Half, Speed::Double, Speed::Triple, Speed::Quadruple];
    for (key, speed) in speeds.into_iter().enumerate() {
        for count in 1..=4 {
            let Some(expected) = click_window(speed, Size::Normal, 10.0, count) else { continue };
            let spikes: String =
                (0..count).map(|n| format!("1,8,2,{},3,15;", 315 + 30 * n)).collect();
            let level = level(&format!("kA4,{key}"), &spikes);
            let recording = clicks(&[expected.first_tick, expected.first_tick + 1]);
            let rules = WindowRules { reach: 100, ..WindowRules::default() };
            let window = Windows::new(&level, recording, rules).window(&level, 0).unwrap();
            assert_eq!((window.early.ticks, window.ticks()), (0, expected.ticks));
            assert!(window.is_closed());
        }
    }
}

#[test]
fn a_trys_path_is_the_run_with_a_cubes_press_and_release_moved() {
    let level = level("", "");
    let windows = Windows::new(&level, clicks(&[50, 150, 300]), WindowRules::default());
    for (click, shift, moved) in [(0, -7, [43, 143, 300]), (1, 2, [50, 150, 302])] {
        let run: Vec<_> = level.run(&clicks(&moved)).map(|it| (it.tick, it.x, it.y)).collect();
        let path = windows.path(&level, click, shift, 200);
        assert!(path.len() > 200 && path.iter().all(|it| run[it.0 as usize] == *it));
    }
}

#[test]
fn no_window_reaches_past_the_inexact_place() {
    let level = level("", "1,2066,2,600");
    let windows = Windows::new(&level, clicks(&[50, 60, 300, 310]), WindowRules::default());
    assert!(windows.window(&level, 0).is_ok());
    assert!(matches!(windows.window(&level, 1), Err(NoWindow::Inexact(_))));
}
