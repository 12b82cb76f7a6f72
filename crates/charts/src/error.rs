use serde::Serialize;
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a link or a request was refused, in words for the person who typed it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Error {
    pub message: String,
    /// The parameter at fault, without its run's number; empty if there is none.
    pub param: String,
    /// The run at fault, from 0.
    pub run: usize,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), param: String::new(), run: 0 }
    }

    /// `complaint` continues a sentence that starts with the parameter's name.
    pub(crate) fn param(name: &str, complaint: &str) -> Self {
        Self { message: format!("{name} {complaint}"), param: name.into(), run: 0 }
    }

    /// Spells the parameter as the link does for that run, as in `level.2`.
    pub(crate) fn in_run(mut self, run: usize) -> Self {
        if run > 0 && self.message.starts_with(&self.param) {
            self.message.insert_str(self.param.len(), &format!(".{}", run + 1));
        }
        Self { run, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// At most `most` characters of a text, with an ellipsis if it was cut.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A user's text, short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

/// `a, b or c`; a long list is cut.
pub(crate) fn listed(names: &[&str]) -> String {
    match names {
        [] => "nothing".into(),
        [only] => (*only).into(),
        _ if names.len() > 30 => format!("{} or {} more", names[..6].join(", "), names.len() - 6),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

/// ` Did you mean x?` if one of the names is a near miss, else nothing.
pub(crate) fn suggestion(typed: &str, names: &[&str]) -> String {
    let typed = shortened(typed, 40).to_ascii_lowercase();
    let distance = |name: &str| match typed.len() >= 3 && name.contains(&typed) {
        true => 1,
        false => strsim::osa_distance(&typed, name),
    };
    match names.iter().min_by_key(|name| distance(name)) {
        Some(name) if distance(name) <= (typed.len() + 1) / 3 => format!(" Did you mean {name}?"),
        _ => String::new(),
    }
}

/// The complaint about a word that is none of `names`.
pub(crate) fn not_one_of(typed: &str, names: &[&str]) -> String {
    format!("must be {}, not {}.{}", listed(names), quoted(typed), suggestion(typed, names))
}
