//! A figure that stands alone: with its title, its answers, its credit and its link.

use super::geometry::Rect;
use super::pen::{BOLD, Font, PLAIN, Pen, SMALL};
use super::{Figure, Viewport, grid};
use crate::ChartReport;

const WIDTH: f64 = 800.0;
const MARGIN: f64 = 18.0;
const TITLE: Font = Font { size: 19.0, ..BOLD };
const ANSWERS: Font = Font { size: 13.0, ..PLAIN };

/// A line of text, and whether it is in ink rather than grey.
type Line = (String, Font, bool);

pub(crate) struct Poster<'a> {
    report: &'a ChartReport,
    /// None for a grid.
    figure: Option<Figure<'a>>,
    figure_size: [f64; 2],
    above: Vec<Line>,
    below: Vec<Line>,
}

/// Breaks a text into at most `most` lines, at spaces where it has them.
fn wrap(lines: &mut Vec<Line>, mut text: &str, (font, inked): (Font, bool), most: usize) {
    let width = WIDTH - 8.0;
    for _ in 1..most {
        let Some((end, _)) = text.char_indices().nth(font.fitting(text, width)) else { break };
        let end = text[..end].rfind(' ').filter(|space| *space > 0).unwrap_or(end);
        lines.push((text[..end].into(), font, inked));
        text = text[end..].trim_start();
    }
    if !text.is_empty() {
        lines.push((font.cut(text, width), font, inked));
    }
}

fn height(lines: &[Line]) -> f64 {
    lines.iter().map(|line| line.1.size * 1.55).sum::<f64>() + 10.0
}

impl<'a> Poster<'a> {
    pub fn new(report: &'a ChartReport, address: &str) -> Self {
        let (mut above, mut below) = (Vec::new(), Vec::new());
        // A user's own game is named by its title.
        let chart = &report.link.chart;
        let game = chart.source().is_none().then(|| chart.game().name.to_string());
        wrap(&mut above, report.title(), (TITLE, true), 3);
        wrap(
            &mut above,
            &[game.as_slice(), &report.settings()[..]].concat().join(" · "),
            (PLAIN, false),
            2,
        );
        for line in report.answers_in_words() {
            wrap(&mut above, &line, (ANSWERS, true), 2);
        }
        if let Some(grid) = report.first_shown().outcome.panels[0].as_grid() {
            wrap(&mut above, &grid.about, (BOLD, true), 1);
        }
        for note in report.notes().iter().take(4) {
            wrap(&mut below, note, (PLAIN, true), 2);
        }
        let credit = format!("{} · {address}", report.credit());
        match SMALL.width(&credit) < WIDTH - 8.0 {
            true => wrap(&mut below, credit.trim_end_matches([' ', '·']), (SMALL, false), 1),
            false => {
                wrap(&mut below, &report.credit(), (SMALL, false), 1);
                wrap(&mut below, address, (SMALL, false), 6);
            }
        }
        let figure = Figure::new(
            report,
            Viewport {
                width: WIDTH,
                height: 444.0 + super::extra_height(report),
                ..Viewport::default()
            },
        );
        let figure_size = figure.as_ref().map_or_else(|| grid::size(report, WIDTH), |it| it.size);
        Self { report, figure, figure_size, above, below }
    }

    /// With no words around the figure.
    pub fn bare(report: &'a ChartReport, [width, height]: [f64; 2]) -> Self {
        let height = height - 1.5 * MARGIN;
        let figure = Figure::new(report, Viewport { width, height, ..Viewport::default() });
        let figure_size = figure.as_ref().map_or_else(|| grid::size(report, width), |it| it.size);
        Self { report, figure, figure_size, above: Vec::new(), below: Vec::new() }
    }

    /// Width and height with the margins. The drawing starts at (-margin, 0).
    pub fn size(&self) -> ([f64; 2], f64) {
        let [width, inner] = self.figure_size;
        (
            [
                width + 2.0 * MARGIN,
                (height(&self.above) + inner + height(&self.below) + 1.5 * MARGIN).ceil(),
            ],
            MARGIN,
        )
    }

    pub fn draw(&self, pen: &mut Pen) {
        let ([width, full_height], theme) = (self.size().0, pen.theme);
        pen.rect(Rect::at([-MARGIN - 1.0, 0.0], width + 2.0, full_height), theme.paper);
        let figure_top = (MARGIN * 0.75 + height(&self.above)).round();
        match &self.figure {
            Some(figure) => _ = figure.draw(pen, figure_top, &[]),
            None => grid::draw(pen, self.report, figure_top, self.figure_size[0].min(WIDTH)),
        }
        for (lines, mut y) in
            [(&self.above, MARGIN * 0.75), (&self.below, figure_top + self.figure_size[1] + 10.0)]
        {
            for (text, font, inked) in lines {
                pen.text(
                    text,
                    [4.0, y + font.size * 0.78],
                    *font,
                    if *inked { theme.ink } else { theme.muted },
                );
                y += font.size * 1.55;
            }
        }
    }
}
