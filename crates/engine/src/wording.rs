//! Pieces of sentences for people.

/// At most `most` characters of a text, with an ellipsis if it was cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A user's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

/// `a, b or c`; a long list is cut.
pub fn listed(names: &[&str]) -> String {
    match names {
        [] => "nothing".into(),
        [only] => (*only).into(),
        _ if names.len() > 30 => format!("{} or {} more", names[..6].join(", "), names.len() - 6),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}

/// ` Did you mean x?` if one of the names is a near miss, else nothing.
pub fn suggestion(typed: &str, names: &[&str]) -> String {
    let typed = shortened(typed, 40).to_ascii_lowercase();
    let distance = |name: &str| match typed.len() >= 3 && name.contains(&typed) {
        true => 1,
        false => strsim::osa_distance(&typed, name),
    };
    match names.iter().min_by_key(|name| distance(name)) {
        Some(name) if distance(name) <= (typed.len() + 1) / 3 => format!(" Did you mean {name}?"),
        _ => String::new(),
    }
}

/// The complaint about a word that is none of `names`.
pub fn not_one_of(typed: &str, names: &[&str]) -> String {
    format!("must be {}, not {}.{}", listed(names), quoted(typed), suggestion(typed, names))
}

/// A count with its noun, as in `1 tick` and `2 ticks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A value and its unit, which may be empty.
pub fn with_unit(value: &str, unit: &str) -> String {
    match unit {
        "" | "°" | "%" | "×" => format!("{value}{unit}"),
        _ => format!("{value} {unit}"),
    }
}
