use std::fmt;

use super::LONGEST_LEVEL_UNITS;

/// Why a text cannot be played. A `record` is a place in the level string, where the header is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum LevelError {
    /// There is no text.
    Empty,
    /// The text does not begin with a level's header.
    NoHeader,
    /// A platformer level.
    Platformer,
    /// A key has no value.
    CutOff { record: u32 },
    /// A key's value is not a number, or not one that it can have.
    BadValue { record: u32, key: String, value: String },
    /// An object lies beyond [`LONGEST_LEVEL_UNITS`].
    TooLong { record: u32 },
    /// Too many huge objects overlap.
    TooDense,
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            LevelError::Empty => f.write_str("The level is empty."),
            LevelError::NoHeader => {
                f.write_str("This is not a level: it does not begin with settings such as kA2,0.")
            }
            LevelError::Platformer => {
                f.write_str("This is a platformer level. Only classic levels can be played.")
            }
            LevelError::CutOff { record } => {
                write!(f, "{} is cut off: its last key has no value.", Place(*record))
            }
            LevelError::BadValue { record, key, value } => {
                write!(f, "{} has \"{value}\" for key {key}, which it cannot be.", Place(*record))
            }
            LevelError::TooLong { record } => write!(
                f,
                "{} is more than {LONGEST_LEVEL_UNITS} units from the start, which is the limit.",
                Place(*record)
            ),
            LevelError::TooDense => {
                f.write_str("The level has too many objects with hitboxes in one place.")
            }
        }
    }
}

impl std::error::Error for LevelError {}

struct Place(u32);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            0 => f.write_str("The level's header"),
            record => write!(f, "Object {record} of the level"),
        }
    }
}
