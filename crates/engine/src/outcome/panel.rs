//! The kinds of picture. Panels name columns and rows; they hold no pixels.

use super::{Shape, Tone};
use crate::Text;
use crate::draw::{WORLD_CODE, WorldCode};
use serde::Serialize;

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a run has two at most")]
pub enum Panel {
    Plot(Plot),
    Bars(Bars),
    Grid(Grid),
}

impl Panel {
    /// The key of the column that it plots; empty for a grid.
    pub fn column(&self) -> &str {
        match self {
            Self::Plot(plot) => &plot.y,
            Self::Bars(bars) => &bars.value,
            Self::Grid(_) => "",
        }
    }

    /// The keys of all the columns that it names.
    pub(super) fn columns(&self) -> Vec<&str> {
        let keys = match self {
            Self::Plot(Plot { x, y, second, measured_rows, race, .. }) => {
                let race = race.as_ref().map(|race| &*race.column);
                vec![Some(&**x), Some(y), second.map(|it| it.0), *measured_rows, race]
            }
            Self::Bars(bars) => vec![Some(&*bars.value), bars.part.map(|it| it.0)],
            Self::Grid(_) => Vec::new(),
        };
        keys.into_iter().flatten().collect()
    }

    pub fn as_grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    pub fn as_plot(&self) -> Option<&Plot> {
        if let Self::Plot(plot) = self { Some(plot) } else { None }
    }
}

/// What a plot's x is, where it is not in a world.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Across {
    /// It rises from row to row, and runs line up by it.
    #[default]
    Key,
    /// It rises in this run, but runs line up by the clock.
    Rising,
    /// It may go any way, so the curve is a path.
    Wandering,
}

/// One column against another. Except on a path, x must rise from row to row.
#[derive(Clone, Default)]
pub struct Plot {
    pub x: Text,
    pub y: Text,
    pub across: Across,
    pub join: Join,
    /// With a world, the scales are equal and its shapes lie behind the curve.
    pub world: Option<World>,
    /// The y axis fits the curve, and need not include 0.
    pub floats: bool,
    /// A second column on the same axis, dashed, and the legend's names for both.
    pub second: Option<(&'static str, [&'static str; 2])>,
    /// A column that is 1 in rows that were measured and 0 in those that are modelled.
    pub measured_rows: Option<&'static str>,
    /// The row in which the player dies. The curve goes on from there as a ghost.
    pub death: Option<usize>,
    /// How to tell which of two runs is ahead; none if they do not race.
    pub race: Option<Race>,
    pub marks: Vec<Mark>,
    pub levels: Vec<Level>,
    pub bands: Vec<Band>,
    pub areas: Vec<Area>,
}

#[derive(Clone)]
pub struct World {
    pub view: View,
    pub shapes: Vec<Shape>,
    /// The parts of the curve that each come from one thing, such as a pad. Shown for a lone run.
    pub stretches: Vec<Stretch>,
    pub(crate) code: &'static WorldCode,
}

#[derive(Clone)]
pub struct Stretch {
    pub rows: std::ops::Range<usize>,
    pub tone: Tone,
    pub label: &'static str,
}

/// From where a world is seen.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// Its floor is at the foot of the picture, and x rises.
    Side,
    /// The curve is a path, which may go any way.
    Above,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Join {
    #[default]
    Straight,
    /// A value holds until the next row.
    StepAfter,
    /// A value has held since the last row.
    StepBefore,
}

/// The column in which one run leads another.
#[derive(Clone)]
pub struct Race {
    pub column: Text,
    pub lower_leads: bool,
}

#[derive(Clone, Copy)]
pub enum Place {
    Row(usize),
    /// In the columns' units, for what lies between rows.
    Point([f64; 2]),
}

/// A point on the curve; its label may be empty.
#[derive(Clone)]
pub struct Mark {
    pub place: Place,
    pub label: String,
    pub tone: Tone,
}

/// A horizontal line, such as a speed cap, in the column's unit.
#[derive(Clone)]
pub struct Level {
    pub value: f64,
    pub label: String,
}

