//! A lane for each key, with a bar wherever it is down. Tick n lies between rows n − 1 and n.

use super::axis::{Scale, tick_label};
use super::geometry::Rect;
use super::pen::{PLAIN, Pen, SMALL};
use super::theme::faded;
use super::{Lane, Viewport};
use crate::ChartReport;
use crate::outcome::Timeline;
use crate::param::Hold;

/// More are set in their controls alone.
const MOST_LANES: usize = 8;
const LANE_HEIGHT: f64 = 24.0;
const BAR_HEIGHT: f64 = 12.0;
/// For the ticks' labels, where no plot above has them.
const LABELS_HEIGHT: f64 = 18.0;
const WIDEST_NAME: f64 = 64.0;

/// These are reached only through a time line, so a module whose charts have none is spared them.
pub(crate) struct TimelineCode {
    /// Its height, and the left margin that its names need.
    pub(super) size: fn(&ChartReport, &Timeline) -> [f64; 2],
    pub(super) draw: fn(&mut Pen, &ChartReport, &Viewport, Rect, Option<Scale>) -> Vec<Lane>,
}

pub(crate) static TIMELINE_CODE: TimelineCode = TimelineCode { size, draw };

fn lanes(timeline: &Timeline) -> &[(usize, Vec<Hold>)] {
    &timeline.lanes[..timeline.lanes.len().min(MOST_LANES)]
}

fn size(report: &ChartReport, timeline: &Timeline) -> [f64; 2] {
    let names = lanes(timeline).iter().map(|(param, _)| report.link.chart.param(*param).label);
    let widest = names.fold(0.0, |widest, name| SMALL.width(name).max(widest));
    [lanes(timeline).len() as f64 * LANE_HEIGHT + LABELS_HEIGHT, widest.min(WIDEST_NAME) + 10.0]
}

fn draw_bars(pen: &mut Pen, holds: &[Hold], scale: Scale, [top, height]: [f64; 2], run: usize) {
    let [left, right] = scale.pixels;
    for hold in holds {
        let from = scale.pixel(f64::from(hold.from - 1)).max(left);
        let to = hold.to.map_or(right, |to| scale.pixel(to.into()).min(right));
        if from < to {
            pen.rect(Rect::at([from, top], (to - from).max(1.5), height), pen.theme.run(run));
        }
    }
}

fn draw_labels(pen: &mut Pen, scale: Scale, middle: f64) {
    let step = scale.step(62.0).max(1.0);
    for tick in scale.ticks(step) {
        let at = [scale.pixel(tick), middle];
        pen.text(&tick_label(tick, step), at, PLAIN.centred(), pen.theme.muted);
    }
    pen.text("Tick", [scale.pixels[0] - 10.0, middle], PLAIN.right(), pen.theme.muted);
}

/// `shared` is the scale of the plot just above, if that has ticks across.
fn draw(
    pen: &mut Pen,
    report: &ChartReport,
    viewport: &Viewport,
    area: Rect,
    shared: Option<Scale>,
) -> Vec<Lane> {
    let timelines: Vec<(usize, &Timeline)> = (report.shown().into_iter())
        .filter_map(|(index, run)| Some((index, run.outcome.timeline.as_ref()?)))
        .collect();
    let picked = timelines.iter().find(|(run, _)| *run == viewport.run).or(timelines.first());
    let Some(&(run, timeline)) = picked else { return Vec::new() };
    let length = timelines.iter().fold(1, |length, (_, it)| it.length.max(length));
    let own = Scale { values: [0.0, length.into()], pixels: [area.left, area.right] };
    // A run that stops early would leave a later press out of reach.
    let reaches_all = |scale: &Scale| {
        let mut holds = lanes(timeline).iter().flat_map(|(_, holds)| holds);
        let is_out = |hold: &Hold| hold.from <= length && f64::from(hold.from) > scale.values[1];
        report.zoom().is_some() || viewport.follow.is_some() || !holds.any(is_out)
    };
    let shared = shared.filter(reaches_all);
    let scale = shared.unwrap_or(own);
    let mut drawn = Vec::new();
    for (number, (param, holds)) in lanes(timeline).iter().enumerate() {
        let (param, top) =
            (report.link.chart.param(*param), area.top + number as f64 * LANE_HEIGHT);
        let bar_top = top + (LANE_HEIGHT - BAR_HEIGHT) / 2.0;
        let track = Rect::at([area.left, bar_top], area.width(), BAR_HEIGHT);
        pen.rect(track, pen.theme.grid);
        let at = [area.left - 6.0, top + LANE_HEIGHT / 2.0];
        pen.text(&SMALL.cut(param.label, WIDEST_NAME), at, SMALL.right(), pen.theme.muted);
        draw_bars(pen, holds, scale, [bar_top, BAR_HEIGHT], run);
        // Other runs that press it differently get a thin line each, under the bar.
        let others = timelines.iter().filter(|(_, other)| other.lanes[number].1 != *holds);
        for (below, (other, timeline)) in others.take(3).enumerate() {
            let top = track.bottom + 1.0 + 3.0 * below as f64;
            draw_bars(pen, &timeline.lanes[number].1, scale, [top, 2.0], *other);
        }
        drawn.push(Lane {
            param: param.name.into(),
            run,
            rect: [area.left, top, area.width(), LANE_HEIGHT],
            ticks: scale.values,
            holds: holds.clone(),
        });
    }
    let bottom = area.bottom - LABELS_HEIGHT;
    if shared.is_none() {
        draw_labels(pen, scale, bottom + LABELS_HEIGHT / 2.0);
    }
    let pointer = viewport.cursor.map(|row| scale.pixel(row as f64));
    if let Some(x) = pointer.filter(|x| (area.left - 0.5..=area.right + 0.5).contains(x)) {
        pen.vertical(x, [area.top, bottom], faded(pen.theme.ink, 0.45));
    }
    drawn
}
