//! Links: `game/chart?name=value&...`, checked and with one canonical spelling.

mod carry;
pub(crate) mod debris;
mod display;
mod draft;
mod edit;
mod options;
pub mod packed;
mod placing;
pub(crate) mod records;
mod source;

pub use debris::is_tracker;
pub use display::Display;
pub use draft::{Draft, Entry, MAX_LINK_BYTES, join_run, split_run};
pub use options::{MAX_MEASURED, Options, SHARED_NAMES, Sweep, caption, spell_points};
pub use placing::{Placement, Placing};
pub use source::Source;

use crate::chart::Chart;
use crate::color::Color;
use crate::param::{Choices, Parsed, Value, Values};
use crate::wording::{listed, quoted, shortened, suggestion};
use crate::{Error, MAX_ROWS, Result};
use std::fmt;

pub const MAX_RUNS: usize = 8;

/// A link whose every value is one that its parameter accepts.
#[derive(Clone)]
pub struct Link {
    pub chart: Chart,
    /// At least one.
    pub runs: Vec<RunSpec>,
    pub options: Options,
}

/// What a link says about one run.
#[derive(Clone)]
pub struct RunSpec {
    /// One for each of the chart's parameters. Later runs inherit the rest from the first.
    pub given: Vec<Option<Value>>,
    pub label: Option<String>,
    pub hidden: Option<bool>,
    pub color: Option<Color>,
}

/// Fills a slot, unless the link has already filled it with something else.
fn set_once<T: PartialEq>(slot: &mut Option<T>, value: T) -> Parsed<()> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err("is given twice, with different values. Keep one.".into());
    }
    *slot = Some(value);
    Ok(())
}

impl RunSpec {
    fn empty(chart: &Chart) -> Self {
        Self { given: vec![None; chart.param_count()], label: None, hidden: None, color: None }
    }
}

impl Link {
    /// A chart with all its defaults.
    pub fn of(chart: Chart) -> Self {
        Self { runs: vec![RunSpec::empty(&chart)], chart, options: Options::default() }
    }

    /// It has no sweep, no measurements and no table of rows, so a game's smallest module can show it.
    pub fn is_plain(&self) -> bool {
        let Options { sweep, across, measured, display, .. } = &self.options;
        sweep.is_none()
            && across.is_none()
            && measured.is_none()
            && !display.parts().contains(&"table")
    }

    pub fn check(draft: &Draft) -> Result<Self> {
        let mut link = Self::of(draft.declared()?);
        let mut in_use = 1_u32;
        for entry in &draft.entries {
            link.read(entry).map_err(|why| {
                let error = Error::param(&shortened(&entry.name, 40), &why).in_run(entry.run);
                Error { param: entry.name.clone(), ..error }
            })?;
            in_use |= 1 << entry.run;
        }
        link.runs.retain(|_| {
            let used = in_use & 1 == 1;
            in_use >>= 1;
            used
        });
        Ok(link)
    }

    fn read(&mut self, Entry { name, run, text }: &Entry) -> Parsed<()> {
        if *run >= MAX_RUNS {
            return Err(format!("names run {}, and a chart has at most {MAX_RUNS} runs.", run + 1));
        }
        while self.runs.len() <= *run {
            self.runs.push(RunSpec::empty(&self.chart));
        }
        let spec = &mut self.runs[*run];
        match (self.chart.index_of(name), name.as_str()) {
            (Some(index), _) if *run == 0 || !self.chart.param(index).is_for_all_runs => {
                set_once(&mut spec.given[index], self.chart.param(index).parse(text)?)
            }
            (_, "label") if text.is_empty() => Ok(()),
            (_, "label") => set_once(&mut spec.label, options::caption(text)?),
            (_, "color") if text.is_empty() => Ok(()),
            (_, "color") => set_once(&mut spec.color, Color::parse(text)?),
            (_, "hide") => set_once(&mut spec.hidden, Choices::Switch.parse(text)?.text() == "on"),
            (None, name) if !SHARED_NAMES.contains(&name) => Err(self.not_a_parameter(name, text)),
            _ if *run > 0 => Err(format!("cannot be: {name} belongs to the whole chart.")),
            _ => self.options.read(&self.chart, name, text),
        }
    }

    fn not_a_parameter(&self, name: &str, text: &str) -> String {
        if name.is_empty() {
            return format!("The value {} has no name before its =.", quoted(text));
        }
        let own = self.chart.param_names();
        let mut hint = suggestion(name, &[&own[..], SHARED_NAMES].concat());
        if hint.is_empty() {
            hint = format!(" It takes {}.", listed(&own));
        }
        format!("is not a parameter of {}.{hint}", self.chart.id())
    }

    /// A run's own values over those that it inherits, as they were written.
    pub fn written(&self, run: usize) -> Vec<Option<Value>> {
        self.inherit(run).0
    }

