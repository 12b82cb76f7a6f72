//! What a link says about how its chart is shown.

use super::{Draft, set_once};
use crate::param::{Choices, Parsed};
use crate::wording::not_one_of;

pub(super) const PARTS: &str = "parts";
pub(super) const ANSWERS: &str = "answers";
pub(super) const COLUMNS: &str = "columns";
pub(super) const MERGE: &str = "merge-rows";

/// `value` is the first answer alone, inside a sentence.
const ALL_PARTS: &[&str] = &["title", "answers", "picture", "table", "notes", "controls", "value"];
const USUAL_PARTS: &[&str] = &["title", "answers", "picture", "notes", "controls"];

#[derive(Clone, Default)]
pub struct Display {
    parts: Option<Vec<&'static str>>,
    /// Keys, in order. They are checked once the chart has run.
    pub answers: Option<Vec<String>>,
    pub columns: Option<Vec<String>>,
    /// Whether neighbouring rows with the same values become one, with a range as its key.
    pub merges_rows: Option<bool>,
}

/// The words of a list, in lower case and each once.
pub(super) fn words(text: &str) -> Parsed<Vec<String>> {
    const MOST: usize = 256;
    let mut words = Vec::new();
    for word in text.split([',', ';', ' ']).map(str::to_ascii_lowercase) {
        if !word.is_empty() && !words.contains(&word) {
            words.push(word);
        }
        if words.len() > MOST {
            return Err(format!("has more than {MOST} entries."));
        }
    }
    if words.is_empty() { Err("has no entry.".into()) } else { Ok(words) }
}

fn parts(text: &str) -> Parsed<Vec<&'static str>> {
    let asked = words(text)?;
    if let Some(unknown) = asked.iter().find(|word| !ALL_PARTS.contains(&word.as_str())) {
        return Err(not_one_of(unknown, ALL_PARTS));
    }
    let is_asked = |part: &&str| asked.iter().any(|word| word == part);
    if is_asked(&"value") && asked.len() > 1 {
        return Err("must be value alone, or have no value in it.".into());
    }
    Ok(ALL_PARTS.iter().copied().filter(is_asked).collect())
}

impl Display {
    /// What an embed shows.
    pub fn parts(&self) -> &[&'static str] {
        self.parts.as_deref().unwrap_or(USUAL_PARTS)
    }

    pub(super) fn read(&mut self, name: &str, text: &str) -> Parsed<()> {
        match name {
            PARTS => set_once(&mut self.parts, parts(text)?),
            ANSWERS => set_once(&mut self.answers, words(text)?),
            COLUMNS => set_once(&mut self.columns, words(text)?),
            _ => set_once(&mut self.merges_rows, Choices::Switch.parse(text)?.text() == "on"),
        }
    }

    pub(super) fn write(&self, draft: &mut Draft) {
        if self.parts() != USUAL_PARTS {
            draft.push(PARTS, 0, &self.parts().join(","));
        }
        for (name, keys) in [(ANSWERS, &self.answers), (COLUMNS, &self.columns)] {
            if let Some(keys) = keys {
                draft.push(name, 0, &keys.join(","));
            }
        }
        if self.merges_rows == Some(true) {
            draft.push(MERGE, 0, "on");
        }
    }
}
