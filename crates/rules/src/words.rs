//! The language's own words.

use crate::code::Op;

/// Every word that is a keyword somewhere. Most are free to be names elsewhere.
#[rustfmt::skip]
pub const KEYWORDS: &[&str] = &[
    "title", "credit", "rate", "ticks", "slider", "choice", "switch", "key", "let", "state", "each",
    "plot", "path", "answer", "from", "to", "step", "on", "off", "none", "against", "if", "else",
    "stop", "and", "or", "not", "true", "false", "pi", "tick", "time",
];

/// The words that start a declaration.
pub(crate) const DECLARATIONS: &[&str] = KEYWORDS.split_at(14).0;

/// The words that cannot be names.
pub(crate) const NEVER_NAMES: &[&str] = &[
    "if", "else", "let", "stop", "and", "or", "not", "true", "false", "pi", "tick", "time", "rate",
];

/// Each function's name, and how it is called.
pub const FUNCTIONS: &[(&str, &str)] = &{
    let mut functions = [("", ""); CALLS.len()];
    let mut index = 0;
    while index < CALLS.len() {
        functions[index] = (CALLS[index].0, CALLS[index].1);
        index += 1;
    }
    functions
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Call {
    /// An operation on just this many values.
    Of(u8, Op),
    /// An operation on two values, which goes on through any more.
    OfMany(Op),
    Pressed,
    Released,
    Highest,
    Lowest,
    First,
}

const CALLS: &[(&str, &str, Call)] = &[
    ("abs", "abs(x)", Call::Of(1, Op::Abs)),
    ("sign", "sign(x)", Call::Of(1, Op::Sign)),
    ("floor", "floor(x)", Call::Of(1, Op::Floor)),
    ("ceil", "ceil(x)", Call::Of(1, Op::Ceil)),
    ("trunc", "trunc(x)", Call::Of(1, Op::Trunc)),
    ("round", "round(x)", Call::Of(1, Op::Round)),
    ("sqrt", "sqrt(x)", Call::Of(1, Op::Sqrt)),
    ("exp", "exp(x)", Call::Of(1, Op::Exp)),
    ("ln", "ln(x)", Call::Of(1, Op::Ln)),
    ("sin", "sin(radians)", Call::Of(1, Op::Sin)),
    ("cos", "cos(radians)", Call::Of(1, Op::Cos)),
    ("tan", "tan(radians)", Call::Of(1, Op::Tan)),
    ("asin", "asin(x)", Call::Of(1, Op::Asin)),
    ("acos", "acos(x)", Call::Of(1, Op::Acos)),
    ("atan", "atan(x)", Call::Of(1, Op::Atan)),
    ("min", "min(a, b, ...)", Call::OfMany(Op::Min)),
    ("max", "max(a, b, ...)", Call::OfMany(Op::Max)),
    ("pow", "pow(x, power)", Call::Of(2, Op::Pow)),
    ("atan2", "atan2(y, x)", Call::Of(2, Op::Atan2)),
    ("hypot", "hypot(x, y)", Call::Of(2, Op::Hypot)),
    ("clamp", "clamp(x, low, high)", Call::Of(3, Op::Clamp)),
    ("approach", "approach(x, target, step)", Call::Of(3, Op::Approach)),
    ("f32", "f32(x)", Call::Of(1, Op::F32)),
    ("pressed", "pressed(key)", Call::Pressed),
    ("released", "released(key)", Call::Released),
    ("highest", "highest(value)", Call::Highest),
    ("lowest", "lowest(value)", Call::Lowest),
    ("first", "first(value, condition)", Call::First),
];

/// How the function of this name is written, and what it does.
pub(crate) fn function(name: &str) -> Option<(&'static str, Call)> {
    CALLS.iter().find(|it| it.0 == name).map(|it| (it.1, it.2))
}

/// The number that a word stands for.
pub(crate) fn named_number(word: &str) -> Option<f64> {
    match word {
        "pi" => Some(std::f64::consts::PI),
        "true" => Some(1.0),
        "false" => Some(0.0),
        _ => None,
    }
}
