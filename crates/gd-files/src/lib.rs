//! Reads Geometry Dash's level files and replay files.
//!
//! ```
//! use tickplot_gd_files::{level_string, read_level};
//!
//! let opened = read_level(b"kA4,0;1,8,2,315,3,15;1,18,2,45,3,15;").unwrap();
//! assert_eq!((opened.objects_in_file, opened.objects_kept), (2, 1));
//! assert_eq!(level_string::decode(&opened.packed).unwrap(), opened.plain);
//! ```

mod error;
mod format;
mod inflating;
mod level_file;
pub mod level_string;
mod replay;
mod stretch;
mod text;

pub use error::FileError;
pub use format::{FileKind, check_size, kind_of};
pub use level_file::{LevelOpening, OpenedLevel, read_level};
pub use replay::{RecordedPath, Replay, read_replay};
pub use stretch::Stretch;

const MEGABYTE: usize = 1024 * 1024;
/// A heavily decorated level of 300,000 objects unpacks to a third of this.
pub const MOST_UNPACKED_BYTES: usize = 128 * MEGABYTE;
/// The same, since a level can be saved unpacked.
pub const MOST_FILE_BYTES: usize = MOST_UNPACKED_BYTES;
/// Presses and releases in a replay: over an hour of one on every tick.
pub const MOST_INPUTS: usize = 1_000_000;
