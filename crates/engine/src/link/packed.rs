//! A long text in a link: `z.`, then raw DEFLATE in unpadded URL-safe Base64. Wikis and chats leave
//! that whole.

use super::debris;
use crate::param::Parsed;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const PREFIX: &str = "z.";
/// Far more than a chart takes, so that a text which is too long can still be opened and cut.
const MOST_BYTES: usize = 256 * 1024;

pub fn pack(text: &str) -> String {
    const LEVEL: u8 = 6;
    let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), LEVEL);
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(deflated))
}

/// The text itself, whether it is given packed or not.
pub fn unpack(given: &str) -> Parsed<String> {
    let plain = debris::plain(given);
    let Some(code) = plain.strip_prefix(PREFIX).or(plain.strip_prefix("Z.")) else {
        return Ok(given.into());
    };
    let damaged = || "is packed, but cut off or damaged. Copy the whole link again.".to_string();
    let code = debris::unpunctuated(code).trim_end_matches('=');
    let deflated = URL_SAFE_NO_PAD.decode(code).map_err(|_| damaged())?;
    match decompress_to_vec_with_limit(&deflated, MOST_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(format!("is too long: it unpacks to more than {} KB.", MOST_BYTES / 1024))
        }
        Err(_) => Err(damaged()),
    }
}
