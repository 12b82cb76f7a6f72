//! Works out a program's answers from a run.

use crate::code::{Ending, Place, Register, execute};
use crate::keys::Playback;
use crate::tree::{Goal, Node, Search};
use crate::{MOST_STATES, Machine, Program, Run, Setting};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    pub value: f64,
    /// If the answer is just one `highest`, `lowest` or `first`: the first row that gives it.
    pub row: Option<usize>,
    /// If that one's value is just a state, too: the state's index.
    pub state: Option<usize>,
}

impl Program {
    /// One for each of `answers`, from a run that had these settings. `None` is an absent answer.
    pub fn answer(&self, settings: &[Setting], run: &Run) -> Vec<Option<Found>> {
        let rows = run.columns.iter().map(Vec::len).min().unwrap_or(0);
        let Some(machine) = self.start(settings).ok().filter(|_| rows > 0) else {
            return vec![None; self.answers.len()];
        };
        let mut keys_down = Vec::new();
        if self.tree.searches.iter().any(|search| search.reads.keys) {
            let mut playback = Playback::new(self, settings);
            keys_down.extend((0..rows).map(|row| playback.down_on(row)));
        }
        let mut reader = Reader { program: self, machine, run, rows, keys_down };

        let mut answers = Vec::new();
        let mut latest_row = 0;
        for (index, search) in self.tree.searches.iter().enumerate() {
            let found = reader.search(search, self.code.searches[index]);
            let found = found.filter(|(value, _)| value.is_finite());
            // Reading a register that is not finite is what makes an answer absent in its turn.
            reader.machine.registers.set(search.result, found.map_or(f64::NAN, |it| it.0));
            if search.goal == Goal::Answer {
                let only = self.only_search_in(index);
                let row = only.map(|_| latest_row);
                let state = only.and_then(|only| self.state_sought_by(only));
                answers.push(found.map(|(value, _)| Found { value, row, state }));
            }
            latest_row = found.map_or(0, |it| it.1);
        }
        answers
    }

    /// The `highest`, `lowest` or `first` that is the whole of an answer, and so comes just before.
    fn only_search_in(&self, answer: usize) -> Option<&Search> {
        let before = self.tree.searches.get(answer.checked_sub(1)?)?;
        let value = self.tree.node(self.tree.searches[answer].value);
        let is_whole = matches!(value, Node::Need(register) if *register == before.result);
        (is_whole && before.goal != Goal::Answer).then_some(before)
    }

    fn state_sought_by(&self, search: &Search) -> Option<usize> {
        match self.tree.node(search.value) {
            Node::Read(register) => Some(usize::from(*register)).filter(|it| *it < MOST_STATES),
            _ => None,
        }
    }
}

/// Puts a run's rows back in a machine.
struct Reader<'a> {
    program: &'a Program,
    machine: Machine<'a>,
    run: &'a Run,
    rows: usize,
    /// For each row, if any answer uses a key.
    keys_down: Vec<u64>,
}

impl Reader<'_> {
    /// The value that is sought, and its row.
    fn search(&mut self, search: &Search, routine: Place) -> Option<(f64, usize)> {
        let mut columns = Vec::new();
        for (state, column) in self.run.columns.iter().enumerate().take(MOST_STATES) {
            if search.reads.states >> state & 1 == 1 {
                columns.push((state as Register, column.as_slice()));
            }
        }
        let first_row = if search.goal == Goal::Answer { self.rows - 1 } else { 0 };
        if search.reads.keys {
            self.machine.press(self.keys_down[first_row.saturating_sub(1)]);
        }

        let mut best: Option<(f64, usize)> = None;
        for row in first_row..self.rows {
            if search.reads.keys {
                self.machine.press(self.keys_down[row]);
            }
            let registers = &mut self.machine.registers;
            for (state, column) in &columns {
                registers.set(*state, column[row]);
            }
            let ending = execute(&self.program.code, routine, registers, row..row + 1, &mut []);
            let value = registers.get(search.result);
            match (ending, search.goal, best) {
                (Ending::NotFinite { .. }, ..) => return None,
                (Ending::Stopped, ..) => return Some((value, row)),
                (_, Goal::First(_), _) => {}
                _ if value.is_nan() => return None,
                (_, Goal::Highest, Some((best, _))) if value <= best => {}
                (_, Goal::Lowest, Some((best, _))) if value >= best => {}
                _ => best = Some((value, row)),
            }
        }
        best
    }
}
