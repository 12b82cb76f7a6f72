use tickplot_rules::{EXAMPLES, FIRST_EXAMPLE, Hold, InputKind, Panel, Program, compile};

use crate::{declaring, program, run};

fn input(line: &str) -> InputKind {
    program(&declaring(line)).inputs.remove(0).kind
}

#[test]
fn every_example_compiles_and_runs_with_its_title_and_credit() {
    assert_eq!(EXAMPLES.len(), 6);
    assert_eq!(EXAMPLES[0], ("Minecraft jump", FIRST_EXAMPLE));
    for (_, text) in EXAMPLES {
        let program = program(text);
        assert!(program.title.is_some() && program.credit.is_some());
        assert!(program.run(&program.defaults(), program.ticks).is_ok());
    }
}

#[test]
fn a_program_can_be_shared_between_threads() {
    fn is_shared<T: Send + Sync>() {}
    is_shared::<Program>();
}

#[test]
fn rate_and_ticks_have_defaults() {
    let plain = program(&declaring(""));
    assert_eq!((plain.rate, plain.ticks, plain.title, plain.credit), (60.0, 120, None, None));
    let full = program(&declaring("rate 59.94\nticks 200\ntitle \"Why? # not\"\ncredit “Me”"));
    assert_eq!((full.rate, full.ticks), (59.94, 200));
    assert_eq!(full.title.as_deref(), Some("Why? # not"));
    assert_eq!(full.credit.as_deref(), Some("Me"));
}

#[test]
fn lines_come_in_any_order() {
    let text = "state x = rate\neach tick { x += 1 }\nplot x\nslider late = 1\nrate 20";
    assert_eq!(run(text, 1).columns, [[20.0, 21.0]]);
}

#[test]
fn a_slider_may_have_a_range_and_a_step() {
    let slider = |value, range, step| InputKind::Slider { value, range, step };
    assert_eq!(input("slider a = -2"), slider(-2.0, None, None));
    assert_eq!(input("slider a = +2 step .5"), slider(2.0, None, Some(0.5)));
    assert_eq!(input("slider a = 0 from −1 to 1e1"), slider(0.0, Some([-1.0, 10.0]), None));
    assert_eq!(
        input("slider to = 3 from 3 to 0x10 step 1"),
        slider(3.0, Some([3.0, 16.0]), Some(1.0))
    );
}

#[test]
fn choices_switches_and_keys_are_read() {
    let options = vec![("grass".to_owned(), 0.6), ("not".to_owned(), -1.0)];
    assert_eq!(input("choice c = Grass: 0.6, not: -1"), InputKind::Choice(options));
    assert_eq!(input("switch s = ON"), InputKind::Switch(true));
    assert_eq!(input("switch s = off"), InputKind::Switch(false));
    assert_eq!(input("key k = none"), InputKind::Key(vec![]));
    let holds = [(1, Some(5)), (20, Some(20)), (30, None)].map(|(from, to)| Hold { from, to });
    assert_eq!(input("key k = 1..5,20, 30.. \"Jump\""), InputKind::Key(holds.to_vec()));
}

#[test]
fn inputs_are_numbers_in_the_rules() {
    let lines = "choice c = a: 3, b: 4\nswitch s = on\nswitch t = off\nslider d = 5\n\
                 let sum = c * 1000 + s * 100 + t * 10 + d\nstate y = sum";
    assert_eq!(run(&declaring(lines), 0).columns[1], [3105.0]);
}

