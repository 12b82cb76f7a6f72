//! A recording as a link spells it: `352:394,726:762`, and last perhaps `820:`, held to the end.

use crate::prelude::*;
use tickplot_engine::wording::quoted;
use tickplot_physics::gd::level::{Input, Recording};

const NONE: &str = "none";

fn tick(text: &str) -> Parsed<u32> {
    let tick = Number::whole(0, u32::MAX, "").parse_number(text);
    tick.map(|tick| tick as u32).map_err(|why| format!("has a tick that {why}"))
}

/// The press, and the release unless it is held.
fn click(item: &str) -> Parsed<(u32, Option<u32>)> {
    // A link's last colon is lost where it is taken for a sentence's.
    let (press, release) = item.split_once([':', '-', '–']).unwrap_or((item, ""));
    let (press, release) = (tick(press)?, Some(release.trim()).filter(|it| !it.is_empty()));
    match release.map(tick).transpose()? {
        Some(release) if release < press => {
            Err(format!("has {}, which is released before it is pressed.", quoted(item)))
        }
        release => Ok((press, release)),
    }
}

pub fn read(text: &str) -> Parsed<Recording> {
    let items = text.split([',', ';', '\n']).map(str::trim);
    let items = items.filter(|item| !item.is_empty() && *item != NONE);
    let mut clicks = items.map(click).collect::<Parsed<Vec<_>>>()?;
    clicks.sort_by_cached_key(|(press, _)| *press);
    for pair in clicks.windows(2) {
        let ((press, release), (next, _)) = (pair[0], pair[1]);
        match release {
            None => {
                return Err(format!(
                    "has no release for {press}. Write PRESS:RELEASE, as {press}:{}; only the last click may be held.",
                    press.saturating_add(8).min(next)
                ));
            }
            Some(release) if release > next => {
                return Err(format!(
                    "has a press at {next}, while {press}:{release} is still held."
                ));
            }
            Some(_) => {}
        }
    }
    let inputs = |(press, release): (u32, Option<u32>)| {
        [Some(Input::press(press)), release.map(Input::release)]
    };
    Ok(Recording::new(clicks.into_iter().flat_map(inputs).flatten()))
}

pub fn spell(recording: &Recording) -> String {
    let click = |inputs: &[Input]| {
        let release = inputs.get(1).map(|release| release.tick.to_string());
        format!("{}:{}", inputs[0].tick, release.unwrap_or_default())
    };
    let clicks: Vec<String> = recording.inputs().chunks(2).map(click).collect();
    if clicks.is_empty() { NONE.into() } else { clicks.join(",") }
}
