//! What an author pastes to get a live chart.

use super::picture::placeholder;
use crate::{ChartReport, Link, Result};
use html_escape::encode_double_quoted_attribute as attribute;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Snippets {
    /// The chart in the explorer.
    pub address: String,
    /// A call of `Template:Tickplot`.
    pub template: String,
    pub html: String,
    pub iframe: String,
}

/// About how tall an embed is, in a phone's column or an article's. Its picture takes up the rest.
fn embed_height(report: &ChartReport) -> usize {
    const TITLE_AND_FRAME: usize = 80;
    const TWO_ANSWERS: usize = 65;
    const PICTURE: usize = 220;
    const CONTROL: usize = 54;
    const LINE: usize = 42;
    let (Link { chart, options, runs }, first) = (&report.link, report.first_shown());
    let is_offered = |index: &usize| match &options.controls {
        Some(offered) if offered.len() < chart.param_count() => offered.contains(index),
        _ => chart.is_main(*index),
    };
    let control = |index: usize| CONTROL + LINE * first.values.all()[index].records().len();
    let controls: usize = (0..chart.param_count()).filter(is_offered).map(control).sum();
    let notes: usize = report.runs.iter().map(|run| run.outcome.notes.len()).sum();
    let answers = first.outcome.answers.iter().filter(|it| it.headline).count().max(3);
    TITLE_AND_FRAME
        + TWO_ANSWERS * answers.div_ceil(2)
        + PICTURE
        + LINE * (3 * runs.len() - 2 + notes)
        + controls
}

/// `site` is the address of the explorer; the embed files lie beside it.
pub fn snippets(report: &ChartReport, site: &str) -> Result<Snippets> {
    let (link, title, height) = (&report.link, report.title(), embed_height(report));
    // A canonical link has no character that wikitext reads as markup.
    let link = link.to_string();
    let address = super::address(&link, Some(site));
    let page = site.split(['?', '#']).next().unwrap_or(site);
    let folder = page.strip_suffix("index.html").unwrap_or(page).trim_end_matches('/');
    Ok(Snippets {
        template: format!("{{{{Tickplot|link={link}}}}}"),
        html: format!(
            "<script type=\"module\" src=\"{}/tickplot.js\"></script>\n<tickplot-chart link=\"{}\"><a href=\"{}\">{}</a></tickplot-chart>",
            attribute(folder),
            attribute(&link),
            attribute(&address),
            placeholder(report, height)?,
        ),
        iframe: format!(
            "<iframe src=\"{}/embed.html#{}\" title=\"{}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" loading=\"lazy\" sandbox=\"allow-scripts allow-popups allow-popups-to-escape-sandbox\"></iframe>",
            attribute(folder),
            attribute(&link),
            attribute(title),
        ),
        address,
    })
}
