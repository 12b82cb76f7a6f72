//! JavaScript's conversions between floats and text, which save a module 9 KB of code.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn js_string(value: f64) -> String;

    #[wasm_bindgen(js_namespace = ["Number", "prototype", "toFixed"], js_name = call)]
    fn to_fixed(value: f64, decimals: usize) -> String;
}

/// JavaScript reads these characters as Rust does.
pub(super) fn nearest_float(text: &str) -> Option<f64> {
    let is_decimal = |byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E');
    let number = JsValue::from_str(text).unchecked_into_f64();
    (!text.is_empty() && text.bytes().all(is_decimal)).then_some(number)
}

/// As Rust's, without an exponent. Where two spellings of 17 digits are equally near, it may be the
/// other one.
pub fn digits(value: f64) -> String {
    let text = js_string(value);
    let Some((mantissa, exponent)) = text.split_once('e') else { return text };
    let figures: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    let places = exponent[1..].parse::<usize>().unwrap_or_default();
    let sign = if value < 0.0 { "-" } else { "" };
    match exponent.starts_with('-') {
        true => format!("{sign}0.{figures:0>0$}", places + figures.len() - 1),
        false => format!("{sign}{figures:0<0$}", places + 1),
    }
}

/// As Rust's, which rounds a tie to the even digit. `toFixed` rounds it up.
pub(super) fn with_decimals(value: f64, decimals: usize) -> String {
    let halves = value.abs() * (2_u64 << decimals) as f64;
    let is_tie = halves < 9e15 && halves == halves.trunc() && halves as u64 % 2 == 1;
    if is_tie {
        let text = to_fixed(value, decimals + 1);
        let down = text[..text.len() - 1].trim_end_matches('.');
        if down.ends_with(['0', '2', '4', '6', '8']) {
            return down.into();
        }
    }
    to_fixed(value, decimals)
}
