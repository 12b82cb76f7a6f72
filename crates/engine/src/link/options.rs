//! The parameters that every chart has, and that belong to the whole chart.

use super::display::{self, Display};
use super::placing::{self, Placing};
use super::{Draft, debris, set_once};
use crate::chart::Chart;
use crate::number::{digits, exact};
use crate::param::{Choices, Kind, Menu, Number, Parsed};
use crate::wording::{not_one_of, quoted};

/// No chart may use one of these for a parameter of its own.
pub const SHARED_NAMES: &[&str] = &[
    "label",
    "hide",
    "color",
    "plot",
    "sweep",
    "across",
    "zoom",
    "measured",
    "controls",
    "title",
    "theme",
    display::PARTS,
    display::ANSWERS,
    display::COLUMNS,
    display::MERGE,
    placing::ORIGIN,
    placing::SCALE,
    placing::RANGE,
    placing::UNITS,
];
pub const MAX_MEASURED: usize = 10_000;
const MAX_CAPTION_CHARS: usize = 500;

static THEMES: Menu<&str> = crate::menu! {
    "auto" "Auto" => "auto",
    "light" "Light" => "light",
    "dark" "Dark" => "dark",
};

#[derive(Clone, Default)]
pub struct Options {
    /// A column's key or, with a sweep, an answer's. It is checked once the chart has run.
    pub plot: Option<String>,
    pub sweep: Option<Sweep>,
    /// With a sweep, a second parameter, whose values are the columns of a grid.
    pub across: Option<Sweep>,
    pub display: Display,
    pub zoom: Option<[f64; 2]>,
    pub measured: Option<Vec<[f64; 2]>>,
    pub placing: Placing,
    /// The indexes of the parameters that an embed offers.
    pub controls: Option<Vec<usize>>,
    pub title: Option<String>,
    pub theme: Option<&'static str>,
}

/// A parameter on the x axis.
#[derive(Clone, PartialEq)]
pub struct Sweep {
    /// Its index among the chart's parameters.
    pub param: usize,
    /// Nothing; from and to; or from, to and step.
    pub range: Vec<f64>,
}

impl Sweep {
    /// What the nth of from, to and step may be.
    pub(crate) fn accepts(swept: Number, part: usize) -> Number {
        let smallest_step = if swept.whole { 1.0 } else { 1e-9 };
        Number { word: None, ..if part < 2 { swept } else { swept.typed(smallest_step, 1e9) } }
    }
}

/// A title or label, on one line and with nothing that XML cannot hold.
pub fn caption(text: &str) -> Parsed<String> {
    let line: String = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    if line.chars().any(|c| c.is_control() || matches!(c, '\u{fffd}'..='\u{ffff}')) {
        return Err("holds a character that cannot be shown.".into());
    }
    if line.chars().count() > MAX_CAPTION_CHARS {
        return Err(format!("is longer than {MAX_CAPTION_CHARS} characters."));
    }
    Ok(line)
}

pub(super) fn pair(text: &str, form: &str) -> Parsed<[f64; 2]> {
    let number = |text| Number::ANY.parse_number(text).ok();
    let pair = text.split_once(':').and_then(|(x, y)| Some([number(x)?, number(y)?]));
    pair.ok_or_else(|| format!("has {}, which is not two numbers as {form}.", quoted(text)))
}

fn zoom(text: &str) -> Parsed<[f64; 2]> {
    let [from, to] = pair(text, "from:to")?;
    if to - from > 1e-9 * from.abs().max(1.0) {
        Ok([from, to])
    } else {
        Err(format!("must go from a lower number to a higher one, not {}.", quoted(text)))
    }
}

fn points(text: &str) -> Parsed<Vec<[f64; 2]>> {
    let mut points = Vec::new();
    for item in text.split([',', ';']).filter(|item| !item.trim().is_empty()) {
        points.push(pair(item, "x:y")?);
    }
    if points.len() > MAX_MEASURED {
        return Err(format!("has {} points; the limit is {MAX_MEASURED}.", points.len()));
    }
    Ok(points)
}

/// A value for `measured`.
pub fn spell_points(points: &[[f64; 2]]) -> String {
    points.iter().map(|[x, y]| format!("{}:{}", exact(*x), exact(*y))).collect::<Vec<_>>().join(",")
}

