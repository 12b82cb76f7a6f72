//! An object of a plain level string, as text to change.

use crate::prelude::*;
use tickplot_engine::number::without_float_error;

pub const ID: &str = "1";
pub const X: &str = "2";
pub const Y: &str = "3";
pub const FLIPPED: &str = "4";
pub const ROTATION: &str = "6";

/// Its keys and values. Those that we do not know stay as they are.
#[derive(Default)]
pub struct Record(Vec<(String, String)>);

impl Record {
    pub fn read(text: &str) -> Self {
        let parts: Vec<&str> = text.split(',').map(str::trim).collect();
        Self(parts.chunks_exact(2).map(|pair| (pair[0].into(), pair[1].into())).collect())
    }

    /// A key that is missing is 0.
    pub fn get(&self, key: &str) -> f64 {
        let value = self.0.iter().rfind(|pair| pair.0 == key);
        value.and_then(|pair| pair.1.parse().ok()).unwrap_or(0.0)
    }

    pub fn set(&mut self, key: &str, value: f64) {
        self.0.retain(|pair| pair.0 != key);
        if value != 0.0 {
            self.0.push((key.into(), digits(without_float_error(value))));
        }
    }

    pub fn spell(&self) -> String {
        let pairs: Vec<String> =
            self.0.iter().map(|(key, value)| format!("{key},{value}")).collect();
        pairs.join(",")
    }
}
