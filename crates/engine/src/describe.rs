//! A chart and a report as plain data, in the shapes that JavaScript gets.

use crate::ChartReport;
use crate::chart::Chart;
use crate::outcome::{Answer, Cells, Column, RunOutcome};
use crate::param::{Choice, Choices, Fallback, Field, FieldKind, Kind, Number, Param, Value};
use serde::Serialize;

/// A cell or a default. An empty cell is null.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Scalar {
    Number(f64),
    Text(String),
}

/// What a parameter, or a field of a list's records, accepts.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ParamInfo<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub help: &'a str,
    #[cfg_attr(
        feature = "javascript",
        tsify(
            type = r#""number" | "choice" | "list" | "text" | "ticks" | "source" | "flag" | "automatic""#
        )
    )]
    pub kind: &'a str,
    pub unit: &'a str,
    /// The slider's range and step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<f64>,
    /// A word that may stand for a number, with its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<(&'a str, &'a str)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<&'a str>>,
    /// The names of the choices on the page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice_labels: Option<Vec<&'a str>>,
    /// A list's fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fields: Option<Vec<ParamInfo<'a>>>,
    /// What a list's record is called, or an example of a code.
    pub hint: &'a str,
    /// The column along which a list's records lie, by their last field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub along: Option<&'a str>,
    /// With the other parameters at their defaults.
    pub default: Option<Scalar>,
    /// The default is our assumption.
    pub assumed: bool,
    /// It is one of the chart's main few.
    pub main: bool,
    /// It only says how many rows there are.
    pub is_length: bool,
    /// It is `on` or `off`.
    pub is_switch: bool,
    /// Its choices are models of one thing.
    pub is_model: bool,
}

impl<'a> ParamInfo<'a> {
    fn of_number(number: &Number<'a>) -> Self {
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

    fn of_choices(choices: &Choices<'a>) -> Self {
        let all = |read: fn(&Choice<'a>) -> &'a str| Some(choices.all().iter().map(read).collect());
        Self {
            kind: "choice",
            is_switch: matches!(choices, Choices::Switch),
            choices: all(|it| it.key),
            choice_labels: all(|it| it.label),
            ..Self::default()
        }
    }

    fn of_field(field: &Field) -> Self {
        let info = match &field.kind {
            FieldKind::Number(number) => Self::of_number(number),
            FieldKind::Choice(choices) => Self::of_choices(choices),
            FieldKind::Name { .. } => Self { kind: "text", ..Self::default() },
            FieldKind::Flag => Self { kind: "flag", ..Self::default() },
        };
        Self { label: field.label, ..info }
    }

    fn new(param: &Param<'a>, main: bool, default: &Value) -> Self {
        let info = match &param.kind {
            Kind::Number(number) => Self::of_number(number),
            Kind::Choice(choices) => Self::of_choices(choices),
            Kind::Code { example, .. } => Self { kind: "text", hint: example, ..Self::default() },
            Kind::Holds(_) => Self { kind: "ticks", hint: "1..5, 20", ..Self::default() },
            Kind::Source(_) => Self { kind: "source", ..Self::default() },
            Kind::List(list) => {
                let mut fields: Vec<Self> = list.fields.iter().map(Self::of_field).collect();
                if let Some(last) = fields.last_mut().filter(|_| list.automatic.is_some()) {
                    last.kind = "automatic";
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
            main,
            is_model: param.is_model,
            ..info
        }
    }
}

/// A chart's parameters, from which its controls are made.
pub fn params(chart: &Chart) -> Vec<ParamInfo<'_>> {
    let defaults = chart.defaults();
    chart
        .params()
        .zip(defaults.all())
        .enumerate()
        .map(|(index, (param, value))| ParamInfo::new(&param, chart.is_main(index), value))
        .collect()
}

/// A parameter's default in words.
pub fn default_in_words(param: &Param) -> String {
    match (param.default, param.fixed_default()) {
        (Fallback::Derived(rule, _), _) => rule.into(),
        _ if param.is_document => "the first example".into(),
        (_, value) => format!("`{}`", param.spell(&value.unwrap_or(Value::Empty))),
    }
}

/// A column without its values.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct ColumnInfo<'a> {
    pub key: &'a str,
    pub label: &'a str,
    pub unit: &'a str,
    /// The factor to a unit that players prefer, and that unit.
    pub alias: Option<(f64, &'a str)>,
    /// The units that it can be measured in, its own first, which may have no name.
    pub units: Vec<&'a str>,
    pub numeric: bool,
    #[serde(rename = "namesArticles")]
    pub names_articles: bool,
}

impl<'a> From<&'a Column> for ColumnInfo<'a> {
    fn from(column: &'a Column) -> Self {
        Self {
            key: &column.key,
            label: &column.label,
            unit: &column.unit,
            alias: column.alias,
            units: column.units().into_iter().map(|(unit, _)| unit).collect(),
            numeric: column.is_numeric(),
            names_articles: column.names_articles,
        }
    }
}

/// The shape of a run's table.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct TableInfo<'a> {
    pub columns: Vec<ColumnInfo<'a>>,
    pub rows: usize,
    /// The keys of the top panel's columns; empty where it has no such axis.
    pub x: &'a str,
    pub y: &'a str,
}

pub fn table(outcome: &RunOutcome) -> TableInfo<'_> {
    let x = outcome.main_plot().map_or("", |plot| &plot.x);
    let columns = outcome.columns.iter().map(ColumnInfo::from).collect();
    TableInfo { columns, rows: outcome.rows(), x, y: outcome.panels[0].column() }
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct ColumnResult<'a> {
    pub key: &'a str,
    pub label: &'a str,
    pub unit: &'a str,
    #[cfg_attr(feature = "javascript", tsify(type = "(number | string | null)[]"))]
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
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct RunResult<'a> {
    pub label: &'a str,
    pub hidden: bool,
    pub answers: &'a [Answer],
    pub columns: Vec<ColumnResult<'a>>,
    /// What the reader should know, such as the rule that a build breaks.
    pub notes: Vec<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct ChartResult<'a> {
    /// The canonical spelling.
    pub link: String,
    pub title: &'a str,
    /// What the picture shows, in words.
    pub summary: String,
    pub runs: Vec<RunResult<'a>>,
}

pub fn result(report: &ChartReport) -> ChartResult<'_> {
    let runs = report.runs.iter().map(|run| RunResult {
        label: &run.label,
        hidden: run.hidden,
        answers: &run.outcome.answers,
        columns: (run.outcome.columns.iter())
            .map(|it| ColumnResult {
                key: &it.key,
                label: &it.label,
                unit: &it.unit,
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
