//! The ticks on which a key is down, such as `1..5,20,40..`.

use super::{Number, Parsed, Value};
use crate::MAX_ROWS;
use crate::wording::quoted;
use serde::Serialize;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Hold {
    pub from: u32,
    /// None if the key stays down.
    pub to: Option<u32>,
}

const NEVER: &str = "none";
const MOST_HOLDS: usize = 10_000;

pub(super) fn parse(text: &str) -> Parsed<Value> {
    Ok(Value::Text(Hold::spell_all(&Hold::read_all(text)?).into()))
}

impl Hold {
    fn read(item: &str) -> Parsed<Self> {
        let tick = |text: &str| {
            let tick = Number::whole(1, MAX_ROWS, "").parse_number(text);
            tick.map(|tick| tick as u32).map_err(|why| format!("has a tick that {why}"))
        };
        // People also write a range with a dash, and phones make three dots of two.
        let range = item.replace("...", "..").replace(['…', '-', '–', '−'], "..");
        let hold = match range.split_once("..").map(|(from, to)| (from, to.trim())) {
            None => Self { from: tick(item)?, to: Some(tick(item)?) },
            Some(("", _)) => Self { from: tick(item)?, to: None },
            Some((from, "")) => Self { from: tick(from)?, to: None },
            Some((from, to)) => Self { from: tick(from)?, to: Some(tick(to)?) },
        };
        match hold.to {
            Some(to) if to < hold.from => {
                Err(format!("has {}, which ends before it starts.", quoted(item)))
            }
            _ => Ok(hold),
        }
    }

    pub fn read_all(text: &str) -> Parsed<Vec<Self>> {
        if text.eq_ignore_ascii_case(NEVER) {
            return Ok(Vec::new());
        }
        let items = text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
        let holds = items.map(Self::read).collect::<Parsed<Vec<_>>>()?;
        if holds.len() > MOST_HOLDS {
            return Err(format!("has {} entries; the most is {MOST_HOLDS}.", holds.len()));
        }
        Ok(holds)
    }

    /// In order, with those that touch or overlap as one.
    pub fn spell_all(holds: &[Self]) -> String {
        let mut ends: Vec<[u32; 2]> =
            holds.iter().map(|hold| [hold.from, hold.to.unwrap_or(u32::MAX)]).collect();
        ends.sort_unstable();
        ends.dedup_by(|[next_from, next_to], [_, to]| {
            let touches = *next_from <= to.saturating_add(1);
            *to = if touches { *next_to.max(to) } else { *to };
            touches
        });
        let spell = |&[from, to]: &[u32; 2]| match to {
            u32::MAX => format!("{from}.."),
            _ if to == from => from.to_string(),
            _ => format!("{from}..{to}"),
        };
        let items: Vec<String> = ends.iter().map(spell).collect();
        if items.is_empty() { NEVER.into() } else { items.join(",") }
    }
}
