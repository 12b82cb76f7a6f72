//! Level strings, good and bad.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tickplot_physics::gd::level::{Level, Rect, Shape};
use tickplot_physics::gd::{Mode, Speed};

use crate::strategies::{recording, seeded, wild_level};
use crate::{frames, level};

fn essentials(text: &str) -> String {
    let mut reader = tickplot_physics::gd::level::Reader::default();
    text.split(';').for_each(|record| reader.sift(record).unwrap());
    reader.essentials().unwrap().0
}

#[test]
fn a_bad_text_is_told_its_fault() {
    let huge_blocks = format!("kA2,0;1,18,2,1000000;{}", "1,1,2,0,32,99999;".repeat(20));
    for (text, message) in [
        (" \n", "The level is empty."),
        ("<html>", "This is not a level: it does not begin with settings such as kA2,0."),
        ("kA22,1;", "This is a platformer level. Only classic levels can be played."),
        ("kA2,0,kA3", "The level's header is cut off: its last key has no value."),
        ("kA2,0;1,1,2,15,3,15;1,8,2,45,3", "Object 2 of the level is cut off"),
        ("kA2,8;", "The level's header has \"8\" for key kA2, which it cannot be."),
        ("kA2,0;1,8,2,NaN", "Object 1 of the level has \"NaN\" for key 2"),
        ("kA2,0;1,18,2,3e6", "Object 1 of the level is more than 2000000 units from the start"),
        (&huge_blocks, "The level has too many objects with hitboxes in one place."),
    ] {
        let error = Level::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn decoration_is_dropped_but_sets_the_length() {
    let text = "kS38,1_2|,kA14,,kA4,1;1,8,2,45,3,15,21,7;\n1,1,2,75,121,1;1,4000,2,500.5;1,142,2,9";
    let level = Level::parse(text).unwrap();
    assert_eq!(level.objects().iter().map(|it| it.name).collect::<Vec<_>>(), ["spike"]);
    assert_eq!((level.finish_x(), level.unknown_objects()), (540.5, 1));
    let kept = "kA9,0,kA4,1,kUnknown,1;1,8,2,45,3,15;1,18,2,500.5;";
    assert_eq!(essentials(text), kept);
}

#[test]
fn essentials_hold_only_the_keys_that_matter() {
    for (object, kept) in [
        ("1,2,2,15.00,3,15,4,1,5,0,6,90,32,1,57,3", "1,1,2,15,3,15"),
        ("1,40,2,15,4,1,6,90", "1,40,2,15,6,90"),
        ("1,8,2,15,4,1,6,180,99,1", "1,8,2,15,6,180"),
        ("1,67,2,15,4,1,5,1", "1,67,2,15,5,1"),
        ("1,31,2,15,3,45,kA2,1,kA3,0,6,90", "1,31,2,15,3,45,kA2,1"),
    ] {
        let text = format!("kA2,0,kA3,0;{object};");
        let essentials = essentials(&text);
        assert_eq!(essentials, format!("kA9,0;{kept};"));
    }
}

#[test]
fn a_hitbox_is_scaled_then_flipped_then_turned() {
    // This spike is 6 by 7.2, and 5 to the left of its position.
    let level = level("", "1,243,2,100,3,100,128,2,4,1,6,90");
    let expected = Rect { left: 96.4, bottom: 84.0, right: 103.6, top: 96.0 };
    assert_eq!(level.objects()[0].bounds, expected);
}

#[test]
fn a_slopes_square_corner_follows_its_flips_and_turns() {
    for (keys, corner) in [
        ("6,0", (30.0, -15.0)),
        ("4,1", (-30.0, -15.0)),
        ("5,1", (30.0, 15.0)),
        ("6,90", (-15.0, -30.0)),
        ("6,-90,4,1", (15.0, -30.0)),
    ] {
        let object = level("", &format!("1,291,{keys}")).objects()[0];
        let Shape::Slope(slope) = object.shape else { panic!("{object:?}") };
        assert_eq!(slope.corners(&object.bounds)[2], corner, "{keys}");
    }
}

#[test]
fn a_start_position_counts_only_when_it_is_picked() {
    let mut level = level("", "1,31,2,90,kA21,1;1,31,2,300,3,400,kA2,1,kA4,2");
    assert_eq!((level.start_positions().len(), level.player().x()), (1, 0.0));
    assert!(level.use_start_position(0) && !level.use_start_position(1));
    let first = frames(&level, &[])[0];
    assert_eq!(
        (first.x, first.y, first.mode, first.speed),
        (300.0, 400.0, Mode::Ship, Speed::Double)
    );
    assert_eq!(first.corridor.unwrap().floor, 240.0);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_level_is_played_or_declined(
        text in wild_level(),
        place in any::<Index>(),
        cut in 0..4_usize,
        insert in select(&["", ",", ";", "-", ".", "e9", "é", "\0", "inf", "kA2,"][..]),
        recording in recording(),
    ) {
        let start = place.index(text.len());
        let text = [&text[..start], insert, &text[(start + cut).min(text.len())..]].concat();
        match Level::parse(&text) {
            Ok(level) => level.run(&recording).take(2000).for_each(drop),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }

    #[test]
    fn any_text_is_read_or_declined(text in "k?[kA0-9,;. e\\-é]{0,40}") {
        let _ = Level::parse(&text);
    }

    #[test]
    fn a_levels_essentials_play_the_same(text in wild_level(), recording in recording()) {
        let level = Level::parse(&text).unwrap();
        let essentials = Level::parse(&essentials(&text)).unwrap();
        prop_assert!(level.run(&recording).eq(essentials.run(&recording)));
        prop_assert_eq!(level.run(&recording).play_out(), essentials.run(&recording).play_out());
        prop_assert_eq!(level.inexact_from(), essentials.inexact_from());
        prop_assert_eq!(level.finish_x(), essentials.finish_x());
        prop_assert_eq!(level.unknown_objects(), essentials.unknown_objects());
        prop_assert_eq!(level.start_positions(), essentials.start_positions());
    }

    #[test]
    fn an_excerpt_plays_as_the_level_does_until_its_end(
        text in wild_level(),
        recording in recording(),
        end in 0..800_u32,
    ) {
        let essentials = essentials(&text);
        let level = Level::parse(&essentials).unwrap();
        let excerpt = Level::parse(&level.excerpt(&essentials, None, end)).unwrap();
        prop_assert_eq!(excerpt.finish_x(), level.finish_x().min(f64::from(end) + 40.0));
        let last = excerpt.run(&recording).play_out();
        let mut whole = level.run(&recording);
        for frame in excerpt.run(&recording).take(last.tick() as usize) {
            prop_assert_eq!(Some(frame), whole.next());
        }
        prop_assert_eq!(last.inexact(), whole.player().inexact());
    }

    #[test]
    fn a_range_of_x_gives_just_the_objects_in_it(
        text in wild_level(),
        from in -100.0..800.0,
        width in 0.0..200.0,
    ) {
        let (level, to) = (Level::parse(&text).unwrap(), from + width);
        let all = level.objects().iter();
        let expected = all.filter(|it| it.bounds.right >= from && it.bounds.left <= to);
        prop_assert!(level.objects_within(from..=to).eq(expected));
    }

    #[test]
    fn a_number_is_read_as_the_standard_library_reads_it(text in "-?[0-9]{1,9}(\\.[0-9]{1,9})?") {
        let y = level("", &format!("1,1,3,{text}")).objects()[0].y;
        prop_assert_eq!(y, text.parse::<f64>().unwrap());
    }
}
