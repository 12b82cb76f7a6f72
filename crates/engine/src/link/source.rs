//! Links that hold a source: a text of the user's own that declares the chart's other parameters.

use super::{Draft, Entry, Link, debris, draft, packed, split_run};
use crate::chart::Chart;
use crate::param::{Parsed, Value};
use percent_encoding::percent_decode_str;

/// How a chart gets its source.
pub struct Source {
    /// The parameter that holds it.
    pub name: &'static str,
    /// The text where a link has none.
    pub default: &'static str,
    /// Not called directly, so that only modules with such a chart carry them.
    pub(crate) read_query: fn(&Source, &str) -> Vec<Entry>,
    pub(crate) parse: fn(&Source, &str) -> Parsed<Value>,
    pub(crate) in_place: fn(&Source, &Draft, &Link) -> Draft,
}

impl Source {
    pub const fn new(name: &'static str, default: &'static str) -> Self {
        Self { name, default, read_query, parse, in_place }
    }

    /// The text that a link's entry stands for, with plain line ends.
    pub fn text(&self, entry: Option<&str>) -> Parsed<String> {
        match entry {
            None | Some("" | "none") => Ok(self.default.into()),
            Some(entry) => Ok(packed::unpack(entry)?.replace("\r\n", "\n").replace('\r', "\n")),
        }
    }

    /// The entry for a text; the default has none.
    pub fn spell(&self, text: &str) -> Option<String> {
        (text != self.default).then(|| packed::pack(text))
    }

    /// A link with this text and nothing else.
    pub fn draft(&self, chart: Chart, text: &str) -> Draft {
        let entry = |text| Entry { name: self.name.into(), run: 0, text };
        Draft { chart, entries: self.spell(text).map(entry).into_iter().collect() }
    }
}

fn parse(source: &Source, entry: &str) -> Parsed<Value> {
    if entry == "none" {
        return Ok(Value::Empty);
    }
    let packed = source.spell(&source.text(Some(entry))?);
    Ok(packed.map_or(Value::Empty, |packed| Value::Text(packed.into())))
}

/// A draft with another link's source in place of its own.
fn in_place(source: &Source, draft: &Draft, other: &Link) -> Draft {
    let mut draft = draft.clone();
    draft.set(source.name, 0, other.draft().get(source.name, 0));
    draft
}

/// Some encoders write a space as `+`, and others leave the plus of `y += vy`. None does both.
fn decoded(encoded: &str) -> String {
    let has_spaces = ["%20", " ", "%09"].iter().any(|space| encoded.contains(space));
    // A hand may do both. A space on one side of an `=` alone is far less likely than `+=`.
    let kept = encoded.replace("+=+", " = ").replace("+=", "%2B=");
    let spaced = if has_spaces { encoded.into() } else { kept.replace('+', " ") };
    percent_decode_str(&spaced).decode_utf8_lossy().into()
}

/// Nothing is taken from the source, and the names that it declares may be of any script.
fn read_query(source: &Source, query: &str) -> Vec<Entry> {
    // Some sites encode a query as if it were a value.
    if !query.contains('=') && query.to_ascii_lowercase().contains("%3d") {
        return read_query(source, &percent_decode_str(query).decode_utf8_lossy());
    }
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for pair in query.split('&') {
        let (name, text) = pair.split_once('=').unwrap_or((pair, ""));
        let name = debris::name(&decoded(name));
        match split_run(&name) {
            (name, run) if name == source.name => {
                sources.push(Entry { name: name.into(), run, text: decoded(text) })
            }
            _ => others.push(pair),
        }
    }
    let mut entries = draft::entries_of(&others.join("&"));
    if let Some(last) = entries.last_mut() {
        let whole = last.text.clone();
        draft::drop_punctuation(last);
        // The dots of `21..` say that a key stays down.
        if whole[last.text.len()..].starts_with("..") {
            last.text += "..";
        }
    }
    for entry in &mut entries {
        entry.name = entry.name.to_lowercase();
        if !debris::is_free_text(&entry.name) && !entry.text.is_ascii() {
            entry.text = entry.text.to_lowercase();
        }
    }
    entries.extend(sources);
    entries
}
