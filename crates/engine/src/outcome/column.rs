use super::answer::WITHIN_RUN;
use crate::Text;
use crate::number::{readable, rounded_down};
use crate::wording::with_unit;

pub(crate) const DASH: &str = "–";

#[derive(Clone)]
pub struct Column {
    /// Public, as a parameter's name is.
    pub key: Text,
    pub label: Text,
    pub unit: Text,
    pub cells: Cells,
    /// The factor to a unit that players prefer, and that unit.
    pub alias: Option<(f64, &'static str)>,
    /// The same for other units that people measure it in, such as frames.
    pub measured_in: Vec<(f64, &'static str)>,
    /// A number that stands for "there is none". Programs get it; people see a dash.
    pub none: Option<f64>,
    /// It is a position, so people measure it from anywhere. A speed has a true 0.
    pub is_place: bool,
    /// It holds an answer that reaches only as far as a run's rows.
    pub within_run: bool,
    /// An event acts in the first row that reaches it, so a cell is never shown above its value.
    pub rounds_down: bool,
    /// What people read for each of its words; none where they read the words themselves.
    pub names: Vec<Name>,
    /// Its names are those of things that a wiki has articles on.
    pub names_articles: bool,
    /// People's tables leave it out unless it is asked for, since other columns say the same.
    pub is_for_programs: bool,
    /// The decimals that people's tables give it in the picture's unit, where its values need not decide.
    pub decimals: Option<usize>,
}

/// A name, and what follows it without being a part of it, such as a footnote's star.
pub type Name = (Text, Text);

#[derive(Clone)]
pub enum Cells {
    /// NaN is an empty cell.
    Numbers(Vec<f64>),
    Words(Vec<Text>),
}

impl Column {
    pub(super) fn new(key: Text, label: Text, unit: Text, cells: Cells) -> Self {
        Self {
            key,
            label,
            unit,
            cells,
            alias: None,
            measured_in: Vec::new(),
            none: None,
            is_place: false,
            within_run: false,
            rounds_down: false,
            names: Vec::new(),
            names_articles: false,
            is_for_programs: false,
            decimals: None,
        }
    }

    /// A cell's number in the unit of pictures; NaN where it has none.
    pub fn shown(&self, row: usize) -> f64 {
        let number = self.numbers()[row];
        if Some(number) == self.none { f64::NAN } else { number * self.shown_in().0 }
    }

    pub(crate) fn len(&self) -> usize {
        match &self.cells {
            Cells::Numbers(numbers) => numbers.len(),
            Cells::Words(words) => words.len(),
        }
    }

    pub fn numbers(&self) -> &[f64] {
        if let Cells::Numbers(numbers) = &self.cells { numbers } else { &[] }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.cells, Cells::Numbers(_))
    }

    pub fn also_in(&mut self, factor: f64, unit: &'static str) {
        self.alias = Some((factor, unit));
    }

    /// Gives it names for people, which are also those of articles.
    pub fn of_articles(&mut self, names: impl Iterator<Item = &'static str>) {
        self.names = names.map(|name| (name.into(), "".into())).collect();
        self.names_articles = true;
    }

    /// The factor and unit of a y axis or a bar.
    pub fn shown_in(&self) -> (f64, &str) {
        self.alias.unwrap_or((1.0, &self.unit))
    }

    /// The units that it can be measured in, its own first, each with its size in that one.
    pub fn units(&self) -> Vec<(&str, f64)> {
        let mut units = vec![(&*self.unit, 1.0)];
        for (factor, unit) in self.alias.iter().chain(&self.measured_in) {
            units.push((unit, 1.0 / factor));
        }
        let second = units.iter().find(|(unit, _)| *unit == "s").map(|(_, size)| *size);
        units.extend(second.map(|size| ("ms", size / 1000.0)));
        units
    }

    /// The label with a unit in brackets.
    pub fn heading(&self, unit: &str) -> String {
        let says_it_all = unit.is_empty() || self.label.eq_ignore_ascii_case(unit);
        let mut heading = self.label.to_string();
        if self.within_run {
            heading = format!("{heading} {WITHIN_RUN}");
        }
        if says_it_all { heading } else { format!("{heading} ({unit})") }
    }

    /// A cell as the readout and every table but CSV show it.
    pub fn text(&self, row: usize) -> String {
        match &self.cells {
            Cells::Numbers(numbers) if numbers[row].is_nan() => String::new(),
            Cells::Numbers(numbers) if Some(numbers[row]) == self.none => DASH.into(),
            Cells::Numbers(numbers) if self.rounds_down => readable(rounded_down(numbers[row], 4)),
            Cells::Numbers(numbers) => readable(numbers[row]),
            Cells::Words(words) => match self.names.get(row) {
                Some((name, after)) => format!("{name}{after}"),
                None => words[row].to_string(),
            },
        }
    }

    /// A cell in the unit of pictures, or else in its own.
    pub fn text_in(&self, row: usize, picture_units: bool) -> String {
        match self.alias.filter(|_| picture_units) {
            Some((factor, _)) => readable(self.numbers()[row] * factor),
            None => self.text(row),
        }
    }

    /// A cell with its unit, and in the players' unit too.
    pub fn text_in_full(&self, row: usize) -> String {
        match (self.text(row), self.alias) {
            (text, _) if text.is_empty() || text == DASH => "none".into(),
            (text, None) => with_unit(&text, &self.unit),
            (text, Some((factor, unit))) => {
                let other = readable(self.numbers()[row] * factor);
                format!("{} ({other} {unit})", with_unit(&text, &self.unit))
            }
        }
    }
}

/// One value from each of a run's states.
pub fn column<State>(states: &[State], read: fn(&State) -> f64) -> Vec<f64> {
    states.iter().map(read).collect()
}

/// Turns at most `count` rows into columns.
#[inline(always)]
pub fn transpose<const N: usize>(
    rows: impl Iterator<Item = [f64; N]>,
    count: usize,
) -> [Vec<f64>; N] {
    let mut columns = [(); N].map(|()| vec![0.0; count]);
    for (index, row) in (0..count).zip(rows) {
        for field in 0..N {
            columns[field][index] = row[field];
        }
    }
    columns
}
