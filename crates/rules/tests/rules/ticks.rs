use tickplot_rules::{Hold, Setting};

use crate::{declaring, program, run, ticking};

/// The state `x` after each of four ticks.
fn xs(statements: &str) -> Vec<f64> {
    run(&ticking(statements), 4).columns[0][1..].to_vec()
}

#[test]
fn a_state_is_assigned_in_five_ways() {
    assert_eq!(xs("x = 3; x += 5; x -= 1 + 1; x *= 1 + 2; x /= 2 * 2"), [4.5; 4]);
    assert_eq!(xs("x = x ? x * 2 + x : 1"), [1.0, 3.0, 9.0, 27.0]);
}

#[test]
fn a_let_can_be_assigned_and_lasts_to_the_end_of_its_block() {
    assert_eq!(xs("let t = 1; t += x; x = t"), [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(
        xs("{ let t = 1; x = t } if (a) { let t = 2; x += t }; let t = 4; x += t"),
        [7.0; 4]
    );
}

#[test]
fn lines_may_break_around_an_if() {
    for statement in [
        "if (tick == 1) x = 1 else x = 2",
        "if (tick == 1) x = 1; else x = 2",
        "if (tick == 1)\n x = 1;\n\n # or\n else\n x = 2",
        "if (tick\n == 1)\n {\n x = 1\n }\n else\n {\n x = 2\n }",
        "if (tick == 1) { x = 1 }; else\n if (0) {} else { x = 2; }",
    ] {
        assert_eq!(xs(statement), [1.0, 2.0, 2.0, 2.0], "{statement}");
    }
    assert_eq!(run("state x = 0\neach tick\n{\nx += 1\n}", 1).columns, [[0.0, 1.0]]);
}

#[test]
fn an_else_belongs_to_the_nearest_if() {
    assert_eq!(xs("if (tick > 1) if (tick > 2) x = 3\nelse x = 2"), [0.0, 2.0, 3.0, 3.0]);
}

#[test]
fn stop_ends_the_tick_and_makes_its_row_the_last() {
    let text = ticking("x += 1; if (tick == 2) stop; y += 1");
    let stopped = run(&text, 9);
    assert_eq!(stopped.columns, [[0.0, 1.0, 2.0], [0.0, 1.0, 1.0]]);
    assert!(stopped.stopped && run(&text, 2).stopped && !run(&text, 1).stopped);
}

#[test]
fn long_runs_keep_every_row() {
    let counted = |last| (0..=last).map(f64::from).collect::<Vec<_>>();
    for ticks in [0, 511, 512, 513, 5000] {
        assert_eq!(run(&ticking("x += 1"), ticks).columns[0], counted(ticks));
        let stop = format!("x += 1; if (x > {ticks}) stop");
        assert_eq!(run(&ticking(&stop), 100_000).columns[0], counted(ticks + 1));
    }
}

#[test]
fn the_clock_is_zero_before_the_first_tick() {
    let text = "rate 4\nstate n = tick\nstate t = time\neach tick { n = tick; t = time }";
    assert_eq!(run(text, 2).columns, [[0.0, 1.0, 2.0], [0.0, 0.25, 0.5]]);
}

#[test]
fn a_key_is_pressed_and_released_on_the_tick_of_the_change() {
    assert_eq!(xs("x = jump"), [0.0, 1.0, 1.0, 0.0]);
    assert_eq!(xs("x = pressed(jump)"), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(xs("x = released(jump)"), [0.0, 0.0, 0.0, 1.0]);
    let always = "key k = 1..\nstate x = k\neach tick { x = k + pressed(k) }";
    assert_eq!(run(always, 2).columns, [[0.0, 2.0, 1.0]]);
}

#[test]
fn holds_may_overlap_touch_and_come_in_any_order() {
    let holds = [(7, Some(u32::MAX)), (3, Some(4)), (0, Some(2)), (2, Some(3)), (6, Some(1))];
    let key = Setting::Key(holds.map(|(from, to)| Hold { from, to }).to_vec());
    let run = program(&ticking("x = jump + pressed(jump)")).run(&[Setting::Number(1.0), key], 8);
    assert_eq!(run.unwrap().columns[0], [0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 2.0, 1.0]);
}

#[test]
fn a_machine_is_stepped_with_a_bit_for_each_key() {
    let program = program(
        "key left = 1..\nslider a = 10\nkey right = none\nstate x = 0\n\
         each tick { x += right * a - left; if (released(right)) stop }",
    );
    let mut machine = program.start(&program.defaults()).unwrap();
    assert_eq!(machine.states(), [0.0]);
    for (keys, goes_on, x) in [(1, true, -1.0), (2, true, 9.0), (1, false, 8.0), (2, false, 8.0)] {
        assert_eq!((machine.step(keys), machine.states()), (Ok(goes_on), &[x][..]));
    }
}

#[test]
fn a_value_that_is_not_finite_names_its_line_and_tick() {
    let failure = |text: String| {
        let program = program(&text);
        program.run(&program.defaults(), 9).unwrap_err().to_string()
    };
    for (text, start) in [
        (ticking("x = 1\n y = 1 / (3 - tick)\n y = 0"), "Line 7: On tick 3, y is infinite. Look"),
        (ticking("let Unused = ln(1 - 2 * tick)"), "Line 6: On tick 1, Unused is not a number."),
        (ticking("if (tick == 5) x = a / 0"), "Line 6: On tick 5, x is infinite."),
        (ticking("x = tick < 4 ? 1 : max(x, 0 / 0)"), "Line 6: On tick 4, x is not a number."),
        (declaring("let big = 1 / 0"), "Line 2: At tick 0, before the first tick, big is"),
        (declaring("state y = sqrt(-1)"), "Line 2: At tick 0, before the first tick, y is"),
    ] {
        let failure = failure(text);
        assert!(failure.starts_with(start), "{failure}");
    }
}

#[test]
fn branches_say_which_arms_ran() {
    let text = ticking("if (jump) { if (pressed(jump)) x = 1 } else if (x) stop\n else y += 1");
    let program = program(&text);
    let arms: Vec<_> = program.branches.iter().map(|it| &text[it.start..it.end]).collect();
    assert_eq!(arms, ["{ if (pressed(jump)) x = 1 }", "x = 1", "stop", "y += 1"]);
    for (tick, expected) in ["....", "...x", "xx..", "x...", "..x.", "...."].iter().enumerate() {
        let ran = program.branches_on(&program.defaults(), tick as u32);
        assert_eq!(ran, expected.chars().map(|it| it == 'x').collect::<Vec<_>>(), "tick {tick}");
    }
}

#[test]
fn operations_grow_with_the_work() {
    let cost = |statements: &str| program(&ticking(statements)).operations;
    assert!(cost(&"x += y\n".repeat(100)) >= 100);
    assert!(cost("x = y ^ x") > cost("x = y * x") + 10);
    let answer = |value| program(&declaring(&format!("answer a = {value}"))).operations;
    assert!(answer("highest(sin(x))") > answer("sin(x)") + 10);
}
