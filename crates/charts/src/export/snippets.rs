//! What an author pastes to get a live chart.

use crate::Link;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Snippets {
    /// The chart in the explorer.
    pub address: String,
    /// A call of `Template:Tickplot`.
    pub template: String,
    pub html: String,
    pub iframe: String,
}

/// `site` is the address of the explorer; the embed files lie beside it.
pub fn snippets(link: &Link, site: &str) -> Snippets {
    let title = link.options.title.as_deref().unwrap_or(link.chart.title);
    // Enough in an article's column, for pages that do not fit the frame to its own report.
    let controls = link.options.controls.as_ref().map_or(link.chart.main.len(), Vec::len);
    let height = 600 + 30 * link.runs.len() + 68 * controls.div_ceil(2);
    // A canonical link has no character that wikitext reads as markup.
    let link = link.to_string();
    let address = super::address(&link, Some(site));
    let page = site.split(['?', '#']).next().unwrap_or(site);
    let folder = page.strip_suffix("index.html").unwrap_or(page).trim_end_matches('/');
    Snippets {
        template: format!("{{{{Tickplot|link={link}}}}}"),
        html: format!(
            "<script type=\"module\" src=\"{}/tickplot.js\"></script>\n<tickplot-chart link=\"{}\"><a href=\"{}\">{}</a></tickplot-chart>",
            attribute(folder),
            attribute(&link),
            attribute(&address),
            encode_text(title),
        ),
        iframe: format!(
            "<iframe src=\"{}/embed.html#{}\" title=\"{}\" width=\"100%\" height=\"{height}\" frameborder=\"0\" loading=\"lazy\" sandbox=\"allow-scripts allow-popups allow-popups-to-escape-sandbox\"></iframe>",
            attribute(folder),
            attribute(&link),
            attribute(title),
        ),
        address,
    }
}
