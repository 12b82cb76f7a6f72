//! Where a run stops being exact.

use crate::{last, level};

/// A 1x tick.
const STEP: f64 = 1.3;

#[test]
fn each_thing_that_is_not_modelled_is_marked_where_it_starts_to_matter() {
    let moved = "1,1,2,700,3,200,57,3.7";
    for (settings, objects, x, cause) in [
        ("kA8,1", "".into(), 0.0, "a start in dual mode"),
        ("kA20,1", "".into(), 0.0, "a start in reverse"),
        // The portal is 41 wide, and the cube 30.
        ("", "1,286,2,300,3,45".into(), 264.5, "the dual portal"),
        ("", "1,2066,2,300,3,900".into(), 300.0, "the gravity trigger"),
        ("", "1,2066,2,300,62,1".into(), 0.0, "the gravity trigger"),
        ("", format!("1,901,2,300,51,7;{moved}"), 300.0, "the move trigger"),
        ("", format!("1,901,2,300,51,7,11,1;{moved}"), 270.0, "the move trigger"),
        ("", format!("1,901,2,300,51,7,62,1;{moved}"), 0.0, "the move trigger"),
        ("", format!("1,901,2,300,51,7,62,1;1,1268,2,150;{moved}"), 150.0, "the move trigger"),
        ("", "1,1913,2,100;1,13,2,300,3,45".into(), 268.0, "the zoom trigger"),
        ("", "1,36,2,300,3,15,117,1".into(), 267.0, "an orb or pad that reverses"),
        ("", "1,1,2,300,3,15,6,30".into(), 255.0, "a block or slope that is not at a right angle"),
        ("", "1,1,2,300,3,15,131,10".into(), 255.0, "a skewed object"),
        ("", "1,10,2,300,3,45;".repeat(40), 272.5, "too many pads"),
    ] {
        let objects: String = objects;
        let inexact = last(&level(settings, &objects), &[]).inexact().expect(&objects);
        assert!((x..x + STEP).contains(&inexact.x), "{objects}: {inexact:?}");
        assert!(inexact.cause.to_string().starts_with(cause), "{objects}: {}", inexact.cause);
    }
}

#[test]
fn what_cannot_change_the_run_leaves_it_exact() {
    for objects in [
        "1,286,2,300,3,300",
        "1,1,2,300,3,300,6,30",
        "1,901,2,300,51,7;1,18,2,400,57,7;1,142,2,400,57,7;1,1,2,400,3,200,57,17",
        "1,901,2,300;1,1,2,400,3,200,57,0",
        "1,1268,2,300,51,7;1,1,2,400,3,200,57,7",
        "1,1913,2,100",
    ] {
        assert_eq!(last(&level("", objects), &[]).inexact(), None, "{objects}");
    }
}

#[test]
fn the_height_limit_is_a_fact_only_in_a_level_that_keeps_it() {
    let long = |settings| last(&level(settings, "1,18,2,3000;1,11,2,99,3,45"), &[]).inexact();
    assert_eq!(long("kA37,0"), None);
    assert_eq!(long("kA37,1").unwrap().cause.to_string(), "the level's height limit");
}
