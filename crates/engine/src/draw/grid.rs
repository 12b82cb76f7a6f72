//! Grids for exported pictures, one under another for several runs.

use super::geometry::Rect;
use super::legend::Legend;
use super::pen::{BOLD, Font, PLAIN, Pen, SMALL};
use super::theme::faded;
use crate::ChartReport;
use crate::outcome::{Grid, GridCell, Panel};

const HEADING_HEIGHT: f64 = 28.0;
const PADDING: f64 = 7.0;
const WIDEST_COLUMN: f64 = 170.0;
/// As on a page.
const MOST_SHADE: f64 = 0.42;
const VALUE: Font = Font { size: 13.0, ..BOLD };

fn grids(report: &ChartReport) -> Vec<(usize, &Grid)> {
    let mut grids = Vec::new();
    for (index, run) in report.shown() {
        if let Panel::Grid(grid) = &run.outcome.panels[0] {
            grids.push((index, grid));
        }
    }
    grids
}

/// Rows are as low as their cells allow; those that can be edited look it.
fn row_height(grid: &Grid, cells: &[GridCell]) -> f64 {
    match (grid.edits, cells.iter().any(|cell| !cell.detail.is_empty())) {
        (Some(_), _) => 48.0,
        (None, true) => 38.0,
        (None, false) => 25.0,
    }
}

/// What each column needs, with any spare width shared out.
fn column_widths(grid: &Grid, width: f64) -> Vec<f64> {
    let mut widths: Vec<f64> = grid.headings.iter().map(|heading| BOLD.width(heading)).collect();
    widths[0] = if grid.about.is_empty() { 0.0 } else { widths[0] };
    for (heading, cells) in &grid.rows {
        widths[0] = widths[0].max(PLAIN.width(heading));
        for (width, cell) in widths[1..].iter_mut().zip(cells) {
            *width = width.max(VALUE.width(&cell.text)).max(SMALL.width(&cell.detail));
        }
    }
    widths.iter_mut().for_each(|width| *width = width.min(WIDEST_COLUMN) + 2.0 * PADDING);
    let spare = (width - widths.iter().sum::<f64>()).max(0.0) / widths.len() as f64;
    widths.iter().map(|width| width + spare).collect()
}

/// It can be wider than asked.
pub(super) fn size(report: &ChartReport, width: f64) -> [f64; 2] {
    let legend = legend(report, width).height;
    let titles = if report.runs.len() > 1 { 2.0 } else { 1.0 };
    let size = grids(report).iter().fold([width, 2.0 + legend], |[widest, height], (_, grid)| {
        let rows: f64 = grid.rows.iter().map(|row| row_height(grid, &row.1)).sum();
        let own_width = (column_widths(grid, width).iter().sum::<f64>() - 0.01).max(width);
        [widest.max(own_width), height + titles * HEADING_HEIGHT + rows]
    });
    size.map(f64::ceil)
}

fn draw_cell(pen: &mut Pen, cell: &GridCell, rect: Rect, editable: bool) {
    let theme = pen.theme;
    match cell.tone {
        Some(tone) => pen.rect(rect.grown(-2.0), faded(theme.tone(tone, 0), 0.22)),
        None if editable => pen.rect(rect.grown(-2.0), faded(theme.grid, 0.55)),
        None => pen.rect(rect.grown(-0.5), faded(theme.run(0), MOST_SHADE * cell.shade)),
    }
    let [x, y] = [(rect.left + rect.right) / 2.0, (rect.top + rect.bottom) / 2.0];
    let (lift, room) = (if cell.detail.is_empty() { 0.0 } else { 7.5 }, rect.width() - PADDING);
    pen.text(&VALUE.cut(&cell.text, room), [x, y - lift], VALUE.centred(), theme.ink);
    pen.text(&SMALL.cut(&cell.detail, room), [x, y + lift + 1.0], SMALL.centred(), theme.muted);
}

pub(super) fn draw(pen: &mut Pen, report: &ChartReport, top: f64, width: f64) {
    let area = legend(report, width).draw_above(pen, top, size(report, width));
    let (theme, mut y) = (pen.theme, area.top);
    for (run, grid) in grids(report) {
        if report.runs.len() > 1 {
            pen.text(
                &BOLD.cut(&report.runs[run].label, area.width()),
                [4.0, y + 18.0],
                BOLD,
                theme.run(run),
            );
            y += HEADING_HEIGHT;
        }
        let (widths, middle) = (column_widths(grid, area.width()), y + HEADING_HEIGHT / 2.0);
        if SMALL.width(&grid.headings[0]) < widths[0] {
            pen.text(&grid.headings[0], [4.0, middle], SMALL, theme.muted);
        }
        let mut x = widths[0];
        for (heading, width) in grid.headings.iter().zip(&widths).skip(1) {
            pen.text(
                &BOLD.cut(heading, width - PADDING),
                [x + width / 2.0, middle],
                BOLD.centred(),
                theme.ink,
            );
            x += width;
        }
        y += HEADING_HEIGHT;
        for (heading, cells) in &grid.rows {
            let (height, mut x) = (row_height(grid, cells), widths[0]);
            if grid.edits.is_none() {
                pen.horizontal(y, [area.left, area.right], theme.grid);
            }
            pen.text(
                &PLAIN.cut(heading, widths[0] - PADDING),
                [4.0, y + height / 2.0],
                PLAIN,
                theme.ink,
            );
            for (cell, width) in cells.iter().zip(&widths[1..]) {
                draw_cell(pen, cell, Rect::at([x, y], *width, height), grid.edits.is_some());
                x += width;
            }
            y += height;
        }
    }
}

fn legend(report: &ChartReport, width: f64) -> Legend {
    Legend::new(report, &super::Viewport { width, ..Default::default() })
}
