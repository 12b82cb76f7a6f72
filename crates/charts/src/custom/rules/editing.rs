//! What an editor of rules asks. Places count UTF-16 units, as JavaScript's strings do.

use super::SOURCE;
use super::declared::Rules;
use serde::Serialize;
use tickplot_engine::link::Draft;
use tickplot_engine::session::Session;
use tickplot_rules::{FUNCTIONS, KEYWORDS, Span, TokenKind};

/// Something about a stretch of the text.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Remark {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

/// What the open chart has to say about its text.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Inspection {
    pub mistakes: Vec<Remark>,
    /// At a name: a state's value under the crosshair, or a control's where it has been moved.
    pub values: Vec<Remark>,
    /// Each branch as `ran` or `skipped`, in the tick under the crosshair.
    pub branches: Vec<Remark>,
}

/// For each byte of a text, its place.
struct Places(Vec<usize>);

impl Places {
    fn of(text: &str) -> Self {
        let (mut places, mut place) = (Vec::with_capacity(text.len() + 1), 0);
        for letter in text.chars() {
            places.resize(places.len() + letter.len_utf8(), place);
            place += letter.len_utf16();
        }
        places.push(place);
        Self(places)
    }

    fn remark(&self, span: Span, text: impl Into<String>) -> Remark {
        Remark { from: self.0[span.start], to: self.0[span.end], text: text.into() }
    }
}

/// The words, numbers, labels and comments of a text, each with its kind.
pub fn colouring(text: &str) -> Vec<Remark> {
    let places = Places::of(text);
    let coloured = |(span, kind)| {
        let kind = match kind {
            TokenKind::Keyword => "keyword",
            TokenKind::Function => "function",
            TokenKind::Number => "number",
            TokenKind::Text => "label",
            TokenKind::Comment => "comment",
            TokenKind::Name | TokenKind::Operator | TokenKind::Unknown => return None,
        };
        Some(places.remark(span, kind))
    };
    tickplot_rules::tokens(text).into_iter().filter_map(coloured).collect()
}

/// Each word that may be typed, with what it is: the text's own names first.
pub fn completions(text: &str) -> Vec<(String, &'static str)> {
    let mut words = tickplot_rules::declared_names(text);
    words.extend(FUNCTIONS.iter().map(|(name, form)| (name.to_string(), *form)));
    words.extend(KEYWORDS.iter().map(|word| (word.to_string(), "")));
    words
}

/// `cursor` is a row of the longest run.
pub fn inspect(session: &Session, run: usize, cursor: Option<usize>) -> Inspection {
    let Ok(text) = session.draft().and_then(Draft::source_text) else {
        return Inspection::default();
    };
    let (places, mut found) = (Places::of(&text), Inspection::default());
    let remark = |it: tickplot_rules::Mistake| places.remark(it.span, it.message);
    let rules = match Rules::read(&text) {
        Ok(rules) => rules,
        Err(mistakes) => {
            return Inspection { mistakes: mistakes.into_iter().map(remark).collect(), ..found };
        }
    };
    let report = match (session.checked_report(), session.link()) {
        (Ok(report), _) => report,
        (Err(error), Ok(link)) if error.param == SOURCE.name => {
            let values = link.values(error.run);
            let failed = rules.program.run(&rules.settings(&values), rules.ticks(&values)).err();
            return Inspection { mistakes: failed.into_iter().map(remark).collect(), ..found };
        }
        _ => return found,
    };
    let (run, chart) = (&report.runs[run.min(report.runs.len() - 1)], &report.link.chart);
    for (index, input) in rules.program.inputs.iter().enumerate() {
        let (param, value) = (chart.param(index), &run.values.all()[index]);
        if param.fixed_default().as_ref() != Some(value) {
            found
                .values
                .push(places.remark(input.name.span, format!("now {}", param.spell(value))));
        }
    }
    let cursor = cursor.filter(|_| report.link.options.sweep.is_none());
    let Some(row) = cursor.and_then(|cursor| report.row_beside(run, cursor)) else { return found };
    for (state, column) in rules.program.states.iter().zip(&run.outcome.columns[1..]) {
        found.values.push(places.remark(state.span, column.text(row)));
    }
    let ran = rules.program.branches_on(&rules.settings(&run.values), row as u32);
    for (span, ran) in rules.program.branches.iter().zip(ran).filter(|_| row > 0) {
        found.branches.push(places.remark(*span, if ran { "ran" } else { "skipped" }));
    }
    found
}
