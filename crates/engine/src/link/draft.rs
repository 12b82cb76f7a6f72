//! The syntax of a link: a chart and its `name=value` entries, before any value is checked.

use super::debris;
use crate::chart::{Catalogue, Chart};
use crate::{Error, Result};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

/// Without the measured points.
pub const MAX_LINK_BYTES: usize = 256 * 1024;
/// With them: the most points, at full precision, take about half of this.
const MAX_BYTES_WITH_POINTS: usize = 1024 * 1024;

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
    pub chart: Chart,
    pub entries: Vec<Entry>,
}

/// Splits `level.2` into `level` and run 1.
pub fn split_run(name: &str) -> (&str, usize) {
    let split = name.rsplit_once('.').and_then(|(name, run)| {
        Some((name, usize::from(run.parse::<u16>().ok()?.checked_sub(1)?)))
    });
    split.unwrap_or((name, 0))
}

/// The reverse: `level` and run 1 give `level.2`.
pub fn join_run(name: &str, run: usize) -> String {
    if run == 0 { name.into() } else { format!("{name}.{}", run + 1) }
}

fn chart_and_query<'a>(link: &'a str, catalogue: &Catalogue) -> Result<(Chart, &'a str)> {
    let (id, query) = link.split_once(['?', '&']).unwrap_or((link, ""));
    let id = debris::plain(&percent_decode_str(id).decode_utf8_lossy());
    Ok((catalogue.find(debris::unpunctuated(&id).trim_matches('/'))?, query))
}

/// A `#` ends a page's address, unless the text is already a link with one in a label.
fn link_or_address<'a>(text: &'a str, catalogue: &Catalogue) -> Result<(Chart, &'a str)> {
    match (chart_and_query(text, catalogue), text.split_once('#')) {
        (Err(_), Some((_page, link))) => chart_and_query(link, catalogue),
        (found, _) => found,
    }
}

/// Adds a query's entries. Some sites encode a query, or the rest of one, as if it were a value.
fn read_query(query: &str, decodings_left: u8, entries: &mut Vec<Entry>) {
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        let plain_name = debris::name(&name);
        let (own_name, run) = split_run(&plain_name);
        let is_free_text = debris::is_free_text(own_name);
        if decodings_left > 0 && name.contains('=') && text.is_empty() {
            read_query(&name, decodings_left - 1, entries);
        } else if decodings_left > 0 && !is_free_text && text.contains('&') && text.contains('=') {
            read_query(&format!("{name}={text}"), decodings_left - 1, entries);
        } else {
            let text = if is_free_text { text.trim().into() } else { debris::plain(&text) };
            let is_empty = debris::unpunctuated(own_name).is_empty() && text.is_empty();
            if !is_empty && !debris::is_tracker(own_name) {
                entries.push(Entry { name: own_name.into(), run, text });
            }
        }
    }
}

pub(super) fn entries_of(query: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    read_query(query, 2, &mut entries);
    entries
}

/// For a link's last entry, which may have the end of a sentence after it.
pub(super) fn drop_punctuation(last: &mut Entry) {
    let kept = debris::unpunctuated(&last.text).len();
    // A value of punctuation alone is a mistake, and stays to be named.
    if kept > 0 && !debris::is_free_text(&last.name) {
        last.text.truncate(kept);
    }
}

impl Draft {
    pub fn check_length(text: &str) -> Result<()> {
        let too_long = |limit: &str| {
            let size = text.len().div_ceil(1024);
            Err(Error::new(format!("The link is {size} KB long; the limit is {limit}.")))
        };
        if text.len() > MAX_BYTES_WITH_POINTS {
            return too_long("256 KB, or 1024 KB with measured points");
        }
        let is_points =
            |entry: &&str| entry.get(..9).is_some_and(|it| it.eq_ignore_ascii_case("measured="));
        if text.len() > MAX_LINK_BYTES {
            let points = text.split(['?', '&', ';']).find(is_points).map_or(0, str::len);
            if text.len() - points > MAX_LINK_BYTES {
                return too_long("256 KB, besides measured points");
            }
        }
        Ok(())
    }

    /// Reads a link, or a page's address that ends in one.
    pub fn parse(text: &str, catalogue: &Catalogue) -> Result<Self> {
        Self::check_length(text)?;
        let text = debris::unwrapped(text);
        // Some sites encode a link whole, its `?` and `&` too.
        let decoded = percent_decode_str(&text).decode_utf8_lossy();
        let (chart, query) =
            link_or_address(&text, catalogue).or_else(|_| link_or_address(&decoded, catalogue))?;
        if let Some(source) = chart.source() {
            return Ok(Self { entries: (source.read_query)(source, query), chart });
        }
        let mut entries = entries_of(query);
        entries.last_mut().into_iter().for_each(drop_punctuation);
        Ok(Self { chart, entries })
    }

    /// Its chart, with the parameters that its source declares.
    pub fn declared(&self) -> Result<Chart> {
        Ok(self.chart.declared_by(self)?.map_or(self.chart.clone(), Chart::Declared))
    }

    /// The text of its source, mistakes and all. A chart without one has none.
    pub fn source_text(&self) -> Result<String> {
        let source = self.chart.source().ok_or_else(|| Error::new("This chart has no text."))?;
        source.text(self.get(source.name, 0)).map_err(|why| Error::param(source.name, &why))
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
        f.write_str(self.chart.id())?;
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
            // A lone `_` is safe, but wikitext reads `__TOC__` as a command, and Markdown leaves
            // one off the end of a link.
            const PLAIN_UNDERSCORE: &AsciiSet = &ENCODED.remove(b'_');
            let is_unsafe = text.contains("__") || text.ends_with('_');
            let set = if is_unsafe { ENCODED } else { PLAIN_UNDERSCORE };
            write!(f, "={}", utf8_percent_encode(text, set))?;
        }
        Ok(())
    }
}
