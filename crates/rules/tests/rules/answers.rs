use tickplot_rules::{Found, Program};

use crate::program;

/// `x` is 0, 1, 2, 3, 4 and `y` is 0, 3, 4, 3, 0.
fn arc(answers: &str) -> Program {
    program(&format!(
        "rate 2\nslider a = 10\nkey k = 2..3\nstate x = 0\nstate y = 0\n\
         each tick {{ x += 1; y = x * (4 - x) }}\nanswer gone = first(x, y < 0)\n{answers}"
    ))
}

fn found(answers: &str) -> Option<Found> {
    let program = arc(answers);
    let settings = program.defaults();
    program.answer(&settings, &program.run(&settings, 4).unwrap()).pop().unwrap()
}

fn check(cases: &[(&str, Option<f64>)]) {
    for (value, expected) in cases {
        assert_eq!(found(&format!("answer it = {value}")).map(|it| it.value), *expected, "{value}");
    }
}

#[test]
fn states_keys_and_the_clock_have_their_last_rows_values() {
    check(&[("x * a", Some(40.0)), ("tick", Some(4.0)), ("time", Some(2.0)), ("k", Some(0.0))]);
    check(&[("released(k)", Some(1.0)), ("first(x, k) + x + k", Some(6.0))]);
}

#[test]
fn searches_range_over_every_row() {
    check(&[
        ("highest(y)", Some(4.0)),
        ("lowest(x)", Some(0.0)),
        ("highest(-tick - 1)", Some(-1.0)),
    ]);
    check(&[("first(time, y == 3)", Some(0.5)), ("first(tick, pressed(k))", Some(2.0))]);
    check(&[("highest(k) + first(tick, released(k))", Some(5.0)), ("first(7, 1)", Some(7.0))]);
}

#[test]
fn searches_nest() {
    check(&[("first(x, y == highest(y))", Some(2.0)), ("highest(y - lowest(y - x))", Some(8.0))]);
}

#[test]
fn an_answer_is_absent_if_it_is_not_finite_or_needs_an_absent_one() {
    check(&[("gone", None), ("1 / y", None), ("gone > 1", None), ("gone ? 1 : 2", None)]);
    check(&[("highest(x + gone)", None), ("first(x, x > gone)", None), ("highest(y / x)", None)]);
    check(&[("x ? 5 : gone", Some(5.0)), ("x || gone", Some(1.0)), ("lowest(1 / x)", Some(0.25))]);
}

#[test]
fn an_answer_that_is_one_search_has_its_row() {
    let place = |answers| found(answers).map(|it| (it.row, it.state)).unwrap();
    assert_eq!(place("answer it = highest(y)"), (Some(2), Some(1)));
    assert_eq!(place("answer it = (lowest(y))"), (Some(0), Some(1)));
    assert_eq!(place("answer it = first(tick, y == highest(y) - 1)"), (Some(1), None));
    assert_eq!(place("answer it = highest(y) + 1"), (None, None));
    assert_eq!(place("answer peak = highest(y)\nanswer it = peak"), (None, None));
}

#[test]
fn an_answer_says_what_it_reads() {
    let program = arc(
        "answer b = a * rate\nanswer c = time\nanswer d = c + gone\nanswer e = highest(x + k)\n\
         answer f = pressed(k)\nanswer g = first(x, tick == c)",
    );
    let reads: Vec<_> =
        program.answers.iter().map(|it| (it.reads_last_row, it.reads_rows)).collect();
    let (neither, last, rows, both) = ((false, false), (true, false), (false, true), (true, true));
    assert_eq!(reads, [rows, neither, last, both, rows, last, both]);
}
