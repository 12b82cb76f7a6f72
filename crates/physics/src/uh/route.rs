use super::{Cell, EPS, Unit, whole_ticks};

/// From the order to the start of the first step.
pub const START_DELAY_TICKS: f64 = 1.0;

/// A move to a neighbouring field.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Which ground the field being left has.
    pub ground: usize,
    /// Whether it goes to a corner.
    pub diagonal: bool,
}

impl Step {
    /// Its length.
    pub fn fields(&self) -> f64 {
        if self.diagonal { std::f64::consts::SQRT_2 } else { 1.0 }
    }
}

/// How a step goes for a formation.
#[derive(Clone, Copy, Debug)]
pub struct StepTime {
    /// How long it takes.
    pub ticks: f64,
    /// The tick on which it ends, counted from the order.
    pub arrival_tick: f64,
    /// Which unit sets the pace; the first of them on a tie.
    pub slowest: usize,
}

/// How much longer step `number` (from 1) takes under constant acceleration from rest.
fn run_up_factor(number: f64, run_up_fields: f64) -> f64 {
    let steps = (run_up_fields - EPS).ceil();
    if number <= steps { 2.0 * steps.sqrt() * (number.sqrt() - (number - 1.0).sqrt()) } else { 1.0 }
}

/// Times a formation along a path. `cells[unit][ground]` is the table, and a unit reaches full
/// speed after `run_up_per_length` times its length.
pub fn time_route(
    units: &[Unit],
    cells: &[Vec<Cell>],
    path: &[Step],
    run_up_per_length: f64,
) -> Vec<StepTime> {
    let mut arrival_tick = START_DELAY_TICKS;
    let time_step = |(before, step): (usize, &Step)| {
        let (mut ticks, mut slowest) = (0.0, 0);
        for (index, (unit, row)) in units.iter().zip(cells).enumerate() {
            let cell = &row[step.ground];
            let cruising =
                if step.diagonal { cell.diagonal_ticks() } else { cell.straight_ticks() };
            let factor = run_up_factor(before as f64 + 1.0, unit.length_fields * run_up_per_length);
            let own = whole_ticks(cruising * factor);
            if own > ticks {
                (ticks, slowest) = (own, index);
            }
        }
        arrival_tick += ticks;
        StepTime { ticks, arrival_tick, slowest }
    };
    path.iter().enumerate().map(time_step).collect()
}
