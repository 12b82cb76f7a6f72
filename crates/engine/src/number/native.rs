//! Rust's conversions between floats and text. `host.rs` stands in for them in a browser.

pub(super) fn nearest_float(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// The fewest digits that read back as the value. Use it for `{}`, which weighs on an embed.
pub fn digits(value: f64) -> String {
    value.to_string()
}

pub(super) fn with_decimals(value: f64, decimals: usize) -> String {
    format!("{value:.decimals$}")
}
