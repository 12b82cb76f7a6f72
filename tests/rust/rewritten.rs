//! "Edit these rules" gives the numbers of the chart that it is offered on.

use crate::strategies::*;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::rules::rewriting::{Rewritten, rewritten};

fn as_rules(link: &str) -> Rewritten {
    rewritten(&tickplot_charts::parse(link).unwrap(), 0).unwrap_or_else(|| panic!("{link}"))
}

/// Compares the columns here too, so that the test does not rest on the caveat alone.
fn assert_same(link: &str, keys: &[&str]) {
    let rules = as_rules(link);
    assert_eq!(rules.caveat, None, "{link}");
    for key in keys {
        let (own, theirs) = (column(link, key), column(&rules.link, key));
        assert_eq!(own.len(), theirs.len(), "{link}");
        for (row, (a, b)) in own.iter().zip(&theirs).enumerate() {
            assert!((a - b).abs() <= 1e-9 * a.abs().max(1.0), "{link}: {key} in {row}: {a}, {b}");
        }
    }
}

#[test]
fn a_cube_is_the_same_in_both_models() {
    for model in ["engine", "post"] {
        for query in [
            "",
            "size=mini",
            "height=10&events=none",
            "events=yellow-pad@0,pink-orb@4.5",
            "events=jump@0.75,spike@1.5,red-orb@3,black-orb@6.1,jump@12,pink-pad@20",
        ] {
            assert_same(&format!("gd/jump?model={model}&{query}"), &["x", "y", "vy"]);
        }
    }
    assert_same("gd/jump?speed=3&events=hold@0.3,release@14", &["x", "y", "vy"]);
}

#[test]
fn the_headline_answers_come_along() {
    for link in ["diep/speed", "diep/speed?tank=annihilator&level=45&reload=3&move=2"] {
        assert!((answer(&as_rules(link).link, "end") - answer(link, "end")).abs() < 1e-6, "{link}");
    }
    let in_air = column("gd/jump", "y").iter().filter(|y| **y > 0.0).count();
    assert!((answer(&as_rules("gd/jump").link, "airtime") - (in_air + 1) as f64).abs() < 1e-6);
}

#[test]
fn a_jump_of_natural_selection_is_the_same() {
    for model in ["engine", "post"] {
        for query in
            ["", "ledge=18", "ledge=80", "class=skulk&start=600&ledge=-120", "start=0&fps=143"]
        {
            assert_same(&format!("ns/jump?model={model}&{query}"), &["x", "z", "vx", "vz"]);
        }
    }
}

#[test]
fn a_sprint_is_the_same() {
    for model in ["engine", "post"] {
        for query in [
            "",
            "events=boost@5&time=10&mass=10",
            "events=pad@3,dirt@5,road@7,turbo@8,coast@11&time=14",
            "start=top&fuel=60&events=boost@0,release@0.5,boost@3&cap=50",
        ] {
            let keys = ["speed", "distance", "fuel", "ramp"];
            assert_same(&format!("wheelless/sprint?model={model}&{query}"), &keys);
        }
    }
}

#[test]
fn what_the_rules_leave_out_is_said() {
    let caveat = as_rules("gd/jump?ceiling=8&events=jump@0,flip@1").caveat.unwrap();
    // A 1× cube reaches x = 1 on tick 24.
    assert!(
        caveat.contains("a cube over a flat floor") && caveat.ends_with("tick 24."),
        "{caveat}"
    );
    assert!(rewritten(&tickplot_charts::parse("ns/weapons").unwrap(), 0).is_none());
}

#[test]
fn a_fitted_motion_keeps_its_points_where_they_were() {
    let measured = tickplot_charts::parse("custom/motion?measured=1200:0,1201:9,1202:17,1203:24");
    let fitted = tickplot_charts::tools::fit(measured.unwrap(), &["speed", "accel", "keep"]);
    let report = run(&as_rules(&fitted.unwrap().finish().unwrap().link).link);
    assert_eq!(report.runs[0].measurements.points.len(), 4);
    assert_eq!(report.runs[0].misfit().unwrap(), "RMS error 0");
}

#[test]
fn a_slider_of_the_rules_does_what_the_charts_does() {
    let rules = as_rules("diep/speed?tank=fighter&level=45&move=7&reload=7").link;
    let moved = [("level", "31"), ("move", "2"), ("reload", "3")];
    let own = column(&with("diep/speed?tank=fighter", &moved), "distance");
    assert!((column(&with(&rules, &moved), "distance")[100] - own[100]).abs() < 1e-6);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_tank_is_the_same(link in link_to("diep/speed")) {
        assert_same(&link, &["speed", "distance"]);
    }

    #[test]
    fn any_motion_is_the_same(link in link_to("custom/motion")) {
        assert_same(&link, &["speed", "position"]);
    }

    #[test]
    fn whatever_runs_can_be_rewritten(
        link in prop_oneof![link_to("gd/jump"), link_to("ns/jump"), link_to("wheelless/sprint")],
    ) {
        if tickplot_charts::run(&link).is_ok() {
            run(&as_rules(&link).link);
        }
    }
}
