//! The units, the grounds and the overrides, and the table that they make.

use super::*;
use tickplot_engine::number::without_float_error;
use tickplot_physics::uh::{Cell, Override, SHIPPED_UNITS, Unit};

const MODIFIER: FieldKind = FieldKind::Number(Number::real(0.01, 100.0, 0.05, "×"));
const MOST_TICKS: u32 = 100_000;
const TICKS: FieldKind = FieldKind::Number(Number::whole(1, MOST_TICKS, "ticks"));
pub const KNOWN_GROUND: FieldKind = FieldKind::name(|values| names_in(values, &GROUNDS));

pub static UNITS: Param = Param::new("units", "Units", Kind::List(&UNIT_LIST))
    .or_text("swordsman,scout:12:0.7,cart:15")
    .help("The base is ticks for a straight move, so more is slower. The length sets the run-up.");
static UNIT_LIST: List = List {
    unique: true,
    ..List::of(
        "unit",
        &[
            Field::first(
                "name",
                FieldKind::name(|_| {
                    SHIPPED_UNITS.iter().map(|it| (it.key.into(), it.name)).collect()
                }),
            ),
            Field::after(b':', "base", FieldKind::Number(Number::real(1.0, 1000.0, 1.0, "ticks")))
                .or("12"),
            Field::after(b':', "modifier", MODIFIER).or("1"),
            Field::after(b':', "length", FieldKind::Number(Number::real(0.0, 50.0, 1.0, "fields")))
                .or("1"),
        ],
        32,
    )
};
pub static GROUNDS: Param = Param::new("grounds", "Grounds", Kind::List(&GROUND_LIST))
    .or_text("grass,road:0.75,woods:1.5")
    .help("A modifier multiplies ticks: above 1 slows, below 1 speeds up.");
static GROUND_LIST: List = List {
    unique: true,
    ..List::of(
        "ground",
        &[
            Field::first("name", FieldKind::name(|_| Vec::new())),
            Field::after(b':', "modifier", MODIFIER).or("1"),
        ],
        32,
    )
};
pub static SET: Param = Param::new("set", "Overrides", Kind::List(&OVERRIDES))
    .help("Ticks typed by hand for a unit on a ground.");
static OVERRIDES: List = List {
    empty: Some("none"),
    automatic: Some(exact_ticks_now),
    fresh: Some(first_free_cell),
    ..List::of(
        "override",
        &[
            Field::first("unit", FieldKind::name(|values| names_in(values, &UNITS)))
                .naming("units"),
            Field::after(b'.', "ground", KNOWN_GROUND).naming("grounds"),
            Field::after(b':', "straight", TICKS),
            Field::after(b':', "diagonal", TICKS).or(""),
            Field::after(b'@', "was", FieldKind::Number(Number::real(0.0, 1e7, 1.0, "ticks")))
                .or(""),
        ],
        4096,
    )
};

pub static CLIMATE: Param =
    Param::number("climate", "Climate", Number::real(0.1, 4.0, 0.05, "×").typed(0.01, 100.0))
        .or(1.0)
        .assumed()
        .help("Multiplies every ground's modifier: above 1 slows. Name a run after each climate.");
pub static ACTION: Param = CLIMATE
    .named("action", "Action")
    .help("Multiplies every unit's modifier while it does something, such as holding a formation.");

fn names_in(values: &Values, list: &Param) -> Vec<(String, &'static str)> {
    values.get(list).records().iter().map(|record| (record[0].to_string(), "")).collect()
}

/// A new override starts in a cell that has none, at the ticks that the cell has now.
fn first_free_cell(values: &Values) -> Parsed<Record> {
    let table = Table::read(values);
    let free = |unit: usize| Some((unit, table.overrides[unit].iter().position(Option::is_none)?));
    let (unit, ground) =
        (0..table.units.len()).find_map(free).ok_or("Every cell already has an override.")?;
    let name = |names: &[String], index: usize| Value::Text(names[index].as_str().into());
    let ticks = Value::Number(table.cells[unit][ground].straight.rounded.min(MOST_TICKS.into()));
    let (unit, ground) = (name(&table.unit_names, unit), name(&table.ground_names, ground));
    Ok(vec![unit, ground, ticks, Value::Empty, Value::Empty])
}