/// A shaded stretch of x.
#[derive(Clone)]
pub struct Band {
    pub from: f64,
    pub to: f64,
    pub label: String,
    pub tone: Tone,
}

/// A filled part of a stack, from one row on.
#[derive(Clone)]
pub struct Area {
    pub first_row: usize,
    /// The lower and upper edge in each row.
    pub edges: Vec<[f64; 2]>,
    pub tone: Tone,
    /// Its name in the legend. With none, it only shades a part of another area.
    pub label: Option<&'static str>,
}

impl Plot {
    pub fn new(x: impl Into<Text>, y: impl Into<Text>) -> Self {
        Self { x: x.into(), y: y.into(), ..Self::default() }
    }

    /// The run with more in this column is ahead.
    pub fn racing_in(self, column: impl Into<Text>) -> Self {
        Self { race: Some(Race { column: column.into(), lower_leads: false }), ..self }
    }

    pub fn in_world(self, view: View, shapes: Vec<Shape>) -> Self {
        Self {
            world: Some(World { view, shapes, stretches: Vec::new(), code: &WORLD_CODE }),
            ..self
        }
    }

    /// For one that is in a world.
    pub fn with_stretches(self, stretches: Vec<Stretch>) -> Self {
        Self { world: self.world.map(|world| World { stretches, ..world }), ..self }
    }

    pub fn is_path(&self) -> bool {
        let is_from_above = self.world.as_ref().is_some_and(|world| world.view == View::Above);
        is_from_above || self.across == Across::Wandering
    }

    /// Whether its x is no measure of time, so that runs line up by their clock.
    pub fn goes_by_clock(&self) -> bool {
        self.world.is_some() || self.across != Across::Key
    }

    pub fn shapes(&self) -> &[Shape] {
        self.world.as_ref().map_or(&[], |world| &world.shapes)
    }

    pub fn mark(&mut self, row: usize, label: String) {
        self.marks.push(Mark { place: Place::Row(row), label, tone: Tone::Run });
    }

    pub fn warn(&mut self, row: usize, label: String) {
        self.marks.push(Mark { place: Place::Row(row), label, tone: Tone::Red });
    }

    pub fn level(&mut self, value: f64, label: String) {
        self.levels.push(Level { value, label });
    }

    /// Shades a stretch of x, or lengthens the last band if it has this label and ends there.
    pub fn band(&mut self, [from, to]: [f64; 2], label: &str, tone: Tone) {
        match self.bands.last_mut() {
            Some(last) if last.to == from && last.label == label => last.to = to,
            _ => self.bands.push(Band { from, to, label: label.into(), tone }),
        }
    }
}

/// Horizontal bars of one column.
#[derive(Clone, Default)]
pub struct Bars {
    pub value: Text,
    /// A column that is drawn as the first part of each bar, and the legend's names for both parts.
    pub part: Option<(&'static str, [&'static str; 2])>,
    /// From the top down.
    pub bars: Vec<Bar>,
    /// What to say when there are none.
    pub if_empty: &'static str,
}

#[derive(Clone)]
pub struct Bar {
    pub row: usize,
    /// Bars of several runs that share a name stand together.
    pub name: String,
    pub note: String,
}

/// A table with a row and a column of headings.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Grid {
    /// What its cells hold, where its headings do not say.
    pub about: String,
    /// The corner's heading, then those of the columns.
    pub headings: Vec<String>,
    /// A heading and a cell for each column.
    pub rows: Vec<(String, Vec<GridCell>)>,
    /// What the tones of cells mean.
    pub key: &'static [(&'static str, Tone)],
    /// The list parameter that editing a cell writes to.
    pub edits: Option<&'static str>,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct GridCell {
    pub text: String,
    pub detail: String,
    pub tone: Option<Tone>,
    /// Its value's place between the grid's lowest and highest, from 0 to 1.
    pub shade: f64,
    /// The record that an edit starts from, as one text for each field.
    pub record: Vec<String>,
    /// That record's index in the list, if it is already there.
    pub item: Option<usize>,
}