#[test]
fn the_last_parenthesis_of_a_label_is_its_unit() {
    for (written, label, unit) in [
        ("", "Vy", ""),
        ("\"Speed\"", "Speed", ""),
        ("\"Speed (px/s)\"", "Speed", "px/s"),
        ("\"Speed (top) (px/s)\"", "Speed (top)", "px/s"),
        ("\"Drag (1/(px s))\"", "Drag", "1/(px s)"),
        ("\"Speed (px/s) at launch\"", "Speed at launch", "px/s"),
        ("\"Speed(px/s)\"", "Speed", "px/s"),
        ("\"f(x) value\"", "f(x) value", ""),
        ("\"(px)\"", "Vy", "px"),
        ("\"Smile :)\"", "Smile :)", ""),
        ("\"The “real” <b>speed</b>\"", "The “real” <b>speed</b>", ""),
        ("„Höhe (m)“", "Höhe", "m"),
    ] {
        let text = declaring(&format!("state Vy = 0 {written}"));
        let name = &program(&text).states[1];
        assert_eq!((&*name.name, &*name.label, &*name.unit), ("vy", label, unit));
        assert_eq!(&text[name.span.start..name.span.end], "Vy");
    }
}

#[test]
fn each_plotted_state_has_a_panel_and_the_first_three_do_by_default() {
    let panels =
        |lines| program(&declaring(&format!("state y=0\nstate z=0\nstate w=0\n{lines}"))).panels;
    let plot = |y, against| Panel::Plot { y, against };
    assert_eq!(panels(""), [plot(0, None), plot(1, None), plot(2, None)]);
    assert_eq!(panels("plot w, y \"Both\""), [plot(3, None), plot(1, None)]);
    assert_eq!(panels("plot y, z against x"), [plot(1, Some(0)), plot(2, Some(0))]);
    assert_eq!(panels("path z, x\nplot y"), [Panel::Path { x: 2, y: 0 }, plot(1, None)]);
    assert_eq!(program(&declaring("")).panels, [plot(0, None)]);
}

#[test]
fn names_have_letters_of_any_script_in_any_case() {
    let text = "STATE Höhe_2 = 1\nstate СКОРОСТЬ = 2\nstate 速度 = 3\nstate ऊर्जा = 4\nstate _ = 5\n\
                Each Tick { HÖHE_2 += скорость + 速度 + ऊर्जा + _ }";
    assert_eq!(run(text, 1).columns[0], [1.0, 15.0]);
    assert_eq!(program(text).states[1].name, "скорость");
}

#[test]
fn only_thirteen_words_cannot_be_names() {
    let taken = "if else let stop and or not true false pi tick time rate";
    for word in taken.split(' ') {
        assert!(compile(&declaring(&format!("let {word} = 1")), &[]).is_err(), "{word}");
    }
    let free = "step state max from to against plot key each on none first math for while var \
                double float then end elif mod log ticks title";
    for word in free.split_whitespace() {
        let tick = format!("if ({word}) {word} += max(({word}), 1)\n{word} = {word} * 2");
        let text =
            format!("state {word} = 2\neach tick {{\n{tick}\n}}\nplot {word} against {word}");
        assert_eq!(run(&text, 1).columns, [[2.0, 8.0]], "{word}");
    }
}

#[test]
fn the_callers_names_are_kept_only_from_inputs() {
    assert!(compile(&declaring("state zoom = 1"), &["zoom"]).is_ok());
    for line in ["slider Zoom = 1", "choice zoom = a: 1", "switch zoom = on", "key zoom = 1"] {
        assert!(compile(&declaring(line), &["zoom"]).is_err());
    }
}

#[test]
fn text_may_be_saved_in_any_of_the_usual_ways() {
    let expected = run(FIRST_EXAMPLE, 20);
    for text in [
        format!("\u{feff}{}", FIRST_EXAMPLE.replace('\n', "\r\n")),
        FIRST_EXAMPLE.replace('\n', "\r"),
        FIRST_EXAMPLE.replace(' ', "\u{a0}"),
        FIRST_EXAMPLE.replace(' ', "\t"),
        FIRST_EXAMPLE.replace('#', "//"),
        FIRST_EXAMPLE.trim_end().to_uppercase(),
    ] {
        assert_eq!(run(&text, 20), expected);
    }
}