fn controls(chart: &Chart, text: &str) -> Parsed<Vec<usize>> {
    let mut names = chart.param_names();
    let words = display::words(text).unwrap_or_default();
    let asked: Vec<&str> = words.iter().map(String::as_str).collect();
    match asked[..] {
        ["all"] => {}
        ["none"] => names.clear(),
        _ => {
            if let Some(unknown) = asked.iter().find(|name| !names.contains(name)) {
                return Err(not_one_of(unknown, &[&["all", "none"], &names[..]].concat()));
            }
            names.retain(|name| asked.contains(name));
        }
    }
    Ok(names.iter().filter_map(|name| chart.index_of(name)).collect())
}

fn sweep(chart: &Chart, text: &str) -> Parsed<Sweep> {
    let mut parts = text.split(':').map(str::trim);
    let name = parts.next().unwrap_or_default();
    let sweeps =
        |index: &usize| matches!(chart.param(*index).kind, Kind::Number(_) | Kind::Choice(_));
    let param = chart.index_of(name).filter(sweeps).ok_or_else(|| {
        let names = (0..chart.param_count()).filter(sweeps).map(|index| chart.param_name(index));
        not_one_of(name, &names.collect::<Vec<_>>())
    })?;
    let mut range = Vec::new();
    for part in parts {
        let Some(number) = chart.param(param).as_number() else {
            return Err(format!("goes through every choice of {name}, and takes no range."));
        };
        let what = if range.len() < 2 { "range" } else { "step" };
        let number = Sweep::accepts(number, range.len());
        range.push(number.parse_number(part).map_err(|why| format!("has a {what} that {why}"))?);
    }
    match range[..] {
        [] => Ok(Sweep { param, range }),
        [from, to] | [from, to, _] if from < to => Ok(Sweep { param, range }),
        _ => Err(format!("must be name or name:from:to:step, going up, not {}.", quoted(text))),
    }
}

impl Options {
    pub(super) fn read(&mut self, chart: &Chart, name: &str, text: &str) -> Parsed<()> {
        match name {
            _ if text.is_empty() => Ok(()),
            "plot" => {
                // It may come last in the canonical link, and must read the same there.
                let key = Some(debris::unpunctuated(text)).filter(|key| !key.is_empty());
                set_once(&mut self.plot, key.unwrap_or(text).to_ascii_lowercase())
            }
            "sweep" => set_once(&mut self.sweep, sweep(chart, text)?),
            "across" => set_once(&mut self.across, sweep(chart, text)?),
            display::PARTS | display::ANSWERS | display::COLUMNS | display::MERGE => {
                self.display.read(name, text)
            }
            "zoom" => set_once(&mut self.zoom, zoom(text)?),
            "measured" => set_once(&mut self.measured, points(text)?),
            "controls" => set_once(&mut self.controls, controls(chart, text)?),
            "title" => set_once(&mut self.title, caption(text)?),
            "theme" => set_once(
                &mut self.theme,
                THEMES.get(Choices::Fixed(THEMES.choices).parse(text)?.text()),
            ),
            _ => self.placing.read(name, text),
        }
    }

    pub(super) fn write(&self, draft: &mut Draft) {
        let chart = draft.chart.clone();
        let spell = |sweep: &Sweep| {
            let name = chart.param_name(sweep.param).to_string();
            sweep.range.iter().fold(name, |text, number| format!("{text}:{}", digits(*number)))
        };
        let controls = self.controls.as_ref().map(|offered| match offered.len() {
            0 => "none".into(),
            count if count == chart.param_count() => "all".into(),
            _ => offered.iter().map(|index| chart.param_name(*index)).collect::<Vec<_>>().join(","),
        });
        let entries = [
            ("plot", self.plot.clone()),
            ("sweep", self.sweep.as_ref().map(spell)),
            ("across", self.across.as_ref().map(spell)),
            ("zoom", self.zoom.map(|zoom| spell_points(&[zoom]))),
            ("controls", controls),
            ("title", self.title.clone()),
            ("theme", self.theme.filter(|theme| *theme != "auto").map(String::from)),
        ];
        for (name, text) in &entries {
            if let Some(text) = text {
                draft.push(name, 0, text);
            }
        }
        self.display.write(draft);
        self.placing.write(draft);
        if !self.points().is_empty() {
            draft.push("measured", 0, &spell_points(self.points()));
        }
    }

    /// What decides the meaning of the axes.
    pub(crate) fn axes(&self) -> impl PartialEq + use<> {
        (self.plot.clone(), self.sweep.clone(), self.zoom, self.placing.clone())
    }

    /// The measurements, if any.
    pub fn points(&self) -> &[[f64; 2]] {
        self.measured.as_deref().unwrap_or_default()
    }
}
