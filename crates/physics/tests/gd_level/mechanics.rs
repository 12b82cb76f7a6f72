//! Rules that the reference runs do not reach, against closed forms and the flat-floor model.

use proptest::prelude::*;
use tickplot_physics::gd::level::{Button, Death, End, Frame, Level};
use tickplot_physics::gd::{Action, Gravity, Mode, Setup, Size};

use crate::strategies::{playable_level, recording, seeded};
use crate::{frames, last, level};

fn row(id: u32, from_x: u32, count: u32, y: u32) -> String {
    (0..count).map(|n| format!("1,{id},2,{},3,{y};", from_x + 30 * n)).collect()
}

fn finishes(level: &Level, ticks: &[u32]) -> bool {
    last(level, ticks).end() == Some(End::Finished)
}

fn peak(frames: &[Frame]) -> f64 {
    frames.iter().map(|frame| frame.y).fold(0.0, f64::max)
}

fn flips(frames: &[Frame]) -> usize {
    frames.windows(2).filter(|pair| pair[0].gravity != pair[1].gravity).count()
}

#[test]
fn each_mode_moves_as_it_does_over_a_flat_floor() {
    use Mode::*;
    for (key, mode) in
        [(0, Cube), (1, Ship), (2, Ball), (3, Ufo), (4, Wave), (5, Robot), (7, Swing)]
    {
        for (mini, size) in [Size::Normal, Size::Mini].into_iter().enumerate() {
            let ticks = [100, 180, 330, 350];
            let setup =
                Setup { mode, size, ceiling_blocks: mode.ceiling_blocks(), ..Setup::default() };
            let mut flat = setup.player();
            for frame in frames(&level(&format!("kA2,{key},kA3,{mini}"), ""), &ticks) {
                let place = ticks.iter().position(|&tick| tick == frame.tick);
                let state = flat.step(place.map(|it| [Action::Hold, Action::Release][it % 2]));
                let y = 30.0 * (state.y_blocks + setup.body_blocks() / 2.0);
                // A mini first drops to the floor.
                assert!(frame.tick < 100 || (frame.y - y).abs() < 0.01, "{frame:?} against {y}");
            }
        }
    }
}

#[test]
fn a_death_names_its_object() {
    for (objects, death) in [
        ("1,1,2,99,3,200;1,8,2,300,3,15", Death::Hazard(1)),
        ("1,1,2,300,3,15", Death::Crash(0)),
        // Blocks are tried last to first.
        (&"1,1,2,300,3,15;".repeat(40), Death::Crash(39)),
        ("1,289,2,300,3,15,4,1", Death::Crash(0)),
        ("1,363,2,300,3,15", Death::Hazard(0)),
        ("1,11,2,99,3,45;1,18,2,3000", Death::OutOfBounds),
    ] {
        assert_eq!(last(&level("", objects), &[]).end(), Some(End::Died(death)), "{objects}");
    }
}

#[test]
fn a_scaled_object_is_met_far_from_its_position() {
    // The wall is at 600 - 20 * 15, and the inner box reaches 4.5 ahead.
    let x = last(&level("", "1,1,2,600,3,290,32,20"), &[]).x();
    assert!((295.5..296.8).contains(&x), "{x}");
}

#[test]
fn a_red_pad_throws_a_cube_at_20() {
    let frames = frames(&level("", "1,1332,2,300,3,3"), &[]);
    let rise: f64 = (1..=92).map(|tick| 0.225 * (20.0 - 0.216 * f64::from(tick))).sum();
    assert!((peak(&frames) - 15.0 - rise).abs() < 0.01);
}

#[test]
fn a_blue_pad_that_points_down_ignores_an_upright_player() {
    for (keys, expected) in [("6,0", 1), ("6,180", 0), ("5,1", 0), ("5,1,6,-180", 1)] {
        let level = level("", &format!("1,67,2,300,3,3,{keys}"));
        assert_eq!(flips(&frames(&level, &[])), expected, "{keys}");
    }
}

#[test]
fn an_orb_works_again_only_if_it_is_reusable() {
    for (reusable, expected) in [(0, 1), (1, 2)] {
        let level = level("", &format!("1,84,2,300,3,30,99,{reusable}"));
        assert_eq!(flips(&frames(&level, &[215, 216, 220, 221])), expected);
    }
}

