//! Cuts a text into tokens. It never fails: what the language lacks becomes a `Slip`.

use crate::Span;
use crate::code::Op;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Word,
    Number,
    Text,
    Comment,
    Newline,
    End,
    Plus,
    Minus,
    Times,
    Divide,
    Remainder,
    Power,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
    /// The word, which binds more loosely than `!`.
    Not,
    Bang,
    Question,
    Colon,
    Assign,
    /// `+=` and its like.
    Update(Op),
    Open,
    Close,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Dot,
    DotDot,
    Slip(Slip),
}

/// Something that other languages have, or that typing leaves behind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slip {
    /// Another spelling of a token.
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    And,
    Or,
    Assign,
    Minus,
    Update,
    Shift,
    Superscript,
    Root,
    Degrees,
    SquareBracket,
    BlockComment,
    SingleQuote,
    OpenQuote,
    Character,
}

pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// A word or a number in lower case. Empty for the rest.
    pub word: String,
}

/// A spelling comes before any other that it starts with.
const SYMBOLS: &[(&str, Kind)] = &[
    ("\r\n", Kind::Newline),
    ("\n", Kind::Newline),
    ("\r", Kind::Newline),
    ("(", Kind::Open),
    (")", Kind::Close),
    ("{", Kind::OpenBrace),
    ("}", Kind::CloseBrace),
    (",", Kind::Comma),
    (";", Kind::Semicolon),
    ("===", Kind::Slip(Slip::Equal)),
    ("==", Kind::Equal),
    ("=<", Kind::Slip(Slip::AtMost)),
    ("=>", Kind::Slip(Slip::AtLeast)),
    ("=", Kind::Assign),
    ("+=", Kind::Update(Op::Add)),
    ("+", Kind::Plus),
    ("-=", Kind::Update(Op::Sub)),
    ("-", Kind::Minus),
    ("−=", Kind::Update(Op::Sub)),
    ("−", Kind::Minus),
    ("**", Kind::Power),
    ("*=", Kind::Update(Op::Mul)),
    ("*", Kind::Times),
    ("×=", Kind::Update(Op::Mul)),
    ("×", Kind::Times),
    ("·=", Kind::Update(Op::Mul)),
    ("·", Kind::Times),
    // The dot that wikis' formulas are set with, which looks the same.
    ("⋅", Kind::Times),
    ("/=", Kind::Update(Op::Div)),
    ("/", Kind::Divide),
    ("÷=", Kind::Update(Op::Div)),
    ("÷", Kind::Divide),
    ("%=", Kind::Slip(Slip::Update)),
    ("%", Kind::Remainder),
    ("^=", Kind::Slip(Slip::Update)),
    ("^", Kind::Power),
    ("<=", Kind::AtMost),
    ("<>", Kind::Slip(Slip::Unequal)),
    ("<<", Kind::Slip(Slip::Shift)),
    ("<", Kind::Less),
    ("≤", Kind::AtMost),
    (">=", Kind::AtLeast),
    (">>", Kind::Slip(Slip::Shift)),
    (">", Kind::Greater),
    ("≥", Kind::AtLeast),
    ("!==", Kind::Slip(Slip::Unequal)),
    ("!=", Kind::Unequal),
    ("!", Kind::Bang),
    ("≠", Kind::Unequal),
    ("~=", Kind::Slip(Slip::Unequal)),
    ("&&", Kind::And),
    ("&", Kind::Slip(Slip::And)),
    ("||", Kind::Or),
    ("|", Kind::Slip(Slip::Or)),
    ("?", Kind::Question),
    (":=", Kind::Slip(Slip::Assign)),
    (":", Kind::Colon),
    ("..", Kind::DotDot),
    (".", Kind::Dot),
];

/// Every token, comments too, and then an `End`.
pub(crate) fn lex(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        if is_space(first) {
            start += first.len_utf8();
            continue;
        }
        let (kind, length) = scan(&text[start..], first);
        let span = Span { start, end: start + length };
        let word = match kind {
            Kind::Word | Kind::Number => span.of(text).to_lowercase(),
            _ => String::new(),
        };
        let kind = match word.as_str() {
            "and" => Kind::And,
            "or" => Kind::Or,
            "not" => Kind::Not,
            _ => kind,
        };
        tokens.push(Token { kind, span, word });
        start = span.end;
    }
    tokens.push(Token { kind: Kind::End, span: Span { start, end: start }, word: String::new() });
    tokens
}

