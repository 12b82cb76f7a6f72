//! A chart that stays open while its link changes: what an interactive front end holds.

mod course;
mod edit;
mod panels;
mod play;
mod points;
mod state;

pub use course::CourseState;
pub use panels::Settings;
pub use play::{Phase, Play, PlayControl};
pub use points::PlacingFields;
pub use state::{ControlState, RunState, State};

use crate::chart::Catalogue;
use crate::draw::Layout;
use crate::link::{Draft, Link};
use crate::series::nearest;
use crate::{ChartReport, Error, Result, Work};

pub struct Session {
    catalogue: &'static Catalogue,
    /// Runs a link, unless it is one that this session cannot show.
    start: fn(Link) -> Option<Result<ChartReport>>,
    /// The link as it was given, mistakes and all.
    draft: Option<Draft>,
    /// The same without its mistakes, so that the controls can still show the rest.
    repaired: Option<Link>,
    error: Option<Error>,
    /// The last link of this chart that worked.
    report: Option<ChartReport>,
    /// Whoever draws the report keeps this up to date.
    pub layout: Layout,
}

/// Drops entries until what is left checks.
fn repair(draft: &Draft) -> Link {
    /// Each costs a check of the whole link. Past this, the controls show their defaults.
    const MOST_MISTAKES: usize = 64;
    let mut draft = draft.clone();
    for _ in 0..=MOST_MISTAKES {
        match Link::check(&draft) {
            Ok(link) => return link,
            Err(error) => draft.set(&error.param, error.run, None),
        }
    }
    Link::of(draft.chart)
}

impl Session {
    pub fn new(catalogue: &'static Catalogue) -> Self {
        Self::starting(catalogue, |link| Some(ChartReport::start(link)))
    }

    /// One that takes a link that is not [plain](Link::is_plain) as it takes an unknown chart.
    pub fn plain(catalogue: &'static Catalogue) -> Self {
        Self::starting(catalogue, |link| link.is_plain().then(|| ChartReport::start_plain(link)))
    }

    /// The same, and it takes a long run in steps.
    pub fn stepping(catalogue: &'static Catalogue) -> Self {
        Self::starting(catalogue, |link| link.is_plain().then(|| ChartReport::start_stepping(link)))
    }

    fn starting(
        catalogue: &'static Catalogue,
        start: fn(Link) -> Option<Result<ChartReport>>,
    ) -> Self {
        Self {
            catalogue,
            start,
            draft: None,
            repaired: None,
            error: None,
            report: None,
            layout: Layout::default(),
        }
    }

    /// Shows another link. With `hold_axes`, the axes stay while the curves still fit them.
    pub fn open(&mut self, text: &str, hold_axes: bool) {
        let before = self.report.as_ref().map(|it| (it.link.chart.id(), it.link.options.axes()));
        self.error = self.try_open(text).err();
        let chart = self.draft.as_ref().map(|draft| draft.chart.id());
        if self.report.as_ref().is_some_and(|report| Some(report.link.chart.id()) != chart) {
            self.report = None;
        }
        let after = self.report.as_ref().map(|it| (it.link.chart.id(), it.link.options.axes()));
        if !hold_axes || before != after {
            self.layout = Layout::default();
        }
    }

    fn try_open(&mut self, text: &str) -> Result<()> {
        (self.draft, self.repaired) = (None, None);
        let mut draft = Draft::parse(text, self.catalogue)?;
        let checked = Link::check(&draft);
        if checked.is_ok() {
            draft.close_gaps();
        }
        let stand_in =
            checked.as_ref().err().and_then(|error| self.with_last_source(&draft, error));
        let link = checked.clone().unwrap_or_else(|_| repair(stand_in.as_ref().unwrap_or(&draft)));
        (self.draft, self.repaired) = (Some(draft), Some(link.clone()));
        if checked.is_ok() || stand_in.is_some() {
            match (self.start)(link) {
                Some(Ok(report)) => self.report = Some(report),
                Some(Err(error)) => return Err(checked.err().unwrap_or(error)),
                None => (self.draft, self.repaired) = (None, None),
            }
        }
        checked.map(drop)
    }

    /// While its source has a mistake, a link is shown with the last source that worked, so that
    /// its sliders still move the chart.
    fn with_last_source(&self, draft: &Draft, error: &Error) -> Option<Draft> {
        let source = draft.chart.source().filter(|source| source.name == error.param)?;
        let last = self.report.as_ref().filter(|it| it.link.chart.id() == draft.chart.id())?;
        Some((source.in_place)(source, draft, &last.link))
    }

    /// Does a step of a sweep or of a long run, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        let Some(report) = self.report.as_mut().filter(|_| self.error.is_none()) else {
            return false;
        };
        report.work().unwrap_or_else(|error| {
            self.error = Some(error);
            false
        })
    }

    /// Draws another link of this chart, while the controls and their edits stay with the open one.
    fn show_live(&mut self, mut link: Link) -> Result<&ChartReport> {
        // They are of another run.
        link.options.measured = None;
        Ok(self.report.insert(ChartReport::start(link)?))
    }

    /// What is drawn: this link's report or, while it has a mistake, the last one that worked.
    pub fn report(&self) -> Option<&ChartReport> {
        self.report.as_ref()
    }

    /// This link's own report, unless it has a mistake.
    pub fn checked_report(&self) -> Result<&ChartReport> {
        self.report.as_ref().filter(|_| self.error.is_none()).ok_or_else(|| self.problem())
    }

    /// The canonical link or, while it has a mistake, the spelling that keeps the mistake.
    pub fn spelled(&self) -> Option<String> {
        match (&self.repaired, &self.error) {
            (Some(link), None) => Some(link.to_string()),
            _ => self.draft.as_ref().map(Draft::tidy),
        }
    }

    /// The link as it was given.
    pub fn draft(&self) -> Result<&Draft> {
        self.draft.as_ref().ok_or_else(|| self.problem())
    }

    /// The link without its mistakes.
    pub fn link(&self) -> Result<&Link> {
        self.repaired.as_ref().ok_or_else(|| self.problem())
    }

    fn problem(&self) -> Error {
        self.error.clone().unwrap_or_else(|| Error::new("No chart is open."))
    }

    /// The cursor for a pointer at these pixels of the last picture.
    pub fn cursor_at(&self, [x, y]: [f64; 2]) -> Option<usize> {
        let (outcome, windows) = (&self.report.as_ref()?.longest().outcome, &self.layout.windows);
        let panel = self.layout.panel_at([x, y]);
        let (window, plot) = (windows.get(panel)?, outcome.panels.get(panel)?.as_plot()?);
        let (xs, ys) = (outcome.numbers(&plot.x), outcome.numbers(&plot.y));
        let [left, right] = window.x.pixels;
        if !plot.goes_by_clock() || (!plot.is_path() && xs.is_sorted_by(|a, b| a < b)) {
            return Some(nearest(xs, window.x.value(x.max(left).min(right))));
        }
        let apart = |(along, up): (&f64, &f64)| {
            let [at_x, at_y] = window.pixel([*along, *up]);
            (at_x - x) * (at_x - x) + (at_y - y) * (at_y - y)
        };
        crate::series::lowest(&xs.iter().zip(ys).map(apart).collect::<Vec<_>>())
    }

    /// The pixel column of a cursor in the top panel of the last picture.
    pub fn cursor_pixel(&self, cursor: usize) -> Option<f64> {
        let outcome = &self.report.as_ref()?.longest().outcome;
        Some(
            self.layout
                .windows
                .first()?
                .x
                .pixel(*outcome.numbers(&outcome.main_plot()?.x).get(cursor)?),
        )
    }
}
