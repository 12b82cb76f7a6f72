use crate::number::{round_step, trimmed};

/// Maps a range of values to a range of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scale {
    pub values: [f64; 2],
    pub pixels: [f64; 2],
}

impl Scale {
    pub fn pixel(&self, value: f64) -> f64 {
        self.pixels[0] + (value - self.values[0]) / self.span() * (self.pixels[1] - self.pixels[0])
    }

    pub fn value(&self, pixel: f64) -> f64 {
        self.values[0] + (pixel - self.pixels[0]) / (self.pixels[1] - self.pixels[0]) * self.span()
    }

    pub fn span(&self) -> f64 {
        self.values[1] - self.values[0]
    }

    /// A round step that is at least this many pixels long.
    pub fn step(&self, pixels: f64) -> f64 {
        round_step(self.span() * pixels / (self.pixels[1] - self.pixels[0]).abs())
    }

    /// The multiples of a step that lie in the range.
    pub(super) fn ticks(&self, step: f64) -> Vec<f64> {
        let first = (self.values[0] / step - 1e-6).ceil();
        let ticks = (0..200).map(|index| (first + f64::from(index)) * step);
        ticks.take_while(|tick| *tick <= self.values[1] + step * 1e-6).collect()
    }
}

/// A tick's label, with as many decimals as its step needs.
pub(super) fn tick_label(value: f64, step: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let fits =
        |(size, _): &(f64, &str)| step >= (size / 10.0).max(5e3) && value != 0.0 && step < 1e16;
    let (size, suffix) = units.into_iter().find(fits).unwrap_or((1.0, ""));
    let (mut decimals, mut shifted) = (0, step / size);
    while shifted < 0.99 {
        (decimals, shifted) = (decimals + 1, shifted * 10.0);
    }
    let sign = if value < -step / 2.0 { "−" } else { "" };
    format!("{sign}{}{suffix}", trimmed(value.abs() / size, decimals))
}

/// The least and greatest of some values. NaN is passed over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent(pub [f64; 2]);

impl Extent {
    pub const NONE: Self = Self([f64::INFINITY, f64::NEG_INFINITY]);

    pub fn include(&mut self, value: f64) {
        if value < self.0[0] {
            self.0[0] = value;
        }
        if value > self.0[1] {
            self.0[1] = value;
        }
    }

    /// A range that is never empty, even if every value was the same or there were none.
    pub fn range(self) -> [f64; 2] {
        // So that the span stays finite.
        let [low, high] =
            self.0.map(|end| if end.is_finite() { end.clamp(-1e299, 1e299) } else { end });
        let size = low.abs().max(high.abs());
        match high - low {
            _ if low > high || size < 1e-12 => [0.0, 1.0],
            span if span > size * 1e-9 => [low, high],
            _ => [low - size / 10.0, high + size / 10.0],
        }
    }
}
