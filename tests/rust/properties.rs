//! What holds for any link that the catalogue allows.

use crate::strategies::*;
use crate::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tickplot_charts::CHARTS;
use tickplot_charts::export::{self, TableOptions};

/// The only reasons to refuse values that are each allowed by themselves.
const CLASHES: &[(&str, &str)] = &[
    ("mode", "must be cube in the post's model"),
    ("speed", "must be 1 in the post's model"),
    ("slope", "must be 0 in this mode"),
    ("ceiling", "for the spider"),
    ("height", "under this ceiling"),
    ("events", "or the run is over 100000 ticks"),
    ("from", "must not be above the last frame rate"),
    ("path", "has a ground that must be"),
    ("path", "at most 2000 steps in all"),
    ("against", "belongs to the whole chart"),
    ("units", "twice"),
    ("grounds", "twice"),
];

fn is_a_clash(error: &tickplot_charts::Error) -> bool {
    error.message.starts_with(&error.param)
        && CLASHES
            .iter()
            .any(|(param, cause)| error.param == *param && error.message.contains(cause))
}

#[test]
fn no_chart_refuses_most_of_what_is_generated_for_it() {
    let mut runner = TestRunner::new(seeded(1));
    for chart in &CHARTS.charts().collect::<Vec<_>>() {
        let links = link_to(chart.id());
        let works =
            |_: &u32| tickplot_charts::run(&links.new_tree(&mut runner).unwrap().current()).is_ok();
        assert!((0..100).filter(works).count() >= 25, "{}", chart.id());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_link_gives_a_sound_chart_and_so_does_its_canonical_form(link in any_link()) {
        match tickplot_charts::run(&link) {
            Err(error) => prop_assert!(is_a_clash(&error), "{error}"),
            Ok(report) => {
                catalogue::assert_sound(&link, &report);
                let canonical = report.link.to_string();
                let again = run(&canonical);
                prop_assert_eq!(again.link.to_string(), canonical);
                let table = |report| export::csv(report, &TableOptions::default()).unwrap();
                prop_assert!(table(&report) == table(&again));
            }
        }
    }
}
