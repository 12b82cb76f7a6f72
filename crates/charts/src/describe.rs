//! The catalogue and a report as plain data, in the shapes that JavaScript gets.

use crate::Report;
use crate::catalogue::{CHARTS, Chart};
use crate::outcome::{Answer, Cells, Column, Outcome};
use crate::param::{Choice, Fallback, Field, FieldKind, Kind, Number, Param, Value};
use serde::Serialize;

/// A cell or a default. An empty cell is null.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Scalar {
    Number(f64),
    Text(String),
}

/// What a parameter, or a field of a list's records, accepts.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ParamInfo {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#""number" | "choice" | "list" | "text" | "flag" | "stamp""#)
    )]
    pub kind: &'static str,
    pub unit: &'static str,
    /// The slider's range and step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<f64>,
    /// A word that may stand for a number, with its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<(&'static str, &'static str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<&'static str>>,
    /// The names of the choices on the page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice_labels: Option<Vec<&'static str>>,
    /// A list's fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fields: Option<Vec<ParamInfo>>,
    /// What a list's record is called, or an example of a code.
    pub hint: &'static str,
    /// The column along which a list's records lie, by their last field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub along: Option<&'static str>,
    /// With the other parameters at their defaults.
    pub default: Option<Scalar>,
    /// The default is our assumption.
    pub assumed: bool,
    /// It is one of the chart's main few.
    pub main: bool,
    /// It only says how many rows there are.
    pub is_length: bool,
}

impl ParamInfo {
    fn of_number(number: &Number) -> Self {
        Self {
            kind: "number",
            unit: number.unit,
            min: Some(number.min),
            max: Some(number.max),
            step: Some(number.step),
            word: number.word.map(|word| (word.key, word.label)),
            is_length: number.is_length,
            ..Self::default()
        }
    }

    fn of_choices(choices: &[Choice]) -> Self {
        let all = |read: fn(&Choice) -> &'static str| Some(choices.iter().map(read).collect());
        Self {
            kind: "choice",
            choices: all(|it| it.key),
            choice_labels: all(|it| it.label),
            ..Self::default()
        }
    }

    fn of_field(field: &Field) -> Self {
        let info = match &field.kind {
            FieldKind::Number(number) => Self::of_number(number),
            FieldKind::Choice(choices) => Self::of_choices(&choices.all()),
            FieldKind::Name(_) => Self { kind: "text", ..Self::default() },
            FieldKind::Flag => Self { kind: "flag", ..Self::default() },
        };
        Self { label: field.label, ..info }
    }

    fn new(chart: &Chart, param: &Param, default: &Value) -> Self {
        let info = match &param.kind {
            Kind::Number(number) => Self::of_number(number),
            Kind::Choice(choices) => Self::of_choices(&choices.all()),
            Kind::Code { example, .. } => Self { kind: "text", hint: example, ..Self::default() },
            Kind::List(list) => {
                let mut fields: Vec<Self> = list.fields.iter().map(Self::of_field).collect();
                if let Some(last) = fields.last_mut().filter(|_| list.stamp.is_some()) {
                    last.kind = "stamp";
                }
                Self {
                    kind: "list",
                    hint: list.noun,
                    along: list.along,
                    fields: Some(fields),
                    ..Self::default()
                }
            }
        };
        Self {
            name: param.name,
            label: param.label,
            help: param.help,
            default: Some(
                default.number().map_or_else(|| Scalar::Text(param.spell(default)), Scalar::Number),
            ),
            assumed: param.assumed,
            main: chart.main.contains(&param.name),
            ..info
        }
    }
}

/// A chart's parameters, from which its controls are made.
pub fn params(chart: &Chart) -> Vec<ParamInfo> {
    let defaults = chart.defaults();
    chart
        .params
        .iter()
        .zip(defaults.all())
        .map(|(param, value)| ParamInfo::new(chart, param, value))
        .collect()
}

