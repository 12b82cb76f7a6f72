//! What lies behind a panel's curves: the grid and its labels, bands and levels.

use super::axis::tick_label;
use super::geometry::Rect;
use super::labels::Labels;
use super::panel_runs::PanelRuns;
use super::pen::{PLAIN, Pen, SMALL};
use super::plot::{LEFT_MARGIN, RIGHT_MARGIN, TICKS_HEIGHT};
use super::theme::faded;
use super::window::{GRID_PIXELS, Window};
use crate::outcome::{Band, Tone};

impl PanelRuns<'_> {
    /// The distances between the grid's lines, across and up.
    pub fn steps(&self, window: &Window) -> [f64; 2] {
        let (outcome, plot) = self.first;
        let counts = outcome.numbers(&plot.x).iter().take(4).all(|x| *x == x.trunc())
            && window.x.span() >= 2.0;
        match plot.world {
            Some(_) => [window.x.step(GRID_PIXELS + 6.0); 2],
            None => [
                window.x.step(62.0).max(if counts { 1.0 } else { 0.0 }),
                window.y.step(GRID_PIXELS - 12.0),
            ],
        }
    }

    pub fn draw_axes(&self, pen: &mut Pen, window: &Window, with_x_labels: bool) {
        let ((outcome, plot), rect, theme) = (self.first, window.rect(), pen.theme);
        let (across, down) = ([rect.left, rect.right], [rect.top, rect.bottom]);
        let [x_step, y_step] = self.steps(window);
        // A world counts in whole blocks for as long as they can be told apart.
        let blocks = plot.world.is_some() && x_step > 1.0 && window.x.step(12.0) <= 1.0;
        for x in window.x.ticks(if blocks { 1.0 } else { x_step }) {
            pen.vertical(window.x.pixel(x), down, theme.grid);
        }
        for y in window.y.ticks(if blocks { 1.0 } else { y_step }) {
            let color = if y == 0.0 && plot.shapes().is_empty() {
                faded(theme.muted, 0.7)
            } else {
                theme.grid
            };
            pen.horizontal(window.y.pixel(y), across, color);
        }
        for y in window.y.ticks(y_step) {
            pen.text(
                &tick_label(y, y_step),
                [rect.left - 8.0, window.y.pixel(y)],
                PLAIN.right(),
                theme.muted,
            );
        }
        if let Some(column) = outcome.column(&plot.y) {
            let title = PLAIN.cut(&column.heading(column.shown_in().1), rect.right - 16.0);
            pen.text(
                &format!("↑ {title}"),
                [rect.left - LEFT_MARGIN + 4.0, rect.top - 15.0],
                PLAIN,
                theme.muted,
            );
        }
        if let Some(column) = outcome.column(&plot.x).filter(|_| with_x_labels) {
            for x in window.x.ticks(x_step) {
                let label = tick_label(x, x_step);
                let at = window
                    .x
                    .pixel(x)
                    .min(rect.right + RIGHT_MARGIN - 1.0 - PLAIN.width(&label) / 2.0);
                pen.text(&label, [at, rect.bottom + 13.0], PLAIN.centred(), theme.muted);
            }
            let at = [rect.right + RIGHT_MARGIN - 4.0, rect.bottom + TICKS_HEIGHT + 7.0];
            pen.text(
                &format!("{} →", column.heading(&column.unit)),
                at,
                PLAIN.right(),
                theme.muted,
            );
        }
    }

    pub fn draw_bands(&self, pen: &mut Pen, window: &Window, labels: &mut Labels) {
        let (Some(layer), rect) = (self.layers.first(), window.rect()) else { return };
        // One run's band would mislead about another that lacks it.
        let is_shared = |band: &&Band| {
            let is_same =
                |it: &Band| (it.from, it.to, &it.label) == (band.from, band.to, &band.label);
            self.layers[1..].iter().all(|other| other.plot.bands.iter().any(is_same))
        };
        for band in layer.plot.bands.iter().filter(is_shared) {
            let (left, right) =
                (window.x.pixel(band.from).max(rect.left), window.x.pixel(band.to).min(rect.right));
            if right - left < 3.0 {
                continue;
            }
            let color = pen.theme.tone(band.tone, layer.run);
            pen.rect(
                Rect { left: left + 1.0, right: right - 1.0, ..rect },
                faded(color, if band.tone == Tone::Muted { 0.05 } else { 0.08 }),
            );
            let width = SMALL.width(&band.label);
            if width + 4.0 < right - left {
                let middle = (left + right) / 2.0;
                let mut room = Rect::at([middle - width / 2.0, rect.top + 3.0], width, 13.0);
                if labels.is_taken(room) {
                    room = Rect::at([room.left, room.bottom + 1.0], width, 13.0);
                }
                pen.text(&band.label, [middle, room.top + 7.0], SMALL.centred(), pen.theme.muted);
                labels.reserve(room);
            }
        }
    }

    pub fn draw_levels(&self, pen: &mut Pen, window: &Window) -> Vec<(f64, &str)> {
        let (rect, mut drawn) = (window.rect(), Vec::<(f64, &str)>::new());
        // With many runs, their levels would hide the curves.
        let each = if self.layers.len() > 2 { 0 } else { usize::MAX };
        for layer in &self.layers {
            for level in layer.plot.levels.iter().take(each) {
                let y = window.y.pixel(level.value * layer.factor);
                if rect.holds([rect.left, y]) && drawn.iter().all(|other| (other.0 - y).abs() > 0.5)
                {
                    let color = if self.layers.len() > 1 {
                        pen.theme.run(layer.run)
                    } else {
                        pen.theme.muted
                    };
                    pen.horizontal(y, [rect.left, rect.right], faded(color, 0.55));
                    drawn.push((y, &level.label));
                }
            }
        }
        drawn
    }
}

/// A grid of squares with this side, in a window whose axes have one scale.
pub(super) fn draw_squares(pen: &mut Pen, window: &Window, side: f64) {
    let (rect, theme) = (window.rect(), pen.theme);
    for x in window.x.ticks(side) {
        pen.vertical(window.x.pixel(x), [rect.top, rect.bottom], theme.grid);
    }
    for y in window.y.ticks(side) {
        pen.horizontal(window.y.pixel(y), [rect.left, rect.right], theme.grid);
    }
}
