//! Places in a column of numbers.

/// The index of the first largest value; gaps (NaN) are passed over.
pub fn highest(values: &[f64]) -> Option<usize> {
    first_extreme(values, 1.0)
}

/// The index of the first smallest value; gaps (NaN) are passed over.
pub fn lowest(values: &[f64]) -> Option<usize> {
    first_extreme(values, -1.0)
}

fn first_extreme(values: &[f64], sign: f64) -> Option<usize> {
    let (mut best, mut record) = (None, f64::NEG_INFINITY);
    for (index, value) in values.iter().enumerate() {
        if value * sign > record {
            (best, record) = (Some(index), value * sign);
        }
    }
    best
}

/// The index of the value nearest to `target`, in values that rise.
pub fn nearest(values: &[f64], target: f64) -> usize {
    let after = values.partition_point(|value| *value < target).min(values.len().saturating_sub(1));
    match after.checked_sub(1) {
        Some(before) if target - values[before] <= values[after] - target => before,
        _ => after,
    }
}