/// The kind and length of the token that `rest` starts with.
fn scan(rest: &str, first: char) -> (Kind, usize) {
    match rest.as_bytes() {
        [b'#', ..] | [b'/', b'/', ..] => return (Kind::Comment, length_while(rest, is_in_line)),
        [b'/', b'*', ..] => return (Kind::Slip(Slip::BlockComment), block_comment_length(rest)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => return (Kind::Number, number_length(rest)),
        _ => {}
    }
    if first == '_' || first.is_alphabetic() {
        return (Kind::Word, length_while(rest, is_in_name));
    }
    if is_quote(first) {
        return quoted(rest, first);
    }
    let first_byte = rest.as_bytes()[0];
    for (symbol, kind) in SYMBOLS {
        if symbol.as_bytes()[0] == first_byte && rest.starts_with(symbol) {
            return (*kind, symbol.len());
        }
    }
    let slip = match first {
        '–' | '—' | '‐' | '‑' => Slip::Minus,
        '²' | '³' | '¹' | '⁰' | '⁴'..='⁻' => Slip::Superscript,
        '√' => Slip::Root,
        '°' => Slip::Degrees,
        '[' | ']' => Slip::SquareBracket,
        '\'' | '‘' | '’' | '`' => Slip::SingleQuote,
        _ => Slip::Character,
    };
    (Kind::Slip(slip), first.len_utf8())
}

fn length_while(text: &str, belongs: fn(char) -> bool) -> usize {
    text.char_indices().find(|it| !belongs(it.1)).map_or(text.len(), |it| it.0)
}

fn is_in_line(character: char) -> bool {
    character != '\n' && character != '\r'
}

/// Pasting brings along byte order marks, and spaces and direction marks of no width.
fn is_space(character: char) -> bool {
    let unseen =
        matches!(character, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}');
    unseen || character.is_whitespace() && is_in_line(character)
}

fn is_in_name(character: char) -> bool {
    // Accents, viramas and tone marks spell words, though Unicode does not call them letters.
    let is_mark = matches!(character,
        '\u{300}'..='\u{36f}' | '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17d3}'
        | '\u{200c}' | '\u{200d}' | '\u{3099}' | '\u{309a}');
    character == '_' || character.is_ascii_digit() || character.is_alphabetic() || is_mark
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

fn quoted(rest: &str, opening: char) -> (Kind, usize) {
    let inside = &rest[opening.len_utf8()..];
    // Curly quotes may stand inside straight ones.
    let mut length = length_while(inside, |it| is_in_line(it) && !is_quote(it));
    if opening == '"' {
        let to_straight = length_while(inside, |it| is_in_line(it) && it != '"');
        if inside[to_straight..].starts_with('"') {
            length = to_straight;
        }
    }
    match inside[length..].chars().next().filter(|it| is_quote(*it)) {
        Some(closing) => (Kind::Text, opening.len_utf8() + length + closing.len_utf8()),
        None => (Kind::Slip(Slip::OpenQuote), opening.len_utf8() + length),
    }
}

fn block_comment_length(rest: &str) -> usize {
    let closing = rest.as_bytes()[2..].windows(2).position(|pair| pair == b"*/");
    closing.map_or(rest.len(), |at| at + 4)
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let after_digits = |at: usize| at + length_while(&rest[at..], |it| it.is_ascii_digit());
    if matches!(bytes, [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit()) {
        return 2 + length_while(&rest[2..], |it| it.is_ascii_hexdigit());
    }
    let mut end = after_digits(0);
    if rest[end..].starts_with('.') && !rest[end..].starts_with("..") {
        end = after_digits(end + 1);
    }
    match bytes[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => end = after_digits(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => end = after_digits(end + 2),
        [b'e' | b'E', ..] if rest[end + 1..].starts_with('−') => {
            let digits = end + 1 + '−'.len_utf8();
            if after_digits(digits) > digits {
                end = after_digits(digits);
            }
        }
        _ => {}
    }
    let has_suffix = matches!(bytes[end..], [b'f' | b'F' | b'd' | b'D', ..])
        && length_while(&rest[end..], is_in_name) == 1;
    end + usize::from(has_suffix)
}

/// The value of a `Number`'s word, unless it is too large.
pub(crate) fn number_value(word: &str) -> Option<f64> {
    if let Some(digits) = word.strip_prefix("0x") {
        return u64::from_str_radix(digits, 16).ok().map(|it| it as f64);
    }
    let digits: String = word.chars().map(|it| if it == '−' { '-' } else { it }).collect();
    let value = match digits.strip_suffix('f') {
        // Going by way of 64 bits would round twice.
        Some(digits) => f64::from(digits.parse::<f32>().ok()?),
        None => digits.strip_suffix('d').unwrap_or(&digits).parse().ok()?,
    };
    value.is_finite().then_some(value)
}

/// What is between a `Text`'s quotes.
pub(crate) fn unquoted(quoted: &str) -> &str {
    let mut characters = quoted.chars();
    characters.next();
    characters.next_back();
    characters.as_str().trim()
}
