use crate::chart::Chart;
use serde::Serialize;
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a link or a request was refused, in words for the person who typed it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Error {
    pub message: String,
    /// The parameter at fault, without its run's number; empty if there is none.
    pub param: String,
    /// The run at fault, from 0.
    pub run: usize,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), param: String::new(), run: 0 }
    }

    /// `complaint` continues a sentence that starts with the parameter's name.
    pub fn param(name: &str, complaint: &str) -> Self {
        Self { message: format!("{name} {complaint}"), param: name.into(), run: 0 }
    }

    /// The parameter at fault, as a link spells it for its run; short enough to show.
    pub fn param_in_link(&self) -> String {
        crate::link::join_run(&crate::wording::shortened(&self.param, 40), self.run)
    }

    /// The message with the page's names in place of the link's.
    pub fn in_page_words(&self, chart: &Chart) -> String {
        let complaint = self.message.strip_prefix(&self.param_in_link());
        let Some((index, complaint)) = chart.index_of(&self.param).zip(complaint) else {
            return self.message.clone();
        };
        let run = if self.run > 0 { format!(" of run {}", self.run + 1) } else { String::new() };
        format!("{}{run}{complaint}", chart.param(index).label)
    }

    /// Spells the parameter as the link does for that run, as in `level.2`.
    pub fn in_run(mut self, run: usize) -> Self {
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
