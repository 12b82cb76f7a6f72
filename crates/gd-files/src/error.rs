use std::fmt;

use tickplot_physics::gd::level::LevelError;

use crate::{MEGABYTE, MOST_FILE_BYTES, MOST_INPUTS};

/// Why a file cannot be opened. It prints as a message for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It has no bytes.
    EmptyFile,
    /// It is larger than [`MOST_FILE_BYTES`].
    FileTooLarge,
    /// It unpacks to more than the limit.
    #[allow(missing_docs)]
    UnpacksTooLarge { megabytes: usize },
    /// It ends too soon.
    CutOff,
    /// A plain level string lacks its last `;`, which is the only sign that it is whole.
    Unended,
    /// It begins as it should, but then breaks its format or fails its checksum.
    Damaged,
    /// It is in none of the formats of a level.
    NotALevel,
    /// It is in none of the formats of a replay.
    NotAReplay,
    /// A `.gmdl` file.
    LevelList,
    /// The level has no objects.
    EmptyLevel,
    /// The level's records cannot be played, as in a platformer level.
    Level(LevelError),
    /// A replay where a level is wanted.
    ReplayForLevel,
    /// A level where a replay is wanted.
    LevelForReplay,
    /// A replay of a platformer level.
    PlatformerReplay,
    /// A replay at this many ticks a second, and not 240.
    TickRate(String),
    /// A replay that goes on after a death or a restart.
    SeveralAttempts,
    /// A replay with more than [`MOST_INPUTS`].
    TooManyInputs,
    /// A GDR replay of this version.
    GdrVersion(u64),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            FileError::EmptyFile => "The file is empty. Save or download it again.",
            FileError::FileTooLarge => {
                let limit = MOST_FILE_BYTES / MEGABYTE;
                return write!(f, "The file is larger than {limit} MB, which is the limit.");
            }
            FileError::UnpacksTooLarge { megabytes: limit } => {
                return write!(f, "The level unpacks to more than {limit} MB, which is the limit.");
            }
            FileError::CutOff => "This is cut off. Copy or download the whole of it again.",
            FileError::Unended => {
                "The level string looks cut off, as it does not end with a semicolon. \
                 Copy all of it, or add the semicolon if nothing is missing."
            }
            FileError::Damaged => "This is damaged. Copy, export or download it again.",
            FileError::NotALevel => {
                "This is not a Geometry Dash level. Use a .gmd, .gmd2 or .lvl file, or a level string."
            }
            FileError::NotAReplay => {
                "This is not a replay in a known format. \
                 Use a .gdr, .gdr.json or .gdr2 file, or a .slc from Silicate 3."
            }
            FileError::LevelList => {
                "This is a list of levels (.gmdl), not a level. Export one of its levels as a .gmd file."
            }
            FileError::EmptyLevel => {
                "The level is empty. If it is an online level, open it in the game before you export it."
            }
            FileError::Level(error) => return error.fmt(f),
            FileError::ReplayForLevel => {
                "This is a replay, not a level. Open its level first, then the replay."
            }
            FileError::LevelForReplay => {
                "This is a level, not a replay. A replay is a .gdr, .gdr.json, .gdr2 or .slc file."
            }
            FileError::PlatformerReplay => {
                "This is a replay of a platformer level. Only classic levels can be played."
            }
            FileError::TickRate(rate) => {
                return write!(
                    f,
                    "This replay was recorded at {rate} ticks a second. Record it at 240, the game's own rate."
                );
            }
            FileError::SeveralAttempts => {
                "This replay holds several attempts. Record one attempt, with no deaths or restarts."
            }
            FileError::TooManyInputs => {
                return write!(f, "The replay has more than {MOST_INPUTS} inputs, which is the limit.");
            }
            FileError::GdrVersion(version) => {
                return write!(f, "This replay is in version {version} of GDR. Save it as GDR 1 or 2.");
            }
        })
    }
}

impl std::error::Error for FileError {}

impl From<LevelError> for FileError {
    fn from(error: LevelError) -> Self {
        match error {
            LevelError::Empty => FileError::EmptyLevel,
            error => FileError::Level(error),
        }
    }
}