/// A parameter's default in words.
pub fn default_in_words(param: &Param) -> String {
    match (param.default, param.fixed_default()) {
        (Fallback::Derived(rule, _), _) => rule.into(),
        (_, value) => format!("`{}`", param.spell(&value.unwrap_or(Value::Empty))),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Preset {
    pub label: &'static str,
    pub link: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChartInfo {
    pub id: &'static str,
    /// The question that it answers.
    pub title: &'static str,
    /// A word or two for a menu.
    pub name: &'static str,
    pub game: &'static str,
    pub params: Vec<ParamInfo>,
    pub presets: Vec<Preset>,
    pub rules: &'static [&'static str],
    /// Where the post is wrong, with the right value.
    pub slips: &'static [&'static str],
    pub assumptions: Vec<&'static str>,
    pub sources: &'static [&'static str],
}

pub fn chart(chart: &Chart) -> ChartInfo {
    let guide = chart.guide();
    let preset = |&(label, query): &(&'static str, &str)| Preset {
        label,
        link: [chart.id, query].join(if query.is_empty() { "" } else { "?" }),
    };
    ChartInfo {
        id: chart.id,
        title: chart.title,
        name: guide.name,
        game: guide.game.name,
        params: params(chart),
        presets: guide.presets.iter().map(preset).collect(),
        rules: guide.rules,
        slips: guide.slips,
        assumptions: [guide.assumptions, guide.game.assumptions].concat(),
        sources: guide.game.sources,
    }
}

pub fn charts() -> Vec<ChartInfo> {
    CHARTS.iter().map(|it| chart(it)).collect()
}

/// A column without its values.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ColumnInfo {
    pub key: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    /// The factor to a unit that players prefer, and that unit.
    pub alias: Option<(f64, &'static str)>,
    /// The units that it can be measured in, its own first, which may have no name.
    pub units: Vec<&'static str>,
    pub numeric: bool,
}

impl From<&Column> for ColumnInfo {
    fn from(column: &Column) -> Self {
        Self {
            key: column.key,
            label: column.label,
            unit: column.unit,
            alias: column.alias,
            units: column.units().into_iter().map(|(unit, _)| unit).collect(),
            numeric: column.is_numeric(),
        }
    }
}

/// The shape of a run's table.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableInfo {
    pub columns: Vec<ColumnInfo>,
    pub rows: usize,
    /// The keys of the top panel's columns; empty where it has no such axis.
    pub x: &'static str,
    pub y: &'static str,
}

pub fn table(outcome: &Outcome) -> TableInfo {
    let x = outcome.main_plot().map_or("", |plot| plot.x);
    let columns = outcome.columns.iter().map(ColumnInfo::from).collect();
    TableInfo { columns, rows: outcome.rows(), x, y: outcome.panels[0].column() }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ColumnResult<'a> {
    pub key: &'static str,
    pub label: &'static str,
    pub unit: &'static str,
    #[cfg_attr(feature = "typescript", tsify(type = "(number | string | null)[]"))]
    pub values: &'a Cells,
}

impl Serialize for Cells {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Cells::Numbers(numbers) => {
                serializer.collect_seq(numbers.iter().map(|it| (!it.is_nan()).then_some(it)))
            }
            Cells::Words(words) => serializer.collect_seq(words),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunResult<'a> {
    pub label: &'a str,
    pub hidden: bool,
    pub answers: &'a [Answer],
    pub columns: Vec<ColumnResult<'a>>,
    /// What the reader should know, such as the rule that a build breaks.
    pub notes: Vec<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChartResult<'a> {
    /// The canonical spelling.
    pub link: String,
    pub title: &'a str,
    /// What the picture shows, in words.
    pub summary: String,
    pub runs: Vec<RunResult<'a>>,
}

pub fn result(report: &Report) -> ChartResult<'_> {
    let runs = report.runs.iter().map(|run| RunResult {
        label: &run.label,
        hidden: run.hidden,
        answers: &run.outcome.answers,
        columns: (run.outcome.columns.iter())
            .map(|it| ColumnResult {
                key: it.key,
                label: it.label,
                unit: it.unit,
                values: &it.cells,
            })
            .collect(),
        notes: run.outcome.notes.iter().map(|note| note.text.as_str()).collect(),
    });
    ChartResult {
        link: report.link.to_string(),
        title: report.title(),
        summary: report.summary(),
        runs: runs.collect(),
    }
}
