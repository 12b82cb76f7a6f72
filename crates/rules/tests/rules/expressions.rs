use std::f64::consts::PI;

use crate::{declaring, run};

/// Checks each value's bits, both before the first tick and in a tick.
fn check(cases: &[(&str, f64)]) {
    for (expression, expected) in cases {
        let before = run(&declaring(&format!("state y = {expression}")), 0).columns[1][0];
        let within =
            run(&format!("state y = 7\neach tick {{ y = {expression} }}"), 1).columns[0][1];
        assert_eq!([before, within].map(f64::to_bits), [expected.to_bits(); 2], "{expression}");
    }
}

#[test]
fn numbers_are_written_as_in_games_code() {
    check(&[
        ("12", 12.0),
        ("0.42", 0.42),
        (".5", 0.5),
        ("5.", 5.0),
        ("1e-3", 0.001),
        ("1E+3", 1e3),
    ]);
    check(&[("0x1E", 30.0), ("0x1f", 31.0), ("pi", PI), ("true", 1.0), ("FALSE", 0.0)]);
    check(&[("0.98f", 0.9800000190734863), ("0.005d", 0.005), ("2F", 2.0), ("1e−3", 0.001)]);
    check(&[("0.1f * 3", 0.10000000149011612 * 3.0), ("f32(0.1)", 0.10000000149011612)]);
    // Just over halfway between two 32-bit floats, and exactly halfway once it is 64-bit.
    check(&[("16777217.0000000001f", 16777218.0)]);
}

#[test]
fn operators_bind_in_the_stated_order() {
    check(&[("1 || 0 ? 2 : 3", 2.0), ("0 ? 1 : 0 ? 2 : 3", 3.0), ("1 ? 0 ? 4 : 5 : 6", 5.0)]);
    check(&[("1 || 0 && 0", 1.0), ("not 0 && 0", 0.0), ("not 1 == 2", 1.0), ("!1 == 2", 0.0)]);
    check(&[("0 == 1 < 0", 1.0), ("3 < 1 + 3", 1.0), ("1 + 2 * 3", 7.0), ("7 - 2 - 1", 4.0)]);
    check(&[("8 / 4 / 2", 1.0), ("2 * 7 % 4", 2.0), ("!0 * 5", 5.0), ("1 - -+1", 2.0)]);
    check(&[("-2^2", -4.0), ("2^-1", 0.5), ("2^3^2", 512.0), ("2 ** 3 * 2", 16.0)]);
}

#[test]
fn truth_is_one_or_zero_and_all_but_zero_is_true() {
    check(&[("5 && -3", 1.0), ("0 || 0.1", 1.0), ("!7", 0.0), ("!-0", 1.0), ("0/0 ? 1 : 2", 1.0)]);
    check(&[("2 > 1", 1.0), ("2 >= 3", 0.0), ("2 <= 2", 1.0), ("2 != 2", 0.0), ("0/0 >= 0", 0.0)]);
}

#[test]
fn a_side_that_is_not_needed_does_no_harm() {
    check(&[("1 ? 2 : 1/0", 2.0), ("0 && 0/0", 0.0), ("1 || 0/0", 1.0), ("min(1/0, 3)", 3.0)]);
}

#[test]
fn nothing_is_reordered_or_fused() {
    check(&[("0.1 + 0.2 + 0.3", 0.6000000000000001), ("0.1 + (0.2 + 0.3)", 0.6)]);
    check(&[("0.1 * 10 - 1", 0.0), ("1 - 0.1 * 10", 0.0)]);
}

#[test]
fn functions_keep_their_edge_cases() {
    check(&[("-7 % 3", -1.0), ("7 % -3", 1.0), ("-6 % 3", -0.0), ("5.5 % 2", 1.5)]);
    check(&[("sign(0)", 0.0), ("sign(-0)", -0.0), ("sign(-3)", -1.0), ("abs(-0)", 0.0)]);
    check(&[("round(2.5)", 3.0), ("round(-2.5)", -3.0), ("round(0.49999999999999994)", 0.0)]);
    check(&[("floor(-1.5)", -2.0), ("ceil(-0.5)", -0.0), ("trunc(-1.5)", -1.0), ("sqrt(9)", 3.0)]);
    check(&[
        ("min(0, -0)", -0.0),
        ("max(-0, 0)", 0.0),
        ("min(3, 1, 2)", 1.0),
        ("max(1,2,4,3)", 4.0),
    ]);
    check(&[("atan2(1, 0)", PI / 2.0), ("hypot(3, 4)", 5.0), ("pow(2, 10)", 1024.0)]);
    check(&[("clamp(5, 0, 3)", 3.0), ("clamp(-5, 0, 3)", 0.0), ("clamp(2, 0, 3)", 2.0)]);
    check(&[("approach(0, 5, 2)", 2.0), ("approach(4, 5, 2)", 5.0), ("approach(9, 5, 3)", 6.0)]);
    check(&[("approach(6, 5, 3)", 5.0), ("approach(5, 5, 3)", 5.0)]);
}

#[test]
fn pasted_symbols_mean_what_they_look_like() {
    check(&[("2 × 3 · 4 ÷ 8 − 1", 2.0), ("1 ≤ 1 and 2 ≥ 3 or 1 ≠ 2", 1.0)]);
    check(&[("Math.abs(-2) + math.MAX(1, 2)", 4.0)]);
}

#[test]
fn an_expression_goes_on_over_lines_inside_parentheses() {
    check(&[("(1 + # one\n\n 2\n * 3\n)", 7.0), ("max(\n1,\n2\n)", 2.0)]);
}
