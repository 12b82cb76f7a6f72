//! What holds for any link that the catalogue allows.

use crate::strategies::*;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::export::{self, TableOptions};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_link_gives_a_sound_chart_and_so_does_its_canonical_form(link in any_link()) {
        match tickplot_charts::run(&link) {
            // Values can clash, as a height above the ceiling does.
            Err(error) => prop_assert!(!error.param.is_empty() && error.message.starts_with(&error.param), "{error}"),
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