    /// Whether a run would need more frames than it may have, to last as long as the first.
    pub(crate) fn is_cut_short(&self, run: usize) -> bool {
        !self.inherit(run).1
    }

    fn inherit(&self, run: usize) -> (Vec<Option<Value>>, bool) {
        let mut written = self.runs[0].given.clone();
        let own = if run > 0 { &self.runs[run].given[..] } else { &[] };
        for (param, value) in self.chart.params().zip(own) {
            if value.as_ref().is_some_and(|value| *value != Value::Empty) {
                for name in param.sets {
                    written[self.chart.index_of(name).expect("no such parameter")] = None;
                }
            }
        }
        for (slot, value) in written.iter_mut().zip(own) {
            if value.is_some() {
                slot.clone_from(value);
            }
        }
        let all_fit = self.keep_times(&mut written, &self.runs[0].given, own);
        (written, all_fit)
    }

    /// Makes each count of frames last as long as it did `before` the frame rate changed, unless
    /// the run gives its `own`. Returns false if a count had to be cut to the limit of a run.
    fn keep_times(
        &self,
        written: &mut [Option<Value>],
        before: &[Option<Value>],
        own: &[Option<Value>],
    ) -> bool {
        let chart = &self.chart;
        let number = |values: &[Option<Value>], index: usize| {
            values[index].clone().or_else(|| chart.param(index).fixed_default())?.number()
        };
        let rescaled = |written: &[Option<Value>], index: usize| {
            let rate =
                chart.index_of(chart.param(index).as_number()?.frames_at?).expect("no such rate");
            let (frames, factor) =
                (number(before, index)?, number(written, rate)? / number(before, rate)?);
            // A press of a few frames is still a press.
            (factor != 1.0).then(|| (frames * factor).round().max(frames.min(1.0)))
        };
        let mut all_fit = true;
        for index in
            (0..chart.param_count()).filter(|index| own.get(*index).is_none_or(Option::is_none))
        {
            if let Some(frames) = rescaled(written, index) {
                all_fit &= frames <= MAX_ROWS.into();
                written[index] = Some(Value::Number(frames.min(MAX_ROWS.into())));
            }
        }
        all_fit
    }

    pub fn values(&self, run: usize) -> Values {
        Values::new(&self.chart, &self.written(run))
    }

    /// A run's values with some replaced, as a sample of a sweep has them. There are none if the
    /// same time would take more frames than a run may have.
    pub(crate) fn values_with(&self, run: usize, changes: &[(usize, Value)]) -> Option<Values> {
        let before = self.written(run);
        let mut written = before.clone();
        let mut own = vec![None; before.len()];
        for (param, value) in changes {
            (written[*param], own[*param]) = (Some(value.clone()), Some(Value::Empty));
        }
        let all_fit = self.keep_times(&mut written, &before, &own);
        all_fit.then(|| Values::new(&self.chart, &written))
    }

    /// Gives a run's parameter a value, with its counts of frames as `values_with` has them.
    pub(crate) fn set_keeping_times(&mut self, run: usize, param: usize, value: Value) {
        let before = self.values(run);
        let after = self.values_with(run, &[(param, value.clone())]).unwrap_or(before.clone());
        for (index, own) in self.chart.params().enumerate() {
            let counts_frames = own.as_number().is_some_and(|number| number.frames_at.is_some());
            if counts_frames && after.all()[index] != before.all()[index] {
                self.runs[run].given[index] = Some(after.all()[index].clone());
            }
        }
        self.runs[run].given[param] = Some(value);
    }

    /// The canonical entries: the catalogue's order, without the first run's fixed defaults.
    pub fn draft(&self) -> Draft {
        let mut draft = Draft { chart: self.chart.clone(), entries: Vec::new() };
        let mut document = None;
        for (run, spec) in self.runs.iter().enumerate() {
            let before = draft.entries.len();
            for (param, given) in self.chart.params().zip(&spec.given) {
                if let Some(value) = given
                    && (run > 0 || *given != param.fixed_default())
                {
                    match param.is_document {
                        true => document = Some((param.name, value.text())),
                        false => draft.push(param.name, run, &param.spell(value)),
                    }
                }
            }
            if let Some(label) = &spec.label {
                draft.push("label", run, label);
            }
            if let Some(color) = spec.color {
                draft.push("color", run, color.name());
            }
            if spec.hidden == Some(true) {
                draft.push("hide", run, "on");
            } else if run > 0 && draft.entries.len() == before {
                // A plain copy of the first run needs an entry in order to exist.
                draft.push("hide", run, "off");
            }
        }
        self.options.write(&mut draft);
        // Last, so that the rest can be read, and so that a link which is cut off is noticed.
        if let Some((name, text)) = document {
            draft.push(name, 0, text);
        }
        draft
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.draft().fmt(f)
    }
}
