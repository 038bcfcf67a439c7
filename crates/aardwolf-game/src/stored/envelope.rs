//! What every binary file begins with: its kind, its version and a checksum of the rest.

use aardwolf_data::Cause;
use serde::{Serialize, de::DeserializeOwned};

/// A kind of file.
pub(super) struct Envelope {
    pub magic: &'static [u8; 8],
    pub version: u16,
    /// Such as `a saved game`.
    pub holds: &'static str,
}

impl Envelope {
    pub fn seal(&self, contents: &impl Serialize) -> Vec<u8> {
        let body = postcard::to_stdvec(contents).expect("plain data can be written to memory");
        let checksum = crc32fast::hash(&body).to_le_bytes();
        [&self.magic[..], &self.version.to_le_bytes(), &checksum, &body].concat()
    }

    pub fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Cause> {
        let Self { magic, version: known, holds } = *self;
        let rest = bytes.strip_prefix(magic);
        let rest = rest.ok_or_else(|| Cause::invalid(format!("this is not {holds}")))?;
        let (&version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let version = u16::from_le_bytes(version);
        if version != known {
            let reason =
                format!("this is {holds} of version {version}; this program reads {known}");
            return Err(Cause::invalid(reason));
        }
        let (&checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
        if u32::from_le_bytes(checksum) != crc32fast::hash(body) {
            return Err(damaged());
        }
        postcard::from_bytes(body).map_err(|_| damaged())
    }
}

pub(super) fn damaged() -> Cause {
    Cause::invalid("the file is damaged or cut short")
}
