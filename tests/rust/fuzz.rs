//! Mangled links and tables: each is read or refused, and none panics. `scripts/fuzz` runs more.

use crate::strategies::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tickplot_charts::session::Session;
use tickplot_charts::tools::Table;

const PIECES: &[&str] = &[
    "&",
    "=",
    "?",
    "#",
    ".",
    ",",
    ":",
    "@",
    "/",
    ";",
    "-",
    "−",
    "+",
    " ",
    "%",
    "%2",
    "%ff",
    "%00",
    "&amp;",
    "d",
    "D",
    "e",
    "é",
    "😀",
    "\n",
    "0",
    "9",
    ".2",
    ".9",
    ".0",
    "1e308",
    "1e-320",
    "NaN",
    "none",
    "all",
    "&sweep=",
    "&zoom=",
    "&measured=",
    "&label=",
    "&hide=on",
    "&controls=",
    "&plot=",
    "&=",
    ")",
    "\\",
    "'",
    "İ",
    "%26",
    "%3D",
    "\u{200b}",
];

fn mangled() -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), 0..4_usize, prop::option::of(select(PIECES)));
    (any_link(), prop::collection::vec(edit, 1..4)).prop_map(|(link, edits)| {
        let mut letters: Vec<char> = link.chars().collect();
        let query = link.find('?').unwrap();
        for (at, cut, piece) in edits {
            let start =
                query.min(letters.len()) + at.index(letters.len().saturating_sub(query) + 1);
            letters
                .splice(start..(start + cut).min(letters.len()), piece.unwrap_or_default().chars());
        }
        letters.into_iter().collect()
    })
}

fn check(text: &str) -> Result<(), TestCaseError> {
    match tickplot_charts::parse(text) {
        Ok(link) => prop_assert_eq!(
            tickplot_charts::parse(&link.to_string()).map(|again| again.to_string()),
            Ok(link.to_string())
        ),
        Err(error) => prop_assert!((10..500).contains(&error.message.chars().count()), "{error}"),
    }
    let mut session = Session::new(&tickplot_charts::CHARTS);
    session.open(text, false);
    let state = session.state(1, true);
    prop_assert!(state.error.is_some() || !state.runs.is_empty());
    if let Some(report) = session.report() {
        prop_assert!(tickplot_charts::export::svg(report, None).is_ok());
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_mangled_link_is_read_or_refused(text in mangled()) {
        check(&text)?;
    }

    #[test]
    fn any_list_is_read_or_refused(
        start in select(&["gd/jump?events=", "uh/route?path=", "uh/table?set=", "uh/table?units=", "wheelless/turn?aim=", "diep/speed?build=", "ns/leap?sweep=pitch", ""][..]),
        list in "(jump|grass|cart|road|d|[0-9]{1,3}|[,:@./;eé ?#%-]){0,12}",
    ) {
        check(&format!("{start}{list}"))?;
    }

    #[test]
    fn any_table_gives_points_that_a_link_takes_or_is_refused(text in "([0-9]{1,4}|[,;:|!()'\t \n\r\".eé−-]|x|px|s|\u{feff}){0,40}") {
        if let Ok(points) = Table::read(&text).and_then(|table| table.measured(None, [1.0; 2])) {
            prop_assert!(tickplot_charts::parse(&["custom/motion?measured=", &points].concat()).is_ok());
        }
    }
}
