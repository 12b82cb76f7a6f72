use super::{Choice, Param, Parsed, Value, Values};
use crate::number::{self, Unreadable};
use crate::wording::quoted;

/// A slider's least and greatest value, and its step.
pub type Slider = [f64; 3];

/// The value at which a parameter plays no part. A fit keeps to it unless the points say otherwise.
#[derive(Clone, Copy)]
pub struct Plain {
    pub value: f64,
    /// What that means, as in "no drag".
    pub words: &'static str,
    /// Values near it act nearly as it does, so it has an uncertainty. Not so a 0 that means none.
    pub is_smooth: bool,
}

#[derive(Clone, Copy)]
pub struct Number<'a> {
    /// The slider's range and step.
    pub min: f64,
    pub max: f64,
    pub step: f64,
    /// What may be typed, which can go past the slider.
    pub typed: [f64; 2],
    pub whole: bool,
    pub unit: &'a str,
    /// A word that may stand in place of a number, such as `never`.
    pub word: Option<Choice<'static>>,
    /// It only says how many rows there are.
    pub is_length: bool,
    /// It counts frames, at the rate that the parameter with this name sets.
    pub frames_at: Option<&'static str>,
    /// It has no natural size, since games' units differ, so its slider says nothing of its range.
    pub any_size: bool,
    pub plain: Option<Plain>,
    /// A slider that depends on the values.
    pub slider: Option<fn(&Values, &Param) -> Slider>,
}

impl<'a> Number<'a> {
    /// Any that a float holds to the unit.
    pub const ANY: Self = Self::real(-1e15, 1e15, 1.0, "");

    pub const fn real(min: f64, max: f64, step: f64, unit: &'a str) -> Self {
        let typed = [min, max];
        Self {
            min,
            max,
            step,
            typed,
            whole: false,
            unit,
            word: None,
            is_length: false,
            frames_at: None,
            any_size: false,
            plain: None,
            slider: None,
        }
    }

    pub const fn whole(min: u32, max: u32, unit: &'a str) -> Self {
        Self { whole: true, ..Self::real(min as f64, max as f64, 1.0, unit) }
    }

    pub const fn typed(self, min: f64, max: f64) -> Self {
        Self { typed: [min, max], ..self }
    }

    /// A row's number, which may be typed up to the limit of a run.
    pub const fn any_row(self) -> Self {
        self.typed(self.min, crate::MAX_ROWS as f64)
    }

    pub const fn length(self) -> Self {
        Self { is_length: true, ..self }
    }

    pub const fn frames_at(self, rate: &'static str) -> Self {
        Self { frames_at: Some(rate), ..self }
    }

    pub const fn any_size(self) -> Self {
        Self { any_size: true, ..self }
    }

    pub const fn plain(self, plain: Plain) -> Self {
        Self { plain: Some(plain), ..self }
    }

    pub const fn or_word(self, key: &'static str, label: &'static str) -> Self {
        Self { word: Some(Choice::new(key, label)), ..self }
    }

    pub const fn slider(self, slider: fn(&Values, &Param) -> Slider) -> Self {
        Self { slider: Some(slider), ..self }
    }

    /// `..self` cannot change a lifetime, so each field is named.
    pub(crate) fn without_unit(self) -> Number<'static> {
        Number {
            min: self.min,
            max: self.max,
            step: self.step,
            typed: self.typed,
            whole: self.whole,
            word: self.word,
            is_length: self.is_length,
            frames_at: self.frames_at,
            any_size: self.any_size,
            plain: self.plain,
            slider: self.slider,
            unit: "",
        }
    }

    /// What it accepts, in words.
    pub fn accepts(&self) -> String {
        let kind = if self.whole { "a whole number" } else { "a number" };
        if self.typed == Self::ANY.typed {
            return format!("{kind} of at most 15 digits");
        }
        let word = self.word.map_or(String::new(), |word| format!(" or {}", word.key));
        format!(
            "{kind} from {} to {}{word}",
            number::digits(self.typed[0]),
            number::digits(self.typed[1])
        )
    }

    pub fn parse(&self, text: &str) -> Parsed<Value> {
        let is_word = |word: &Choice| {
            text.eq_ignore_ascii_case(word.key) || text.eq_ignore_ascii_case(word.label)
        };
        match self.word.filter(is_word) {
            Some(word) => Ok(Value::Word(word.key)),
            None => self.parse_number(text).map(Value::Number),
        }
    }

    pub fn parse_number(&self, text: &str) -> Parsed<f64> {
        let [min, max] = self.typed;
        match number::parse(text) {
            Ok(it) if (min..=max).contains(&it) && (!self.whole || it == it.trunc()) => Ok(it),
            Err(Unreadable::Ambiguous) => {
                let (whole, fraction) = text.split_once(',').unwrap_or_default();
                let either = format!("write {whole}{fraction} or {whole}.{fraction}");
                Err(format!("is ambiguous as {}: {either}.", quoted(text)))
            }
            _ => Err(format!("must be {}, not {}.", self.accepts(), quoted(text))),
        }
    }
}
