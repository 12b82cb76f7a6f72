//! The outcome of one flight, for the jump and the leap.

use super::{frames::*, params::*, *};
use tickplot_physics::ns::{Flight, Setup};

pub fn describe(
    mut out: RunOutcome,
    values: &Values,
    setup: &Setup,
    flight: &Flight,
) -> RunOutcome {
    add_path(&mut out, setup, &flight.states);
    let (landing, ledge) = (flight.states.len() - 1, values.number(&LEDGE));
    let peak = highest(out.numbers("z")).unwrap_or(0);
    let ([x_at_peak, _, top], [distance, ..]) =
        (flight.states[peak].position, flight.states[landing].position);
    let (speed, before) =
        (flight.states[landing].velocity[0], flight.states[landing - 1].velocity[0]);

    out.add_answer(Event, "distance", "Gap cleared", "units").is_or(
        Some(distance).filter(|_| !flight.missed_ledge),
        1,
        "misses the ledge",
    );
    out.add_answer(Event, "peak", "Peak", "units").is(top, 2).detail(format!("on frame {peak}"));
    add_time(&mut out, ("airtime", "Time in the air"), setup, Some(landing), "");
    out.add_answer(Event, "landing", "Speed after landing", SPEED_UNIT).is(speed, 0).detail(
        if speed < 0.5 * before { "slowed by a hard landing".into() } else { String::new() },
    );
    if flight.missed_ledge {
        out.add_note(format!(
            "The ledge of {} is above the peak, so the landing is on the floor.",
            digits(ledge)
        ));
    }

    // The ledge has no wall. It is drawn from under the peak, or out of the way if it is missed.
    let edge = if flight.missed_ledge { distance + 16.0 } else { x_at_peak };
    let ground = |left, right, top| Shape::rect([left, -Shape::FAR, right, top], Tone::Ground, 1.0);
    let world = match ledge == 0.0 {
        true => vec![ground(-Shape::FAR, Shape::FAR, 0.0)],
        false => vec![ground(-Shape::FAR, edge, 0.0), ground(edge, Shape::FAR, ledge)],
    };
    let mut path = Plot::new("x", "z").in_world(View::Side, world);
    path.mark(peak, format!("peak {}", fixed(top, 1)));
    path.mark(landing, format!("lands at {}", fixed(distance, 0)));
    out.add_plot(path);
    out.add_plot(speed_plot(setup, "vx"));
    out
}
