use crate::report::{SheetStyle, find_keys};
use crate::{ChartReport, Error, Result};

/// The part of a report that goes into a table. The default is what its link says.
#[derive(Default, serde::Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TableOptions {
    /// The keys of the columns, in order.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub columns: Option<Vec<String>>,
    /// Takes the first row and every nth after it.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub every: Option<usize>,
    /// Gives just the answers, as for an infobox.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub answers: Option<bool>,
    /// False gives the columns' own units, such as du/tick, in place of the picture's. CSV always does.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub picture_units: Option<bool>,
    /// The most decimals. CSV has them all.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub decimals: Option<usize>,
    /// Makes one row of neighbours with the same values, with a range as its key. Not in CSV.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub merge: Option<bool>,
    /// In wikitext, links the name of each tank, weapon or unit to its article.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub link_names: Option<bool>,
}

impl TableOptions {
    /// These over what the link says.
    pub(super) fn style(&self, report: &ChartReport) -> Result<SheetStyle> {
        let mut style = SheetStyle::of(report);
        if let Some(asked) = &self.columns {
            let keys: Vec<&str> =
                report.runs[0].outcome.columns.iter().map(|it| &*it.key).collect();
            style.columns = find_keys("columns", asked, &keys)?;
        }
        style.every = self.every.unwrap_or(1);
        style.in_picture_units = self.picture_units != Some(false);
        style.merges_rows = self.merge.unwrap_or(style.merges_rows);
        style.decimals = self.decimals;
        match () {
            () if style.every == 0 => {
                Err(Error::param("every", "must be a whole number from 1 up."))
            }
            () if style.every > 1 && style.merges_rows => Err(Error::param(
                "every",
                "must be 1 to merge rows: a range would cover rows that are left out.",
            )),
            () if style.decimals > Some(9) => {
                Err(Error::param("decimals", "must be a whole number from 0 to 9."))
            }
            () if style.columns.is_empty() => {
                Err(Error::param("columns", "needs at least one column."))
            }
            () => Ok(style),
        }
    }
}
