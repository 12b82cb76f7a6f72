//! Lists of records, such as `jump@0,pink-orb@2.5`.

use super::{Choice, Choices, Number, Parsed, Value, Values};
use crate::link::Draft;
use crate::link::debris::{is_closing, is_invisible};
use crate::link::records::{self, ListEdit};
use crate::wording::quoted;

/// One value for each field.
pub type Record = Vec<Value>;

pub struct List {
    /// What one record is called.
    pub noun: &'static str,
    pub fields: &'static [Field],
    pub most: usize,
    /// The word for no records; without one, the list may not be empty.
    pub empty: Option<&'static str>,
    /// No two records may share their first field.
    pub unique: bool,
    /// The last field is a position in the column with this key, so records can be dragged.
    pub along: Option<&'static str>,
    /// Gives the last field of a record that is being edited; users never type that field.
    pub automatic: Option<fn(&Values, &Record) -> Value>,
    /// The record that "Add" gives, or why there is none, where the fields' defaults would not do.
    pub fresh: Option<fn(&Values) -> Parsed<Record>>,
    /// Set by [`List::of`].
    pub code: ListCode,
}

/// Reading and editing are reached only through a list, so a module with no list has neither.
pub struct ListCode {
    parse: fn(&List, &str) -> Parsed<Value>,
    pub(crate) edit: fn(&List, &mut Draft, &ListEdit) -> crate::Result<()>,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub label: &'static str,
    /// The character that comes before it; the first field has none.
    pub prefix: u8,
    pub kind: FieldKind,
    /// Its text when left off: `Some("")` if it is optional, `None` if it is required.
    pub default: Option<&'static str>,
    /// The list whose first field it refers to. It follows when that is renamed.
    pub names_one_of: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum FieldKind {
    Number(Number<'static>),
    Choice(Choices<'static>),
    /// A name of the user's own. Made by [`FieldKind::name`].
    Name {
        offered: Offered,
        /// These two are not called directly, so that only modules with such a field carry them.
        read: fn(&str) -> Parsed<String>,
        follow: fn(&mut Draft, &ListEdit, [&Value; 2]),
    },
    /// The prefix alone, at the very end, as the `d` of `grass:3d`.
    Flag,
}

/// The names to offer for a field, with their labels.
pub type Offered = fn(&Values) -> Vec<(String, &'static str)>;

impl FieldKind {
    pub const fn name(offered: Offered) -> Self {
        Self::Name { offered, read: name, follow: records::follow_rename }
    }
}

impl Field {
    pub const fn first(label: &'static str, kind: FieldKind) -> Self {
        Self { label, prefix: 0, kind, default: None, names_one_of: None }
    }

    pub const fn after(prefix: u8, label: &'static str, kind: FieldKind) -> Self {
        Self { prefix, ..Self::first(label, kind) }
    }

    pub const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub const fn naming(self, list: &'static str) -> Self {
        Self { names_one_of: Some(list), ..self }
    }

    pub const fn choice(label: &'static str, of: &'static [Choice<'static>]) -> Self {
        Self::first(label, FieldKind::Choice(Choices::Fixed(of)))
    }

    fn parse(&self, text: &str) -> Parsed<Value> {
        let text = match (text.trim(), self.default) {
            ("", Some("")) => return Ok(Value::Empty),
            ("", Some(default)) => default,
            ("", None) => return Err("is missing.".into()),
            (text, _) => text,
        };
        match &self.kind {
            FieldKind::Number(number) => number.parse(text),
            FieldKind::Choice(choices) => choices.parse(text),
            FieldKind::Flag => Ok(Value::Word("on")),
            FieldKind::Name { read, .. } => read(text).map(|name| Value::Text(name.into())),
        }
    }

    fn is_flag(&self) -> bool {
        matches!(self.kind, FieldKind::Flag)
    }
}

/// A name in lower case. It starts with a letter or digit, so no spreadsheet takes it for a
/// formula, and it ends with nothing that a sentence could have put there.
fn name(text: &str) -> Parsed<String> {
    const MOST_LETTERS: usize = 64;
    let words: Vec<&str> = text.split(char::is_whitespace).filter(|it| !it.is_empty()).collect();
    let name: String = words.join(" ").chars().flat_map(char::to_lowercase).collect();
    // Outside ASCII, accents and vowel signs may be characters of their own.
    let is_allowed = |letter: char| match letter.is_ascii() {
        true => letter.is_ascii_alphanumeric() || matches!(letter, ' ' | '-' | '_' | '\''),
        false => !(letter.is_control() || is_invisible(letter) || letter >= '\u{fffd}'),
    };
    let is_whole = name.starts_with(char::is_alphanumeric) && !name.ends_with(is_closing);
    if is_whole && name.chars().all(is_allowed) && name.chars().count() <= MOST_LETTERS {
        return Ok(name);
    }
    Err(format!(
        "must be up to {MOST_LETTERS} letters and digits, with only spaces, -, _ or ' between them, not {}.",
        quoted(text)
    ))
}

/// Whether the comma between two entries looks like a decimal comma, as in `road:1,5`.
fn splits_a_number(before: &str, item: &str) -> bool {
    let digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    before.rsplit_once([':', '@']).is_some_and(|(_, last)| digits(last)) && digits(item)
}

impl List {
    pub const fn of(noun: &'static str, fields: &'static [Field], most: usize) -> Self {
        let code = ListCode { parse: Self::read, edit: records::edit };
        Self {
            noun,
            fields,
            most,
            empty: None,
            unique: false,
            along: None,
            automatic: None,
            fresh: None,
            code,
        }
    }

    pub fn parse(&self, text: &str) -> Parsed<Value> {
        (self.code.parse)(self, text)
    }

    fn read(&self, text: &str) -> Parsed<Value> {
        let mut records = Vec::new();
        if !self.empty.is_some_and(|word| text.eq_ignore_ascii_case(word)) {
            let items: Vec<&str> =
                text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()).collect();
            if let Some(pair) = items.windows(2).find(|pair| splits_a_number(pair[0], pair[1])) {
                return Err(format!(
                    "has {}. In a list, write decimals with a point, and a lone number's {} too.",
                    quoted(&pair.join(",")),
                    self.fields.get(1).map_or("name", |field| field.label)
                ));
            }
            for item in items {
                let record = self.parse_cells(&self.split(item));
                records.push(record.map_err(|why| format!("has {}, {why}", quoted(item)))?);
            }
        }
        self.check(records)
    }

    /// Checks what concerns the list as a whole.
    pub fn check(&self, records: Vec<Record>) -> Parsed<Value> {
        if records.len() > self.most {
            return Err(format!("has {} entries; the most is {}.", records.len(), self.most));
        }
        if records.is_empty() && self.empty.is_none() {
            return Err(format!("needs at least one {}.", self.noun));
        }
        for (index, record) in records.iter().enumerate() {
            if self.unique && records[..index].iter().any(|earlier| earlier[0] == record[0]) {
                return Err(format!("names {} twice.", record[0]));
            }
        }
        Ok(Value::List(records.into()))
    }

    /// Reads a record from one text for each field. A complaint starts with "whose".
    pub fn parse_cells(&self, cells: &[&str]) -> Parsed<Record> {
        let mut record = Vec::with_capacity(self.fields.len());
        for (index, field) in self.fields.iter().enumerate() {
            let value = field.parse(cells.get(index).unwrap_or(&""));
            record.push(value.map_err(|why| format!("whose {} {why}", field.label))?);
        }
        Ok(record)
    }

    /// Cuts a record's text at each prefix of a field that is still to come.
    fn split<'a>(&self, mut item: &'a str) -> Vec<&'a str> {
        let mut cells = vec![""; self.fields.len()];
        let mut fields = self.fields;
        if let [others @ .., before, flag] = fields
            && flag.is_flag()
        {
            let last = item.bytes().last().map(|c| c.to_ascii_lowercase());
            if last == Some(flag.prefix) && item.as_bytes().contains(&before.prefix) {
                (item, cells[others.len() + 1]) = (&item[..item.len() - 1], "on");
            }
            fields = &fields[..others.len() + 1];
        }
        let (mut current, mut start) = (0, 0);
        for (at, byte) in item.bytes().enumerate() {
            if let Some(skipped) = fields[current + 1..].iter().position(|it| it.prefix == byte) {
                cells[current] = &item[start..at];
                (current, start) = (current + 1 + skipped, at + 1);
            }
        }
        cells[current] = &item[start..];
        cells
    }

    /// Its records after one of the names in the list `named` has changed.
    pub(crate) fn renamed(
        &self,
        records: &[Record],
        named: &str,
        [before, after]: [&Value; 2],
    ) -> Vec<Record> {
        let mut records = records.to_vec();
        for (field, cell) in records.iter_mut().flat_map(|it| self.fields.iter().zip(it)) {
            if field.names_one_of == Some(named) && cell == before {
                *cell = after.clone();
            }
        }
        records
    }

    pub fn spell(&self, records: &[Record]) -> String {
        match self.empty {
            Some(word) if records.is_empty() => word.into(),
            _ => records.iter().map(|it| self.spell_record(it)).collect::<Vec<_>>().join(","),
        }
    }

    /// Leaves off the defaults at the end, except a position, which reads better given.
    pub fn spell_record(&self, record: &Record) -> String {
        let mut text = String::new();
        let mut needed = 0;
        for (field, value) in self.fields.iter().zip(record) {
            if *value == Value::Empty {
                continue;
            }
            // A name of digits alone would read as the decimals of the entry before it.
            let after_digits = text.bytes().all(|c| c.is_ascii_digit());
            let spelled = if field.is_flag() { String::new() } else { value.to_string() };
            if field.is_flag() && needed < text.len() {
                // `grass:1d` is spelled `grass:d`.
                text.truncate(needed + 1);
            }
            if field.prefix != 0 {
                text.push(field.prefix.into());
            }
            text += &spelled;
            if field.is_flag()
                || after_digits
                || self.along.is_some()
                || field.default != Some(&spelled)
            {
                needed = text.len();
            }
        }
        text.truncate(needed);
        text
    }
}
