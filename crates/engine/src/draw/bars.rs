//! Horizontal bars, with those of several runs side by side under one name.

use super::axis::{Extent, Scale, tick_label};
use super::geometry::Rect;
use super::pen::{BOLD, PLAIN, Pen, SMALL};
use super::theme::faded;
use crate::ChartReport;
use crate::number::fixed;
use crate::outcome::Panel;

pub(super) const PART_OPACITY: f64 = 0.4;
/// Browsers limit a canvas's height. `zoom` shows other stretches of a longer list.
const MOST_BARS: usize = 120;
const HEADER: f64 = 42.0;
const FOOTER: f64 = 26.0;
const GROUP_GAP: f64 = 6.0;

struct Item<'a> {
    run: usize,
    value: f64,
    part: Option<f64>,
    note: &'a str,
}

struct Groups<'a> {
    groups: Vec<(&'a str, Vec<Item<'a>>)>,
    /// What to say under the bars.
    footer: String,
    /// Whether notes have a line of their own.
    roomy: bool,
}

impl<'a> Groups<'a> {
    fn new(report: &'a ChartReport) -> Self {
        let (shown, [from, to]) = (report.shown(), report.zoom().unwrap_or([1.0, f64::MAX]));
        let skipped = from.ceil().max(1.0) as usize - 1;
        let wanted = (to as usize - skipped).min(MOST_BARS / shown.len().max(1));
        let (mut groups, mut footer) = (Vec::<(&str, Vec<Item>)>::new(), String::new());
        for (run, shown) in shown {
            let Panel::Bars(panel) = &shown.outcome.panels[0] else { continue };
            for bar in panel.bars.iter().skip(skipped).take(wanted) {
                let read =
                    |key: &str| shown.outcome.column(key).map_or(f64::NAN, |it| it.shown(bar.row));
                let item = Item {
                    run,
                    value: read(&panel.value),
                    part: panel.part.map(|it| read(it.0)),
                    note: &bar.note,
                };
                let own = |(name, items): &&mut (&str, Vec<Item>)| {
                    *name == bar.name && items.iter().all(|it| it.run != run)
                };
                match groups.iter_mut().find(own) {
                    Some((_, items)) => items.push(item),
                    None => groups.push((&bar.name, vec![item])),
                }
            }
            if panel.bars.is_empty() {
                footer = panel.if_empty.into();
            } else if skipped > 0 || panel.bars.len() > wanted {
                let last = (skipped + wanted).min(panel.bars.len());
                footer = format!(
                    "Rows {} to {last} of {}. The table has them all.",
                    skipped + 1,
                    panel.bars.len()
                );
            }
        }
        let roomy = groups.iter().map(|group| group.1.len()).sum::<usize>() <= 10;
        Self { groups, footer, roomy }
    }

    /// The height of a bar, and of all that belongs to it.
    fn heights(&self) -> (f64, f64) {
        if self.roomy { (24.0, 46.0) } else { (15.0, 16.0) }
    }

    fn height(&self) -> f64 {
        let rows: f64 = self
            .groups
            .iter()
            .map(|group| group.1.len() as f64 * self.heights().1 + GROUP_GAP)
            .sum();
        HEADER + rows + if self.footer.is_empty() { 4.0 } else { FOOTER }
    }
}

pub(super) fn height(report: &ChartReport) -> f64 {
    Groups::new(report).height().max(120.0)
}

