//! What clings to a link on its way through chats, forums and web pages.

/// Their text is the user's own, so nothing is taken from it.
const FREE_TEXT: &[&str] = &["title", "label"];
/// What sentences and Markdown put after a link.
const CLOSING: &[char] = &[
    '.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '*', '|', '/', '`', '”', '’', '»', '…',
    '。', ' ',
];
const BRACKETS: &[(char, char)] =
    &[('(', ')'), ('<', '>'), ('[', ']'), ('"', '"'), ('`', '`'), ('“', '”')];
/// The ends of entities for `&`, in lower case, once the link has been cut at each `&`.
const AMPERSANDS: &[&str] = &["amp;", "#38;", "#038;", "#x26;"];
const EQUALS_SIGNS: &[&str] = &["&#61;", "&#x3D;", "&#x3d;"];

pub(super) fn is_free_text(name: &str) -> bool {
    FREE_TEXT.contains(&name)
}

/// What sites add to an address in order to count its visitors.
pub fn is_tracker(name: &str) -> bool {
    name.starts_with("utm_") || matches!(name, "fbclid" | "gclid")
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub(crate) fn is_closing(letter: char) -> bool {
    CLOSING.contains(&letter)
}

/// Without spaces around it, invisible characters, and Markdown's backslashes.
pub(super) fn plain(text: &str) -> String {
    let kept: String = text.chars().filter(|it| !is_invisible(*it) && *it != '\\').collect();
    kept.trim().into()
}

/// Without the punctuation of the sentence that it ended.
pub(super) fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches(is_closing)
}

/// A whole link without the brackets, quotes or Markdown around it, and with its `=` as itself.
pub(super) fn unwrapped(text: &str) -> String {
    let mut text = text.trim();
    if let Some((_words, address)) = text.strip_prefix('[').and_then(|it| it.split_once(']')) {
        text = if address.starts_with('(') { address } else { text };
    }
    // Bold and spoilers have marks on both sides, and Slack puts a link's words after a `|`.
    text = text.trim_start_matches(['*', '|']);
    if let Some((address, _words)) = text.strip_prefix('<').and_then(|it| it.split_once('|')) {
        text = address;
    }
    for (opening, closing) in BRACKETS {
        if let Some(inside) = text.strip_prefix(*opening) {
            text = inside.rsplit_once(*closing).map_or(inside, |(link, _)| link);
        }
    }
    EQUALS_SIGNS.iter().fold(text.into(), |text: String, entity| text.replace(entity, "="))
}

/// A name in lower case, without what is left of the `&amp;` before it.
pub(super) fn name(text: &str) -> String {
    let name = plain(text).to_ascii_lowercase();
    let mut rest = name.as_str();
    while let Some(after) = AMPERSANDS.iter().find_map(|entity| rest.strip_prefix(entity)) {
        rest = after;
    }
    rest.trim_start().into()
}
