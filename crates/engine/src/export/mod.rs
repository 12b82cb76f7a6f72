//! A report as files and snippets for other places. Users' text stays text in each.

mod csv;
mod markup;
mod options;
mod picture;
mod snippets;
mod template;

pub use self::csv::csv;
pub use markup::{markdown, wikitext};
pub use options::TableOptions;
pub use picture::{PictureOptions, svg, svg_with, thumbnail};
pub use snippets::Embedding;
pub use template::data_template;

use crate::ChartReport;

/// The address of a link in the explorer at `site` or, with no site, the bare link.
pub fn address(link: &str, site: Option<&str>) -> String {
    site.map_or(link.into(), |site| format!("{}#{link}", site.split('#').next().unwrap_or(site)))
}

/// The indexes of the answers in a table of them: the link's, or else all.
fn listed_answers(report: &ChartReport) -> Vec<usize> {
    let all = || (0..report.runs[0].outcome.answers.len()).collect();
    report.chosen_answers.clone().unwrap_or_else(all)
}

/// A name for a file of the report, without an extension: its title, or else what it shows.
pub fn file_name(report: &ChartReport) -> String {
    const MOST_LETTERS: usize = 80;
    let (link, mut parts) = (&report.link, Vec::new());
    if let Some(title) = link.options.title.clone().filter(|it| it.contains(char::is_alphanumeric))
    {
        parts.push(title);
    } else {
        parts.push(link.chart.id().to_string());
        parts.extend(link.options.plot.clone());
        let swept = link.options.sweep.iter().chain(&link.options.across);
        parts.extend(swept.map(|it| format!("by {}", link.chart.param(it.param).label)));
        parts.extend(
            report.runs.iter().filter(|_| report.runs.len() > 1).map(|run| run.label.clone()),
        );
        // Past the first setting, which names the tank or the mode, defaults say nothing.
        let given = report.settings_but(&|index| link.runs[0].given[index].is_none());
        parts.extend(report.settings().into_iter().take(1).filter(|first| !given.contains(first)));
        parts.extend(given);
    }
    let (text, mut name) = (parts.join(" ").to_lowercase(), String::new());
    for word in text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let word: String = word.chars().take(MOST_LETTERS).collect();
        if name.is_empty() || name.chars().count() + word.chars().count() < MOST_LETTERS {
            name += &format!("{}{word}", if name.is_empty() { "" } else { "-" });
        }
    }
    name
}