pub(super) fn draw(pen: &mut Pen, report: &ChartReport, area: Rect) {
    let (all, theme, outcome) = (Groups::new(report), pen.theme, &report.first_shown().outcome);
    let items = || all.groups.iter().flat_map(|group| &group.1);
    let mut extent = Extent([0.0; 2]);
    items()
        .flat_map(|item| [item.value, item.part.unwrap_or_default()])
        .for_each(|it| extent.include(it));
    let range = extent.range();
    let decimals = match range[1] - range[0] {
        _ if items().all(|item| item.value.is_nan() || item.value == item.value.trunc()) => 0,
        span if span < 0.1 => 4,
        _ => 2,
    };
    let label = |value: f64| if value.is_nan() { "none".into() } else { fixed(value, decimals) };
    let widest = |widths: &mut dyn Iterator<Item = f64>| widths.fold(0.0, f64::max);
    let names =
        widest(&mut all.groups.iter().map(|group| PLAIN.width(group.0))).min(area.width() * 0.36);
    let values = widest(&mut items().map(|item| BOLD.width(&label(item.value)))) + 10.0;
    let notes = widest(&mut items().map(|item| SMALL.width(item.note))) + 8.0;
    let notes_fit = all.roomy || names + values + notes < area.width() * 0.72;
    let right = area.right - values - if notes_fit && !all.roomy { notes } else { 0.0 };
    let scale = Scale { values: range, pixels: [area.left + names + 14.0, right] };

    let (mut y, end) = (area.top + HEADER, area.top + all.height());
    if let Panel::Bars(panel) = &outcome.panels[0]
        && let Some(column) = outcome.column(&panel.value).filter(|_| !all.groups.is_empty())
    {
        let title = format!("{} →", column.heading(column.shown_in().1));
        pen.text(&title, [scale.pixels[0], area.top + 9.0], PLAIN, theme.muted);
        let step = scale.step(56.0);
        for tick in scale.ticks(step) {
            pen.text(
                &tick_label(tick, step),
                [scale.pixel(tick), y - 13.0],
                PLAIN.centred(),
                theme.muted,
            );
            let bottom = end - if all.footer.is_empty() { 4.0 } else { FOOTER };
            pen.vertical(
                scale.pixel(tick),
                [y - 4.0, if all.roomy && tick != 0.0 { y } else { bottom }],
                theme.grid,
            );
        }
    }
    let (thickness, pitch) = all.heights();
    for (name, items) in &all.groups {
        let middle = y + (pitch * (items.len() - 1) as f64 + thickness) / 2.0;
        pen.text(
            &PLAIN.cut(name, names),
            [area.left + names + 6.0, middle],
            PLAIN.right(),
            theme.ink,
        );
        for item in items {
            let (color, value) =
                (theme.run(item.run), if item.value.is_nan() { 0.0 } else { item.value });
            let mut stretch = |from: f64, to: f64, opacity| {
                let (left, right) = (scale.pixel(from.min(to)), scale.pixel(from.max(to)));
                // Beside a far longer bar, a short one still shows.
                let right = if (to - from).abs() > 0.0 { right.max(left + 1.0) } else { right };
                pen.rect(
                    Rect { left, right, top: y, bottom: y + thickness },
                    faded(color, opacity),
                );
            };
            // Where the rest is negative, the bar ends at the total and the part shows faintly past it.
            let part = item.part.unwrap_or_default();
            stretch(0.0, if item.part.is_some() { part.min(value) } else { 0.0 }, PART_OPACITY);
            stretch(part, value, if value < part && item.part.is_some() { 0.1 } else { 1.0 });
            let (text, after) = (label(item.value), scale.pixel(value.max(part).max(0.0)) + 6.0);
            pen.text(&text, [after, y + thickness / 2.0], BOLD, theme.ink);
            if all.roomy {
                let left =
                    scale.pixels[0].min(area.right - SMALL.width(item.note) - 6.0).max(0.0) + 4.0;
                pen.text(
                    &SMALL.cut(item.note, area.right - left),
                    [left, y + thickness + 10.0],
                    SMALL,
                    theme.muted,
                );
            } else if notes_fit {
                pen.text(
                    item.note,
                    [after + values - 2.0, y + thickness / 2.0],
                    SMALL,
                    theme.muted,
                );
            }
            y += pitch;
        }
        y += GROUP_GAP;
    }
    pen.text(
        &PLAIN.cut(&all.footer, area.width()),
        [area.width() / 2.0, y + 12.0],
        PLAIN.centred(),
        theme.muted,
    );
}
