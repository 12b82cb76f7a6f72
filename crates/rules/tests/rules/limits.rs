use std::time::{Duration, Instant};

use tickplot_rules::{MOST_BYTES, Mistake, compile, declared_names, tokens};

use crate::{declaring, run, ticking};

fn only_mistake(text: &str) -> Mistake {
    let mut mistakes = compile(text, &[]).unwrap_err();
    assert_eq!(mistakes.len(), 1, "{mistakes:?}");
    mistakes.remove(0)
}

fn numbered(count: usize, line: &str) -> String {
    (0..count).map(|index| line.replace('N', &index.to_string())).collect()
}

/// As many of a piece as there is room for, and their count.
fn filling(piece: &str) -> (String, f64) {
    let count = (MOST_BYTES - 200) / piece.len();
    (piece.repeat(count), count as f64)
}

/// A module's stack is 1 MB, and its host needs some.
fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(512 * 1024).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_text_may_have_32_kb() {
    let mut text = declaring("");
    text += &"#".repeat(32 * 1024 - text.len());
    assert!(compile(&text, &[]).is_ok());
    let mistake = only_mistake(&(text + "é"));
    assert_eq!(mistake.to_string(), "Line 4: The rules pass 32 KB here. Make them shorter.");
}

#[test]
fn there_may_be_64_inputs_64_states_and_8_panels() {
    for (most, line, message) in [
        (64, "key kN = 1\n", "may have 64 sliders, choices, switches and keys at most"),
        (63, "state sN = 1\n", "may have 64 states at most"),
        (8, "plot x\n", "may have 8 panels at most"),
    ] {
        assert!(compile(&declaring(&numbered(most, line)), &[]).is_ok());
        let mistake = only_mistake(&declaring(&numbered(most + 5, line)));
        assert!(mistake.message.contains(message) && mistake.line == most + 2, "{mistake}");
    }
    let keys = numbered(63, "key kN = none\n");
    assert_eq!(
        run(&format!("{keys}key k = 1\nstate x = 0\neach tick {{ x = k }}"), 1).columns[0][1],
        1.0
    );
}

#[test]
fn there_may_be_64_levels_of_nesting() {
    on_a_small_stack(|| {
        for (start, opening, middle, closing) in [
            ("x = ", "(", "x", ")"),
            ("x = ", "x || x && x == x < x + x * abs(", "x", ")"),
            ("x = ", "-", "x", ""),
            ("x = ", "not ", "x", ""),
            ("x = ", "1^", "x", ""),
            ("x = ", "x ? ", "1", " : 2"),
            ("", "{", "x = 1", "}"),
            ("", "if (x) ", "x = 1", ""),
            ("", "if (x) {", "x = 1", "}"),
        ] {
            let nested = |depth| {
                ticking(&format!(
                    "{start}{}{middle}{}",
                    opening.repeat(depth),
                    closing.repeat(depth)
                ))
            };
            run(&nested(64), 1);
            for depth in [65, 900] {
                assert!(only_mistake(&nested(depth)).message.contains("more than 64 levels"));
            }
        }
    });
}

#[test]
fn long_flat_chains_are_not_nesting() {
    on_a_small_stack(|| {
        let x_after = |statements: String| run(&ticking(&statements), 1).columns[0][1];
        for piece in ["+1", "+tick", "+a*a"] {
            let (sum, count) = filling(piece);
            assert_eq!(x_after(format!("x = 0{sum}")), count);
        }
        assert_eq!(x_after(format!("x = {}5", filling("y?1:").0)), 5.0);
        assert_eq!(x_after(format!("x = {}5", filling("y||").0)), 1.0);
        assert_eq!(x_after(format!("x = {}5", filling("y&&y||").0)), 1.0);
        assert_eq!(x_after(format!("x = max({}5)", filling("y,").0)), 5.0);
        assert_eq!(x_after(format!("{}x = 5", filling("if(y)x=1 else ").0)), 5.0);
        assert_eq!(x_after(format!("x = y{}", numbered(6000, "+N"))), 5999.0 * 3000.0);
    });
}

#[test]
fn no_text_takes_long_to_refuse() {
    let lets = numbered(1500, "let vN=1\n");
    let mut texts = vec![
        ticking(&format!("x = {}{}", "(".repeat(16_000), ")".repeat(16_000))),
        ticking(&format!("{lets}x = 0{}", "+x".repeat(7000))),
        ticking(&format!("{lets}x = 0{}", numbered(2500, "+wN"))),
        ticking(&format!("let {} = {}", "b".repeat(16_000), "c".repeat(16_000))),
        ticking(
            &(numbered(900, "let aaaaaaaaaaaaaaaaaaaaN=1\n")
                + &numbered(100, "x=bbbbbbbbbbbbbbbbbbbbN\n")),
        ),
        "x".repeat(1_000_000),
    ];
    for piece in ["x;", "(;", "let x=1;", "a=1\n", "}\n", "\"", "“", "/*", "var ", "\n", "else "]
    {
        texts.push(ticking(&filling(piece).0));
        texts.push(filling(piece).0);
    }
    for text in texts {
        let start = Instant::now();
        compile(&text, &[]).ok();
        // Far more than it needs, as a test machine may be busy.
        assert!(start.elapsed() < Duration::from_secs(2), "{}", &text[..100]);
        tokens(&text);
        declared_names(&text);
    }
}
