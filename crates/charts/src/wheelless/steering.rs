//! A reader steers with the pointer, and boosts with a key.

use super::params::EVENTS;
use super::seconds;
use super::turn::AIM;
use crate::prelude::*;
use tickplot_engine::link::Draft;

pub static STEERING: Steering = Steering {
    controls: &[(Device::Pointer, "aim", "Aim"), (Device::Button, "boost", "Boost")],
    write,
    read: None,
};

/// The link's pads and dirt stay where they are.
fn write(draft: &mut Draft, run: usize, values: &Values, moves: &[Move]) {
    let stays = |event: &&Record| !matches!(event[0].text(), "boost" | "release");
    let events = values.get(&EVENTS).records().iter().filter(stays);
    let mut lists = [Vec::new(), events.map(|it| format!("{}@{}", it[0], it[1])).collect()];
    for Move { tick, control, value } in moves {
        let key = if *value == 0.0 { "release" } else { "boost" };
        let what = if *control == 0 { digits(*value) } else { key.into() };
        lists[*control].push(format!("{what}@{}", fixed(seconds(*tick as usize), 2)));
    }
    for (param, list) in [&AIM, &EVENTS].into_iter().zip(lists) {
        draft.set_list(param.name, run, &list);
    }
}
