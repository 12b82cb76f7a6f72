//! What an author pastes to get a live chart.

use super::markup::{WIKI_MARKUP, escaped};
use super::picture::placeholder;
use crate::{ChartReport, Result};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Embedding {
    /// The explorer's address.
    pub site: String,
    /// The address of the folder of scripts; empty if they lie beside the explorer.
    pub files: String,
    /// The chart's height in an article's column, in a phone's, and there with its picture squeezed.
    pub heights: (u32, u32, u32),
    /// The name of the charts that follow each other's controls; may be empty.
    pub group: String,
    /// In a wiki, the article's text flows around it.
    pub floats: bool,
}

/// The address of a folder, with its last slash.
fn folder(address: &str) -> String {
    let page = address.split(['?', '#']).next().unwrap_or(address);
    format!("{}/", page.strip_suffix("index.html").unwrap_or(page).trim_end_matches('/'))
}

/// The words that stand for a chart that is one number in a sentence; nothing for any other.
fn inline_value(report: &ChartReport) -> Option<String> {
    let is_inline = report.link.options.display.parts() == ["value"];
    let index = *report.shown_answers().first().filter(|_| is_inline)?;
    Some(report.first_shown().outcome.answers[index].in_full())
}

impl Embedding {
    /// One height for any column, where there can be only one.
    fn height(&self) -> u32 {
        self.heights.0.max(self.heights.2)
    }

    /// A call of `Template:Tickplot`. A canonical link has no character that wikitext reads as markup.
    pub fn template(&self, report: &ChartReport) -> String {
        let mut call = format!("{{{{Tickplot|link={}", report.link);
        if !self.group.is_empty() {
            call += &format!("|group={}", escaped(&self.group, WIKI_MARKUP).replace('"', "&#34;"));
        }
        let (wide, narrow, _) = self.heights;
        call + &match inline_value(report) {
            Some(value) => format!("|text={}}}}}", escaped(&value, WIKI_MARKUP)),
            None if self.floats => format!("|float=right|height={narrow}}}}}"),
            None => format!("|height={wide}|phone-height={narrow}}}}}"),
        }
    }

    pub fn html(&self, report: &ChartReport) -> Result<String> {
        let (link, site) = (report.link.to_string(), folder(&self.site));
        let files = if self.files.is_empty() { site.clone() } else { folder(&self.files) };
        let mut attributes = format!(r#"link="{}""#, attribute(&link));
        if !self.group.is_empty() {
            attributes += &format!(r#" group="{}""#, attribute(&self.group));
        }
        if inline_value(report).is_none() {
            attributes += &format!(r#" height="{}""#, self.height());
        }
        if files != site {
            attributes += &format!(r#" site="{}""#, attribute(&site));
        }
        let content = match inline_value(report) {
            Some(value) => encode_text(&value).into_owned(),
            None => {
                let address = super::address(&link, Some(&self.site));
                let picture = placeholder(report, self.height())?;
                format!(r#"<a href="{}">{picture}</a>"#, attribute(&address))
            }
        };
        let script =
            format!(r#"<script type="module" src="{}tickplot.js"></script>"#, attribute(&files));
        Ok(format!("{script}\n<tickplot-chart {attributes}>{content}</tickplot-chart>"))
    }

    /// The frame's page is the explorer's neighbour, since a host of files may not serve pages.
    pub fn iframe(&self, report: &ChartReport) -> String {
        format!(
            r#"<iframe src="{}embed.html#{}" title="{}" width="100%" height="{}" frameborder="0" loading="lazy" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"></iframe>"#,
            attribute(&folder(&self.site)),
            attribute(&report.link.to_string()),
            attribute(report.title()),
            self.height(),
        )
    }
}
