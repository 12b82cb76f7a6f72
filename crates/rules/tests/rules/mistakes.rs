use tickplot_rules::compile;

use crate::{declaring, ticking};

/// Each text has just one mistake. It is on the part between « and », and its message has the cure.
fn check(wrap: fn(&str) -> String, cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (case, cure) in cases {
        let marked = wrap(case);
        let text = marked.replace(['«', '»'], "");
        let (start, end) = (marked.find('«').unwrap(), marked.find('»').unwrap() - '«'.len_utf8());
        let line = text[..start].split('\n').count();
        let mistakes = compile(&text, &["zoom"]).err().unwrap_or_default();
        let is_right = matches!(&mistakes[..], [it] if it.message.contains(cure)
            && (it.line, it.span.start, it.span.end) == (line, start, end));
        if !is_right {
            wrong.push(format!("{case}\n    {mistakes:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_decimal_comma_is_named_wherever_it_is() {
    check(
        ticking,
        &[
            ("x = «0,98»", "decimal comma. Write it with a point, as 0.98."),
            ("x = («0,98» * y)", "as 0.98."),
            ("x = abs(«0,5»)", "as 0.5."),
            ("x = clamp(y, «0,5», 1)", "as 0.5."),
            ("x = max(y, -«3,92»)", "as 3.92."),
            ("x = y ? «0,5» : 1", "as 0.5."),
            ("if (x < «0,5») y = 1", "as 0.5."),
        ],
    );
    check(
        declaring,
        &[
            ("slider a = «0,5» from 0 to 1", "as 0.5."),
            ("slider a = 0 from -«0,5» to 1", "as 0.5."),
            ("choice c = a: «0,6», b: 1", "as 0.6."),
            ("state y = «1,5» \"Height\"", "as 1.5."),
            ("ticks «10,000»", "or as 10000 if it means thousands"),
        ],
    );
}

#[test]
fn slips_in_formulas_are_named() {
    check(
        ticking,
        &[
            ("if (x «=» 1) y = 2\n else y = 3", "Write == to compare"),
            ("x «==» 1", "Write a single ="),
            ("x = «2y»", "write 2 * y."),
            ("x = «2 pi»", "write 2 * pi."),
            ("x = «a(»y + 1)", "write a * (...)."),
            ("x = (a«)(»y)", "write (...) * (...)."),
            ("if (0 < x «<=» 3) y = 1", "a < b && b < c"),
            ("x = y«²»", "x^2"),
            ("x = «√»y", "sqrt(x)"),
            ("x = sin(30«°»)", "* pi / 180"),
            ("x = 5 «–» 3", "is a dash"),
            ("x = «[»1 + 2] * 3", "Group with ( and )"),
            ("x = y «mod» 2", "Write %"),
            ("x = «1.2.3»", "one decimal point"),
            ("x = «1e999»", "too large"),
            ("x = «1e39f»", "too large"),
            ("x = y == «not» a", "needs parentheses"),
            ("x = y ? «1»", "a ? b : c"),
            ("x = 1 «+»\n 2", "ends too soon, after \"+\". Expected a value."),
            ("x = 1\n «+» 2", "put the whole value in ( )"),
            ("x = 2 «y» = 3", "a new line or a ;"),
            ("x = «\"a\"»", "Expected a value, but found the text \"a\"."),
            ("x = «$»y", "The character \"$\" means nothing"),
            ("«x»", "Expected =, +=, -=, *= or /="),
            ("«5» = x", "Expected a statement"),
        ],
    );
}

#[test]
fn other_languages_ways_are_named() {
    check(
        ticking,
        &[
            ("«double» v = 0.5;\n x += v;", "Write let"),
            ("«final» float v = 0.5f; x += v", "Write let"),
            ("«var» v = 1\n v += 1", "Write let"),
            ("x«++»", "x += 1"),
            ("«--»x; y = 1", "x -= 1"),
            ("y = x«++»", "x += 1"),
            ("if (x) { y = 1 } «elif» (y) { y = 2 } else { y = 3 }", "Write else if"),
            ("if (x) «then» y = 1 end", "Write if (condition) { ... }"),
            ("«if» x > 0 then\n y = 1\n else\n y = 2\n end", "goes in parentheses"),
            ("«if» x > 0 {\n y = 1\n } else {\n y = 2\n }", "goes in parentheses"),
            ("«if» x > 0:\n y = 1\n else:\n y = 2", "goes in parentheses"),
            ("«if» (x) && (y) { y = 1 }", "goes in parentheses"),
            ("x = «if» (y) 1 else 2", "condition ? this : that"),
            ("«while» (x < 3) { x += 1 }", "no loops"),
            ("«for» (int i = 0; i < 3; i++) { x += i }", "no loops"),
            ("«for» i in range(3):\n x += i", "no loops"),
            ("«return»", "stop to end the run"),
            ("«function» f() { x = 1 }", "no functions of their own"),
            ("x = «Math.PI»", "Write pi."),
            ("x = «Math.E»", "Write exp(1)."),
            ("x = Math.«log»(2)", "ln(x)"),
            ("x = «player.y»", "Write y."),
            ("«this».x = 2", "Leave out \"this\""),
            ("x = «(float)» y", "f32(x)"),
            ("x = «(int)»(y * 2)", "trunc(x)"),
            ("x = y «===» 1", "Write =="),
            ("x = y «!==» 1", "Write !="),
            ("x = y «~=» 1", "Write !="),
            ("x = y «=<» 1", "Write <="),
            ("x = y «=>» 1", "Write >="),
            ("x = y «&» 1", "Write &&"),
            ("x = «|»y|", "abs(x)"),
            ("x = y «>>» 8", "floor(x / 256)"),
            ("x «:=» 1", "Write ="),
            ("x «%=» 2", "x = x % 2"),
            ("«/* a\n note */»\n x = 1", "with # or //"),
        ],
    );
    check(
        declaring,
        &[
            ("«const» g = 0.08;\nlet h = g", "Write let for a constant"),
            ("let g = 0.08«;»", "Remove it"),
            ("«g» = 0.08\nlet h = g", "start the line with slider, let or state"),
            ("let g = 1 «'»Gravity'", "double quotes"),
        ],
    );
}

#[test]
fn an_unclosed_bracket_names_the_line_that_opened_it() {
    check(
        ticking,
        &[
            ("x = «(»1 + 2\n y = (3)", "This ( is never closed"),
            ("x = «(»1 +\n 2\n y = 3", "This ( is never closed"),
            ("x = «(»(1 +\n 2)\n y = 3", "This ( is never closed"),
            ("x = max«(»1, 2\n y = 3", "This ( is never closed"),
            ("if «(»x > 0 {\n y = 1\n }", "This ( is never closed"),
            ("if (x) «{»\n    y = 1\n  x = 2", "This { is never closed"),
            ("x = 1«)»", "closes nothing"),
            ("if (x)\n y = 1\n }\n «x» = 2\n y = 3", "a } too many, or a missing {"),
        ],
    );
    check(
        str::to_owned,
        &[
            ("state x = 0\neach tick «{»\n x += 1\nplot x\nanswer a = x", "This { is never closed"),
            ("state x = 0\neach tick «{»\n x += 1", "This { is never closed"),
            ("state x = 0\neach tick { }\n«}»", "closes nothing"),
            ("state x = 0 «\"Height»\neach tick { }", "quote is never closed"),
        ],
    );
}

#[test]
fn names_are_checked() {
    check(
        ticking,
        &[
            ("x = «jupm» + jupm", "\"jupm\" is not declared. Did you mean jump?"),
            ("«speed» = 1\n x = speed", "Declare it first"),
            ("x = «π»", "Write pi."),
            ("if (x) { let t = 1 }\n x = «t»", "line 6 lasts only to the end of its block"),
            ("let «Y» = 1", "already declared on line 2"),
            ("let t = 1; { let «t» = 2 }", "already declared on line 6"),
            ("«a» = 2", "cannot change \"a\", the slider of line 3"),
            ("«tick» += 2", "cannot be given a value"),
            ("x = «sqr»(2)", "Did you mean sqrt?"),
            ("x = «lerp»(1, 2, 3)", "The functions are abs, sign,"),
            ("x = «abs»", "is a function. Write abs(x)."),
            ("x = x * 2«%»", "For a percentage, divide by 100."),
            ("x = «min»(1)", "too few values. Write min(a, b, ...)."),
            ("x = «atan2»(1, 2, 3)", "too many values. Write atan2(y, x)."),
            ("x = «highest»(y)", "belongs in an answer"),
            ("x = pressed(«a»)", "is not a key"),
            ("x = pressed(«1»)", "the name of a key"),
        ],
    );
    check(
        declaring,
        &[
            ("plot «z»\nstate z = 0", "used before line 3 declares it"),
            ("answer p = 1\nlet q = «p»", "known only after the run"),
            ("slider «zoom» = 1", "such as my_zoom"),
            ("state «time» = 0\nplot time", "such as my_time"),
            ("slider «jump speed» = 1", "Join its parts with _"),
            ("slider «2»a = 1", "a name that starts with a letter"),
        ],
    );
}

#[test]
fn statements_are_checked() {
    check(
        ticking,
        &[
            ("if (x«)»;\n y = 1", "Expected a statement or a {"),
            ("if (x) y = 1; x = 2; «else» y = 3", "has no if"),
            ("«state» z = 1\n z += 1", "cannot be inside the tick"),
            ("let «t»\n t = 1", "an = and a value"),
            ("stop«(»)", "a new line or a ;"),
        ],
    );
}

#[test]
fn declarations_are_checked() {
    check(
        declaring,
        &[
            ("slider a = «5» from 0 to 1", "outside the slider's range"),
            ("slider a = 1 from «2 to 1»", "smaller number first"),
            ("slider a = 0 step «-1»", "more than 0"),
            ("slider a = «0.5» from 0 to 9 step 1", "Round it"),
            ("slider a = 0 from «0»", "\"to\" and the slider's highest value"),
            ("slider a = 0 step 1 «from» 0 to 5", "from 0 to 10 step 1"),
            ("slider a = 1«/»3", "Write a plain number"),
            ("slider a = «x»", "a plain number"),
            ("«slidr» a = 1\nlet b = a", "Did you mean slider?"),
            ("«Some» words", "Expected a declaration"),
            ("state v = 0 «Speed»", "a label in quotes"),
            ("state v = 0 \"Speed\" «1»", "Expected the end of the line"),
            ("title «How» high", "double quotes"),
            ("title \"a\"\n«title» \"b\"", "Line 2 already has title"),
            ("rate «0»", "more than 0"),
            ("rate «=» 20", "has no ="),
            ("ticks «1.5»", "whole number from 1 to 100000"),
            ("ticks «100001»", "whole number from 1 to 100000"),
            ("choice c = a: 1, «A»: 2", "twice"),
            ("choice c = a«,» b", "the word's number"),
            ("choice c = «1.8»: 2", "as in ice: 0.98"),
            ("choice c = a: 1 «b»: 2", "a comma"),
            ("switch s = «true»", "\"on\" or \"off\""),
            ("key k = «5..1»", "earlier tick first"),
            ("key k = 1«-»5", "as in 1..5"),
            ("key k = «0»..5", "from 1 up"),
            ("key k = 1 «5»", "a comma"),
            ("key k = «always»", "such as 1..5, 20, or none"),
            ("plot x against «tick»", "Leave out against tick"),
            ("answer top = «max»(x)", "write highest(...)"),
            ("«fps» 50", "as in rate 60"),
            ("key go = 1«-»10", "as in 1..10"),
            ("plot x «+» 1", "takes only states"),
            ("let c = 1\nplot «c»", "Only states can be plotted"),
            ("plot «1»", "the name of a state"),
            ("path «x»", "a second state"),
            ("«x» += 1", "Move it into each tick"),
        ],
    );
}

#[test]
fn there_is_a_state_and_exactly_one_tick() {
    check(
        str::to_owned,
        &[
            ("state x = «0»\n", "have no tick"),
            ("each tick { «}»", "have no state"),
            ("«#» A note", "need a state and a tick"),
            ("state x = 0\neach tick {}\n«each» tick {}", "Line 2 already has each tick"),
            ("state x = 0\n«each tick»\n x += 1\n x *= 2", "with its statements in the braces"),
            ("state x = 0\n«each» frame {\n x += 1\n}", "each tick { ... }"),
        ],
    );
    assert_eq!(compile("", &[]).unwrap_err()[0].line, 1);
}

#[test]
fn independent_mistakes_are_listed_in_order_up_to_twenty() {
    let lines = |text: &str| -> Vec<usize> {
        compile(text, &[]).unwrap_err().iter().map(|it| it.line).collect()
    };
    let text = "slider a = 0,5\nstate x = a +\neach tick {\n  if x {\n    x = 2a; x++\n  }\n  x = b\nplot c";
    assert_eq!(lines(text), [1, 2, 3, 4, 5, 5, 7, 8]);
    assert_eq!(lines(&text.replace('\n', "\r\n")), lines(text));
    assert_eq!(lines(&ticking(&"x++\n".repeat(200))), (6..26).collect::<Vec<_>>());
}
