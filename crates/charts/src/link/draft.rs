//! The syntax of a link: a chart and its `name=value` entries, before any value is checked.

use crate::catalogue::Chart;
use crate::{Error, Result};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

pub const MAX_LINK_BYTES: usize = 256 * 1024;

/// All but what stays whole in an address, in HTML and in a MediaWiki template's argument.
const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b':').remove(b'@').remove(b'/');

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// In lower case, without the run's number.
    pub name: String,
    /// From 0, so `tank.2` has 1.
    pub run: usize,
    pub text: String,
}

/// A link that may hold mistakes. It keeps them, so that they can be corrected.
#[derive(Clone)]
pub struct Draft {
    pub chart: &'static Chart,
    pub entries: Vec<Entry>,
}

/// Splits `level.2` into `level` and run 1.
pub fn split_run(name: &str) -> (&str, usize) {
    let split = name.rsplit_once('.').and_then(|(name, run)| {
        Some((name, usize::from(run.parse::<u16>().ok()?.checked_sub(1)?)))
    });
    split.unwrap_or((name, 0))
}

fn chart_and_query(link: &str) -> Result<(&'static Chart, &str)> {
    let (id, query) = link.split_once(['?', '&']).unwrap_or((link, ""));
    let id = percent_decode_str(id).decode_utf8_lossy();
    Ok((Chart::find(id.trim().trim_matches('/'))?, query))
}

/// A `#` ends a page's address, unless the text is already a link with one in a label.
fn link_or_address(text: &str) -> Result<(&'static Chart, &str)> {
    match (chart_and_query(text), text.split_once('#')) {
        (Err(_), Some((_page, link))) => chart_and_query(link),
        (found, _) => found,
    }
}

impl Draft {
    pub fn check_length(text: &str) -> Result<()> {
        if text.len() > MAX_LINK_BYTES {
            let size = text.len().div_ceil(1024);
            return Err(Error::new(format!("The link is {size} KB long; the limit is 256 KB.")));
        }
        Ok(())
    }

    /// Reads a link, or a page's address that ends in one.
    pub fn parse(text: &str) -> Result<Self> {
        Self::check_length(text)?;
        let text = text.trim();
        // Some sites encode a link whole, its `?` and `&` too.
        let decoded = percent_decode_str(text).decode_utf8_lossy();
        let (chart, query) = link_or_address(text).or_else(|_| link_or_address(&decoded))?;
        let mut entries = Vec::new();
        for (name, text) in form_urlencoded::parse(query.as_bytes()) {
            let name = name.trim().to_ascii_lowercase();
            // What is left of `&amp;` in a link that was copied from HTML.
            let name = name.trim_start_matches("amp;").trim_start_matches("#38;").trim_start();
            let (name, run) = split_run(name);
            if !(name.is_empty() && text.trim().is_empty()) {
                entries.push(Entry { name: name.into(), run, text: text.trim().into() });
            }
        }
        Ok(Self { chart, entries })
    }

    pub fn get(&self, name: &str, run: usize) -> Option<&str> {
        let entry = self.entries.iter().rfind(|entry| entry.name == name && entry.run == run);
        entry.map(|entry| entry.text.as_str())
    }

    pub fn remove(&mut self, name: &str, run: usize) {
        self.entries.retain(|entry| entry.name != name || entry.run != run);
    }

    pub fn push(&mut self, name: &str, run: usize, text: &str) {
        self.entries.push(Entry { name: name.into(), run, text: text.into() });
    }

    /// Numbers the runs without gaps, so that a lone `tank.3` becomes `tank.2`.
    pub fn close_gaps(&mut self) {
        for run in (1..super::MAX_RUNS).rev() {
            if self.entries.iter().all(|entry| entry.run != run) {
                for entry in &mut self.entries {
                    entry.run -= usize::from((run..super::MAX_RUNS).contains(&entry.run));
                }
            }
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.chart.id)?;
        for (index, Entry { name, run, text }) in self.entries.iter().enumerate() {
            write!(
                f,
                "{}{}",
                if index == 0 { '?' } else { '&' },
                utf8_percent_encode(name, ENCODED)
            )?;
            if *run > 0 {
                write!(f, ".{}", run + 1)?;
            }
            // A lone `_` is safe, but wikitext reads `__TOC__` as a command.
            const PLAIN_UNDERSCORE: &AsciiSet = &ENCODED.remove(b'_');
            let set = if text.contains("__") { ENCODED } else { PLAIN_UNDERSCORE };
            write!(f, "={}", utf8_percent_encode(text, set))?;
        }
        Ok(())
    }
}
