//! `.gmd`: a property list in the game's short tags, as HJfod/GMD-API writes it.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::OpenedLevel;
use crate::{FileError, text};

/// The value of `kCEK`, which says what kind of thing was saved, for a list of levels.
const LIST_KIND: &[u8] = b"12";

/// Where the values that we use lie in the file.
#[derive(Default)]
struct Values {
    level: Option<Range<usize>>,
    name: Range<usize>,
    author: Range<usize>,
    is_from_game: bool,
    is_list: bool,
}

/// Also notes the level's name and author.
pub fn level_string(mut xml: Vec<u8>, level: &mut OpenedLevel) -> Result<Vec<u8>, FileError> {
    for byte in &mut xml {
        *byte = if *byte == 0 { b' ' } else { *byte };
    }
    // A name in another encoding is no reason to refuse the level.
    let xml = text::lossy(xml).into_bytes();
    let values = read_values(&xml)?;
    level.name = text::name(&unescaped(&xml[values.name]));
    level.author = text::name(&unescaped(&xml[values.author]));
    match values.level {
        _ if values.is_list => Err(FileError::LevelList),
        Some(range) if xml[range.clone()].contains(&b'&') => Ok(unescaped(&xml[range]).into()),
        Some(range) => Ok(xml[range].into()),
        None if values.is_from_game => Err(FileError::EmptyLevel),
        None => Err(FileError::NotALevel),
    }
}

fn read_values(xml: &[u8]) -> Result<Values, FileError> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    enter_dictionary(&mut reader)?;

    let mut values = Values::default();
    let mut key: &[u8] = b"";
    loop {
        let tag = match reader.read_event().map_err(fault)? {
            Event::Start(tag) => tag,
            Event::End(_) => return Ok(values),
            Event::Eof => return Err(FileError::CutOff),
            _ => continue,
        };
        let span = reader.read_to_end(tag.name()).map_err(fault)?;
        let range = span.start as usize..span.end as usize;
        let content = xml.get(range.clone()).ok_or(FileError::Damaged)?.trim_ascii();
        if matches!(tag.name().as_ref(), "k" | "key") {
            key = content;
            continue;
        }
        values.is_from_game |= matches!(key, b"kCEK" | b"k1" | b"k2");
        match std::mem::take(&mut key) {
            b"k2" => values.name = range,
            b"k4" => values.level = Some(range),
            b"k5" => values.author = range,
            b"kCEK" => values.is_list = content == LIST_KIND,
            _ => {}
        }
    }
}

fn enter_dictionary(reader: &mut Reader<&[u8]>) -> Result<(), FileError> {
    loop {
        match reader.read_event().map_err(fault)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "plist" => {}
                "dict" | "d" => return Ok(()),
                _ => return Err(FileError::NotALevel),
            },
            Event::End(_) => return Err(FileError::NotALevel),
            Event::Eof => return Err(FileError::CutOff),
            _ => {}
        }
    }
}

fn fault(error: quick_xml::Error) -> FileError {
    use quick_xml::Error::{IllFormed, Syntax};
    use quick_xml::errors::IllFormedError::MissingEndTag;
    match error {
        Syntax(_) | IllFormed(MissingEndTag(_)) => FileError::CutOff,
        _ => FileError::Damaged,
    }
}

/// A text with a bare `&` is taken as it stands.
fn unescaped(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    unescape(&text).as_deref().unwrap_or(&text).into()
}
