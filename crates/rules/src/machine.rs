//! Steps a program, tick by tick.

use crate::code::{Code, Ending, Place, RATE, Register, Registers, TICK, execute, generate};
use crate::keys::Playback;
use crate::mistake::shortened;
use crate::{InputKind, Mistake, Program, Setting};

/// Columns grow by this many rows at most, so a run that stops early takes little memory.
const ROWS_AT_ONCE: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// One for each state. Row n is the state after n ticks.
    pub columns: Vec<Vec<f64>>,
    /// Whether `stop` made the last row the last.
    pub stopped: bool,
}

/// A run that is under way.
pub struct Machine<'a> {
    program: &'a Program,
    code: &'a Code,
    pub(crate) registers: Registers,
    /// Each key's first register: whether it is down. Pressed and released follow.
    keys: Vec<Register>,
    keys_down: u64,
    /// The keys that are pressed or released in the current row.
    keys_changed: u64,
    row: usize,
    ending: Ending,
}

impl Program {
    /// A machine at row 0. `settings` has one for each input; those of keys are not used.
    pub fn start(&self, settings: &[Setting]) -> Result<Machine<'_>, Mistake> {
        Machine::new(self, &self.code, settings)
    }

    /// Runs for `ticks`, or until `stop`, with the keys' holds played back. Every row is kept, so
    /// the caller sets the limit on `ticks`, with the help of `operations`.
    pub fn run(&self, settings: &[Setting], ticks: u32) -> Result<Run, Mistake> {
        let mut machine = self.start(settings)?;
        let mut columns: Vec<Vec<f64>> = machine.states().iter().map(|it| vec![*it]).collect();
        let mut playback = Playback::new(self, settings);
        let goes_on = machine.play(&mut playback, ticks as usize, &mut columns)?;
        Ok(Run { columns, stopped: !goes_on })
    }

    /// Which of `branches` ran in a tick. None did in a tick that the run does not reach.
    pub fn branches_on(&self, settings: &[Setting], tick: u32) -> Vec<bool> {
        let mut ran = vec![false; self.branches.len()];
        let code = generate(&self.tree, Some(ran.len()));
        let mut playback = Playback::new(self, settings);
        if tick > 0
            && let Ok(mut machine) = Machine::new(self, &code, settings)
        {
            // A tick that ends in a mistake has still taken its branches.
            machine.play(&mut playback, tick as usize, &mut []).ok();
            for (ran, mark) in ran.iter_mut().zip(self.tree.registers..) {
                *ran = machine.registers.get(mark) == f64::from(tick);
            }
        }
        ran
    }
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, code: &'a Code, settings: &[Setting]) -> Result<Self, Mistake> {
        let mut registers = Registers::new(code);
        let mut keys = Vec::new();
        registers.set(RATE, program.rate);
        for (index, input) in program.inputs.iter().enumerate() {
            let register = program.tree.inputs[index];
            match (&input.kind, settings.get(index)) {
                (InputKind::Key(_), _) => keys.push(register),
                (_, Some(Setting::Number(value))) => registers.set(register, *value),
                _ => {}
            }
        }
        let ending = execute(code, code.setup, &mut registers, 0..1, &mut []);
        let machine = Machine {
            program,
            code,
            registers,
            keys,
            keys_down: 0,
            keys_changed: 0,
            row: 0,
            ending,
        };
        machine.goes_on()?;
        Ok(machine)
    }

    /// Runs one tick, in which bit i of `keys_down` is the i-th key, and says whether the run goes
    /// on. Once it has stopped or failed, a step changes nothing and says the same again.
    pub fn step(&mut self, keys_down: u64) -> Result<bool, Mistake> {
        if self.ending == Ending::Finished {
            self.press(keys_down);
            self.advance(self.row + 1, &mut []);
        }
        self.goes_on()
    }

    /// The current row, without its tick.
    pub fn states(&self) -> &[f64] {
        self.registers.first(self.program.states.len())
    }

    /// Runs up to the row `last`, in stretches over which no key changes.
    fn play(
        &mut self,
        playback: &mut Playback,
        last: usize,
        columns: &mut [Vec<f64>],
    ) -> Result<bool, Mistake> {
        while self.row < last && self.ending == Ending::Finished {
            self.press(playback.down_on(self.row + 1));
            let most_rows = if self.keys_changed == 0 { ROWS_AT_ONCE } else { 1 };
            let until = last.min(self.row + most_rows).min(playback.next_change() - 1);
            for column in columns.iter_mut().filter(|column| column.len() <= until) {
                if column.len() > ROWS_AT_ONCE {
                    // It is a long run, so make room just once.
                    column.reserve_exact(last + 1 - column.len());
                }
                column.resize(last.min(self.row + ROWS_AT_ONCE) + 1, 0.0);
            }
            self.advance(until, columns);
        }
        for column in columns {
            column.truncate(self.row + 1);
        }
        self.goes_on()
    }

    fn advance(&mut self, last: usize, columns: &mut [Vec<f64>]) {
        let rows = self.row + 1..last + 1;
        self.ending = execute(self.code, self.code.tick, &mut self.registers, rows, columns);
        self.row = self.registers.get(TICK) as usize;
    }

    /// Sets the keys for the next row.
    pub(crate) fn press(&mut self, keys_down: u64) {
        let changed = keys_down ^ self.keys_down;
        if changed | self.keys_changed != 0 {
            for (key, &register) in self.keys.iter().enumerate() {
                let bit = |keys: u64| f64::from(keys >> key & 1 == 1);
                self.registers.set(register, bit(keys_down));
                self.registers.set(register + 1, bit(changed & keys_down));
                self.registers.set(register + 2, bit(changed & !keys_down));
            }
        }
        self.keys_down = keys_down;
        self.keys_changed = changed;
    }

    fn goes_on(&self) -> Result<bool, Mistake> {
        match self.ending {
            Ending::Finished => Ok(true),
            Ending::Stopped => Ok(false),
            Ending::NotFinite { place, infinite } => Err(self.not_finite(place, infinite)),
        }
    }

    fn not_finite(&self, place: Place, infinite: bool) -> Mistake {
        let text = &self.program.text;
        let span = self.code.checks[usize::from(place)].unwrap_or_default();
        let name = shortened(span.of(text));
        let when = match self.row {
            0 => "At tick 0, before the first tick".to_owned(),
            tick => format!("On tick {tick}"),
        };
        let what = match infinite {
            true => "infinite. Look for a division by 0, or a value that grows without limit",
            false => "not a number. Look for 0 / 0, or the root or logarithm of a negative number",
        };
        Mistake::new(text, span, format!("{when}, {name} is {what}."))
    }
}
