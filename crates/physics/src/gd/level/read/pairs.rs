//! Splits a record into its keys and values, and reads their numbers.

use super::LevelError;

/// Beyond any place, angle or scale in a real level, and small enough to multiply safely.
const LARGEST_NUMBER: f64 = 1e12;
/// So many digits make a whole number that a float holds exactly.
const EXACT_DIGITS: usize = 15;
/// How much of a bad value a message repeats.
const QUOTED_CHARS: usize = 20;

/// What is left of a record, `key,value,key,value`.
#[derive(Clone, Copy)]
pub(super) struct Pairs<'a> {
    rest: &'a [u8],
    pub record: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub key: &'a [u8],
    pub value: &'a [u8],
    record: u32,
}

impl<'a> Pairs<'a> {
    pub fn new(text: &'a str, record: u32) -> Self {
        Pairs { rest: text.as_bytes().trim_ascii(), record }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn starts_with(&self, letter: u8) -> bool {
        self.rest.first() == Some(&letter)
    }

    pub fn next_pair(&mut self) -> Result<Option<Pair<'a>>, LevelError> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        let (key, has_value) = self.take_to_comma();
        if !has_value {
            return Err(LevelError::CutOff { record: self.record });
        }
        let (value, _) = self.take_to_comma();
        Ok(Some(Pair { key, value, record: self.record }))
    }

    /// Also returns whether there was a comma.
    fn take_to_comma(&mut self) -> (&'a [u8], bool) {
        let text = self.rest;
        let mut length = 0;
        while length < text.len() {
            if text[length] == b',' {
                self.rest = &text[length + 1..];
                return (&text[..length], true);
            }
            length += 1;
        }
        self.rest = &[];
        (text, false)
    }
}

impl Pair<'_> {
    /// An empty value is 0.
    pub fn number(&self) -> Result<f64, LevelError> {
        match number(self.value) {
            Some(number) => Ok(number),
            None => Err(self.bad_value()),
        }
    }

    pub fn is_on(&self) -> Result<bool, LevelError> {
        Ok(self.number()? != 0.0)
    }

    /// The value as a place in a list.
    pub fn one_of<T: Copy>(&self, choices: &[T]) -> Result<T, LevelError> {
        let number = self.number()?;
        let choice = choices.get(number as usize).filter(|_| f64::from(number as u32) == number);
        choice.copied().ok_or_else(|| self.bad_value())
    }

    fn bad_value(&self) -> LevelError {
        let quote = |text| String::from_utf8_lossy(text).chars().take(QUOTED_CHARS).collect();
        LevelError::BadValue { record: self.record, key: quote(self.key), value: quote(self.value) }
    }
}

pub(super) fn number(text: &[u8]) -> Option<f64> {
    let number = match plain_decimal(text) {
        Some(number) => number,
        None => str::from_utf8(text.trim_ascii()).ok()?.parse().ok()?,
    };
    (number.abs() <= LARGEST_NUMBER).then_some(number)
}

/// Nearly every value is like `135` or `7.5`. This gives the same as `str::parse`, sooner.
fn plain_decimal(mut text: &[u8]) -> Option<f64> {
    if text.len() > EXACT_DIGITS {
        return None;
    }
    let (mut digits, mut divisor, mut after_point) = (0.0, 1.0, false);
    while let [byte, rest @ ..] = text {
        match byte {
            b'0'..=b'9' => {
                digits = digits * 10.0 + f64::from(byte - b'0');
                divisor *= if after_point { 10.0 } else { 1.0 };
            }
            b'.' if !after_point && !rest.is_empty() => after_point = true,
            _ => return None,
        }
        text = rest;
    }
    Some(digits / divisor)
}
