use tickplot_rules::{FUNCTIONS, KEYWORDS, TokenKind, declared_names, tokens};

/// A letter for each token.
fn colours(text: &str) -> String {
    let letter = |kind| match kind {
        TokenKind::Keyword => 'K',
        TokenKind::Name => 'n',
        TokenKind::Function => 'F',
        TokenKind::Number => '1',
        TokenKind::Text => 'T',
        TokenKind::Comment => '#',
        TokenKind::Operator => '+',
        TokenKind::Unknown => '?',
    };
    tokens(text).into_iter().map(|it| letter(it.1)).collect()
}

#[test]
fn a_word_is_a_keyword_only_where_it_acts_as_one() {
    assert_eq!(colours("slider step = 1 from 0 to 2 step 1 \"Step\" # note"), "Kn+1K1K1K1T#");
    assert_eq!(
        colours("state state = 0\neach tick { state = max(state, pi) }"),
        "Kn+1KK+n+F+n+K++"
    );
    assert_eq!(colours("let max = Math.abs(1) and max"), "Kn+F+F+1+Kn");
    assert_eq!(colours("key on = none\nswitch none = on"), "Kn+KKn+K");
}

#[test]
fn colouring_goes_on_after_a_mistake() {
    assert_eq!(colours("let a = @ 1\nplot a against a \"open"), "Kn+?1KnKn?");
}

#[test]
fn names_are_found_in_a_text_with_mistakes() {
    let text = "slider Top = \nsli\nkey jump = 1\nstate y = (\neach tick { { let t = 1 } let t = }\nanswer p";
    let expected =
        [("Top", "slider"), ("jump", "key"), ("y", "state"), ("t", "let"), ("p", "answer")];
    assert_eq!(declared_names(text), expected.map(|it| (it.0.to_owned(), it.1)));
}

#[test]
fn the_lists_for_completion_are_whole() {
    let functions = "abs sign floor ceil trunc round sqrt exp ln sin cos tan asin acos atan min max \
                     pow atan2 hypot clamp approach f32 pressed released highest lowest first";
    assert_eq!(FUNCTIONS.iter().map(|it| it.0).collect::<Vec<_>>().join(" "), functions);
    assert!(FUNCTIONS.iter().all(|(name, usage)| usage.starts_with(&format!("{name}("))));
    assert!(["slider", "against", "stop", "time"].iter().all(|it| KEYWORDS.contains(it)));
}