/// An override's `was`: what its cell calculates to while it is being typed.
fn exact_ticks_now(values: &Values, record: &Record) -> Value {
    let table = Table::read(values);
    table.place_of(record).map_or(Value::Empty, |(unit, ground)| {
        Value::Number(without_float_error(
            (table.cells[unit][ground].straight.exact * 1e4).round() / 1e4,
        ))
    })
}

pub struct Table {
    pub unit_names: Vec<String>,
    pub ground_names: Vec<String>,
    pub ground_modifiers: Vec<f64>,
    pub units: Vec<Unit>,
    /// By unit, then by ground.
    pub cells: Vec<Vec<Cell>>,
    /// For each cell, the index of the override that is in force.
    pub overrides: Vec<Vec<Option<usize>>>,
}

impl Table {
    pub fn read(values: &Values) -> Self {
        let (units, grounds) = (values.get(&UNITS), values.get(&GROUNDS));
        let names =
            |list: &Value| list.records().iter().map(|record| record[0].to_string()).collect();
        let number = |record: &Record, field: usize| record[field].sure_number();
        let unit = |it: &Record| Unit {
            base_ticks: number(it, 1),
            modifier: number(it, 2) * values.number(&ACTION),
            length_fields: number(it, 3),
        };
        let mut table = Self {
            unit_names: names(units),
            ground_names: names(grounds),
            ground_modifiers: grounds.records().iter().map(|record| number(record, 1)).collect(),
            units: units.records().iter().map(unit).collect(),
            cells: Vec::new(),
            overrides: Vec::new(),
        };
        let climate = values.number(&CLIMATE);
        for unit in &table.units {
            table.cells.push(
                table
                    .ground_modifiers
                    .iter()
                    .map(|it| Cell::new(unit, it * climate, None))
                    .collect(),
            );
            table.overrides.push(vec![None; table.ground_names.len()]);
        }
        for (index, record) in values.get(&SET).records().iter().enumerate() {
            if let Some((unit, ground)) = table.place_of(record) {
                let (diagonal_ticks, was) = (record[3].number(), record[4].number());
                table.cells[unit][ground].typed =
                    Some(Override { straight_ticks: number(record, 2), diagonal_ticks, was });
                table.overrides[unit][ground] = Some(index);
            }
        }
        table
    }

    pub fn ground(&self, name: &str) -> Option<usize> {
        self.ground_names.iter().position(|other| other == name)
    }

    fn place_of(&self, typed: &Record) -> Option<(usize, usize)> {
        let unit = self.unit_names.iter().position(|name| name == typed[0].text());
        unit.zip(self.ground(typed[1].text()))
    }

    /// Notes each override that is stale or unused, for the reader to keep or drop.
    pub fn note_overrides(&self, values: &Values, out: &mut RunOutcome) {
        out.extra_ticks += 30 * values.get(&SET).records().len();
        for (index, record) in values.get(&SET).records().iter().enumerate() {
            let name = format!("{}.{}", record[0], record[1]);
            let (text, keepable) = match self.place_of(record) {
                None => {
                    (format!("The override of {name} is unused: there is no such cell."), false)
                }
                Some((unit, ground))
                    if self.overrides[unit][ground] == Some(index)
                        && self.cells[unit][ground].is_stale() =>
                {
                    let now = trimmed(self.cells[unit][ground].straight.exact, 4);
                    (
                        format!(
                            "The override of {name} is stale: typed for {} ticks, now {now}.",
                            record[4]
                        ),
                        true,
                    )
                }
                Some(_) => continue,
            };
            out.notes.push(Note { record: Some((SET.name, index)), keepable, ..Note::new(text) });
        }
    }
}
