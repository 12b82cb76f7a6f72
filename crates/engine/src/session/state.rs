//! All that a front end shows around the picture. It is made anew for each slider step.

use super::Session;
use crate::draw::{Theme, extra_height};
use crate::link::{Link, MAX_RUNS};
use crate::outcome::{Answer, Grid, Note, RecordPlace, RunOutcome};
use crate::param::{FieldKind, Param, Slider, Value, Values};
use crate::{Error, Work};
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct State<'a> {
    /// The chart's id; empty if the link names none.
    pub chart: &'static str,
    /// Its parameters come from a text in its link, so they can change while the chart stays.
    pub has_source: bool,
    /// The link's mistake is in that text. What is shown, if anything, is of the last that worked.
    pub source_is_wrong: bool,
    /// Whose work that text is.
    pub credit: &'a str,
    pub title: &'a str,
    /// `light`, `dark` or `auto`.
    pub theme: &'static str,
    pub error: Option<&'a Error>,
    /// The text that the link gives for the parameter at fault.
    pub mistake: Option<&'a str>,
    /// That parameter's name, as the link spells it.
    pub mistake_name: String,
    /// The error's message in the page's own words.
    pub complaint: String,
    /// The run that the controls edit.
    pub run: usize,
    /// One for each of the chart's parameters; none if no control is on offer.
    pub controls: Vec<ControlState>,
    /// The parameters that the link says an embed offers.
    pub offered: Option<Vec<&'a str>>,
    pub runs: Vec<RunState<'a>>,
    /// The index of each answer to show, with its label for all runs.
    pub headings: Vec<(usize, String)>,
    /// What an embed shows.
    pub parts: &'a [&'static str],
    /// What an embed is of, where no control says so.
    pub caption: String,
    pub remarks: Vec<String>,
    /// How much of a sweep or a long run is done, while it is under way.
    pub progress: Option<f64>,
    /// How many places the cursor has; none without a curve.
    pub cursors: usize,
    /// The pixels that the picture needs beyond the usual, for more panels and for keys.
    pub extra_height: f64,
    /// The picture is a part of a course, which the reader moves along.
    pub has_course: bool,
    pub replayable: bool,
    /// It can be run live, for any length.
    pub playable: bool,
    /// The picture is the chart's own, and no sweep or other column.
    pub is_usual: bool,
    pub zoomed: bool,
    pub can_add_run: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct ControlState {
    /// As a link spells it.
    pub text: String,
    /// The number, also where a word stands for one.
    pub number: Option<f64>,
    /// The slider's least and greatest value and its step, where they depend on the values.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number, number] | null"))]
    pub slider: Option<Slider>,
    pub applies: bool,
    /// This run gives it a value of its own.
    pub own: bool,
    /// A list's records, as one text for each field.
    pub records: Option<Vec<Vec<String>>>,
    /// For each record, the row in which it acts, in words; empty where it has none.
    pub moments: Vec<String>,
    /// For each of a list's fields, the names to offer, with their labels.
    pub names: Option<Vec<Vec<(String, &'static str)>>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct RunState<'a> {
    pub label: &'a str,
    /// For a light and for a dark page.
    pub colors: (String, String),
    pub hidden: bool,
    pub answers: &'a [Answer],
    /// For each answer, its difference from the first shown run's; empty where there is none.
    pub differences: Vec<String>,
    /// For each answer, whether its event comes after the last row, and a longer run would show it.
    pub later: Vec<bool>,
    pub notes: &'a [Note],
    /// What it shows in place of a picture.
    pub grid: Option<&'a Grid>,
}

/// A longer list is edited as text: its rows would swamp a page.
const MOST_RECORDS: usize = 100;

fn control(
    param: &Param,
    value: &Value,
    values: &Values,
    own: bool,
    outcome: Option<&RunOutcome>,
) -> ControlState {
    let list = param.as_list().filter(|_| value.records().len() <= MOST_RECORDS);
    let names = |field: &crate::param::Field| match field.kind {
        FieldKind::Name { offered, .. } => offered(values),
        _ => Vec::new(),
    };
    let moment = |item| match outcome.map(|it| (it, it.record_place(param.name, item))) {
        Some((outcome, RecordPlace::InRow(row))) => outcome.row_in_words(row),
        _ => String::new(),
    };
    ControlState {
        moments: (0..list.map_or(0, |_| value.records().len())).map(moment).collect(),
        text: if param.is_document { String::new() } else { param.spell(value) },
        number: value.number().or_else(|| outcome?.resolved(param.name)),
        slider: param.as_number().and_then(|it| it.slider).map(|slider| slider(values, param)),
        applies: !param.is_document && param.applies.is_none_or(|applies| applies(values)),
        own,
        records: list.map(|_| {
            value.records().iter().map(|it| it.iter().map(Value::to_string).collect()).collect()
        }),
        names: list.map(|list| list.fields.iter().map(names).collect()),
    }
}

impl Session {
    fn controls(&self, link: &Link, run: usize) -> Vec<ControlState> {
        let values = link.values(run);
        let shown = self.report.as_ref().and_then(|report| report.runs.get(run));
        let mut controls = Vec::new();
        for (index, (param, value)) in link.chart.params().zip(values.all()).enumerate() {
            controls.push(control(
                &param,
                value,
                &values,
                link.runs[run].given[index].is_some(),
                shown.map(|run| &run.outcome),
            ));
        }
        controls
    }

    /// `run` is the one whose values the controls show. Only the explorer has them whatever the link
    /// says, and has the differences between runs.
    pub fn state(&self, run: usize, is_explorer: bool) -> State<'_> {
        let mut state = State { error: self.error.as_ref(), theme: "auto", ..State::default() };
        let Some(link) = &self.repaired else { return state };
        let (chart, options) = (&link.chart, &link.options);
        (state.chart, state.title) =
            (chart.id(), options.title.as_deref().unwrap_or(chart.title()));
        (state.theme, state.zoomed) = (options.theme.unwrap_or("auto"), options.zoom.is_some());
        state.has_source = chart.source().is_some();
        state.source_is_wrong = self.error.as_ref().is_some_and(|it| chart.is_source(&it.param));
        if state.source_is_wrong && self.report.is_none() {
            state.title = options.title.as_deref().unwrap_or(chart.game().name);
            return state;
        }
        state.credit = if state.has_source { chart.credit() } else { "" };
        let error = self.error.as_ref().filter(|_| !state.source_is_wrong);
        state.mistake = error.and_then(|it| self.draft.as_ref()?.get(&it.param, it.run));
        state.run = run.min(link.runs.len() - 1);
        state.mistake_name = self.error.as_ref().map(Error::param_in_link).unwrap_or_default();
        state.complaint = self.error.as_ref().map(|it| it.in_page_words(chart)).unwrap_or_default();
        state.can_add_run = link.runs.len() < MAX_RUNS;
        let names = |offered: &Vec<usize>| offered.iter().map(|it| chart.param_name(*it)).collect();
        state.offered = options.controls.as_ref().map(names);
        state.parts = options.display.parts();
        if !is_explorer && !state.parts.contains(&"controls") {
            state.offered = Some(Vec::new());
        }
        if is_explorer || state.offered.as_ref().is_none_or(|names| !names.is_empty()) {
            state.controls = self.controls(link, state.run);
            // A grid has every value of its two parameters, so their controls would do nothing.
            if let (Some(down), Some(across), false) =
                (&options.sweep, &options.across, is_explorer)
            {
                state.controls[down.param].applies = false;
                state.controls[across.param].applies = false;
            }
        }
        let Some(report) = &self.report else { return state };
        let [light, dark] = [false, true].map(|dark| Theme::of(report, dark));
        let baseline = report.first_shown();
        for (index, run) in report.runs.iter().enumerate() {
            let difference = |(answer, base): (&Answer, &Answer)| match is_explorer
                && !std::ptr::eq(run, baseline)
            {
                true => answer.difference_from(base),
                false => String::new(),
            };
            let is_later = |answer| report.length_to_show(run, answer).is_some();
            state.runs.push(RunState {
                label: &run.label,
                colors: (light.run_css(index), dark.run_css(index)),
                hidden: run.hidden,
                answers: &run.outcome.answers,
                differences: run
                    .outcome
                    .answers
                    .iter()
                    .zip(&baseline.outcome.answers)
                    .map(difference)
                    .collect(),
                later: run.outcome.answers.iter().map(is_later).collect(),
                grid: run.outcome.panels[0].as_grid(),
                notes: &run.outcome.notes[..run.outcome.notes.len().min(MOST_RECORDS)],
            });
        }
        (state.remarks, state.progress) =
            (report.remarks(), report.progress().filter(|_| self.error.is_none()));
        state.headings =
            report.shown_answers().into_iter().map(|at| (at, report.answer_label(at))).collect();
        let has_control = |index: usize| match &options.controls {
            _ if !state.parts.contains(&"controls") => false,
            Some(offered) => offered.contains(&index),
            None => chart.is_main(index),
        };
        if !is_explorer {
            state.caption = report.settings_but(&has_control).join(" · ");
        }
        (state.extra_height, state.has_course) =
            (extra_height(report), baseline.outcome.course().is_some());
        state.cursors = report.longest().timeline().len();
        state.replayable = baseline.outcome.replay.is_some() && state.cursors > 1;
        state.playable = state.replayable && chart.length().is_some() && self.error.is_none();
        state.is_usual = options.sweep.is_none() && options.plot.is_none();
        state
    }
}
