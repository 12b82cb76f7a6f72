//! A report as files and snippets for other places. Users' text stays text in each.

mod picture;
mod sheet;
mod snippets;

pub use picture::svg;
pub use sheet::{TableOptions, csv, markdown, wikitext};
pub use snippets::{Snippets, snippets};

/// The address of a link in the explorer at `site` or, with no site, the bare link.
pub fn address(link: &str, site: Option<&str>) -> String {
    site.map_or(link.into(), |site| format!("{}#{link}", site.split('#').next().unwrap_or(site)))
}