#[test]
fn a_reusable_portal_works_once_for_each_visit() {
    // The ship rises out of the wide portal, and later comes back down through it.
    for (reusable, expected) in [(0, 1), (1, 2)] {
        let level = level("kA2,1", &format!("1,2926,2,400,3,0,128,24,99,{reusable}"));
        assert_eq!(flips(&frames(&level, &[250])), expected);
    }
}

#[test]
fn a_dash_is_forward_and_no_steeper_than_70_degrees() {
    let tan_70 = 2.747_477;
    for (keys, slope) in [("6,-45", 1.0), ("6,-135", 1.0), ("6,45,4,1", 1.0), ("6,-85", tan_70)] {
        let frames = frames(&level("", &format!("1,1704,2,300,3,15,{keys}")), &[220]);
        let (from, to) = (frames[220], frames[320]);
        assert!(((to.y - from.y) / (to.x - from.x) - slope).abs() < 0.001, "{keys}");
    }
}

#[test]
fn an_h_block_lets_a_cube_bump_its_head() {
    let roof = row(1, 255, 6, 75);
    assert!(!finishes(&level("", &roof), &[210, 211]));
    let level = level("", &(roof + &row(1859, 255, 6, 45)));
    assert!(finishes(&level, &[210, 211]));
    assert_eq!(peak(&frames(&level, &[210, 211])), 45.0);
}

#[test]
fn a_d_block_lets_a_wave_slide() {
    let roof = row(1, 255, 6, 105);
    assert!(!finishes(&level("kA2,4", &roof), &[150]));
    let frames = frames(&level("kA2,4", &(roof + &row(1755, 255, 6, 75))), &[150]);
    assert_eq!(frames[280].y, 85.0);
}

#[test]
fn a_j_block_stops_a_held_jump_after_an_orb() {
    let course = "1,36,2,200,3,15;".to_owned() + &row(1, 255, 10, 15);
    let peak_after_landing = |objects: &str| peak(&frames(&level("", objects), &[150])[260..340]);
    assert!(peak_after_landing(&course) > 100.0);
    assert_eq!(peak_after_landing(&(course + &row(1813, 255, 10, 45))), 45.0);
}

#[test]
fn a_portal_sets_the_corridor_by_its_own_height_unless_it_is_free() {
    let corridor = |keys| {
        let level = level("", &format!("1,47,2,300,3,200,129,5,{keys}"));
        frames(&level, &[])[300].corridor.map(|it| (it.floor, it.ceiling))
    };
    assert_eq!(corridor("111,0"), Some((60.0, 300.0)));
    assert_eq!(corridor("111,1"), None);
}

#[test]
fn a_spider_cannot_jump_through_a_spike() {
    let through = |id| last(&level("kA2,6", &format!("1,{id},2,130,3,150")), &[100, 101]);
    assert_eq!((through(8).end(), through(8).tick()), (Some(End::Died(Death::Hazard(0))), 101));
    assert_eq!((through(98).end(), through(98).y()), (Some(End::Finished), 270.0 - 13.5));
}

#[test]
fn a_pad_ends_a_robots_boost_only_in_a_new_level() {
    let level = |settings| level(settings, "1,35,2,170,3,50");
    let peak = |settings| peak(&frames(&level(settings), &[100]));
    // In an old level, what is left of the boost keeps the pad's speed.
    assert!(peak("kA2,5,kA34,0") > peak("kA2,5,kA34,1") + 100.0);
}

#[test]
fn a_level_can_start_upside_down() {
    let last_frame = *frames(&level("kA2,2,kA11,1", ""), &[]).last().unwrap();
    assert_eq!((last_frame.gravity, last_frame.y), (Gravity::Up, 225.0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn stepping_gives_the_frames_of_a_run(text in playable_level(), recording in recording()) {
        let level = Level::parse(&text).unwrap();
        let mut player = level.player();
        for frame in level.run(&recording) {
            let due = recording.inputs().iter().filter(|input| input.tick == frame.tick);
            let input: Vec<Button> = due.map(|input| input.button).collect();
            prop_assert_eq!(player.frame(&level, input.clone()), frame);
            player.step(&level, input);
        }
        prop_assert_eq!(player, level.run(&recording).play_out());
    }
}
