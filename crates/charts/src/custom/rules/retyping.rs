//! What becomes of a link's other entries when its text changes.

use super::SOURCE;
use crate::prelude::*;
use tickplot_engine::chart::Chart;
use tickplot_engine::link::{Draft, SHARED_NAMES};
use tickplot_engine::{ChartReport, Link};

/// The options that name a parameter, and those that name what only a run can tell.
const NAMING_PARAMS: [&str; 3] = ["sweep", "across", "controls"];
const NAMING_RESULTS: [&str; 3] = ["plot", "answers", "columns"];

/// Drops each value that the new chart does not take, or whose default the text has changed.
fn drop_values(draft: &mut Draft, before: Option<&Chart>, after: &Chart) {
    for entry in draft.entries.clone() {
        if SHARED_NAMES.contains(&&*entry.name) || entry.name == SOURCE.name {
            continue;
        }
        let param = after.index_of(&entry.name).map(|index| after.param(index));
        let old = before.and_then(|chart| Some(chart.param(chart.index_of(&entry.name)?)));
        let stays = param.is_some_and(|param| {
            let is_reset = old.is_some_and(|old| old.fixed_default() != param.fixed_default());
            param.parse(&entry.text).is_ok() && !(is_reset && entry.run == 0)
        });
        if !stays {
            draft.set(&entry.name, entry.run, None);
        }
    }
}

/// The first option that names something which the text no longer has. Too much work is no reason
/// to drop a length or a sweep.
fn stale_option(draft: &Draft) -> Option<&'static str> {
    let is_given = |name: &&str| draft.get(name, 0).is_some();
    let (error, names) = match Link::check(draft) {
        Err(error) => (error, NAMING_PARAMS),
        Ok(link) if NAMING_RESULTS.iter().any(is_given) => {
            (ChartReport::start(link).err()?, NAMING_RESULTS)
        }
        Ok(_) => return None,
    };
    names.into_iter().filter(is_given).find(|name| *name == error.param)
}

/// A link with another text. Its controls stay where they are, unless the text no longer allows that,
/// or now gives one another value. A text with a mistake changes nothing else.
pub fn with_text(link: &str, text: &str) -> Result<String> {
    let mut draft = Draft::parse(link, &crate::CHARTS)?;
    let before = draft.declared().ok();
    draft.set(SOURCE.name, 0, SOURCE.spell(text).as_deref());
    if let Ok(after) = draft.declared() {
        drop_values(&mut draft, before.as_ref(), &after);
        while let Some(name) = stale_option(&draft) {
            draft.remove(name, 0);
            if name == "sweep" {
                draft.remove("across", 0);
            }
        }
    }
    draft.tidy_within_limit()
}
