//! Games and mods as zips.

use std::io::{self, Read, Seek, Write};

use crate::{Cause, Files, LoadError};

impl Files {
    /// Reads the game or mod in a zip, whose name for messages is `origin`.
    pub fn from_zip(origin: &str, zip: impl Read + Seek) -> Result<Self, LoadError> {
        let damaged =
            |error| Cause::invalid(format!("this is not a whole zip: {error}")).in_file(origin);
        let mut zip = zip::ZipArchive::new(zip).map_err(damaged)?;
        let entry =
            |at| zip.by_index_data(at).and_then(|it| Ok((it.name()?.into_owned(), it.size())));
        let listing = (0..zip.len()).map(entry).collect::<Result<Vec<_>, _>>().map_err(damaged)?;
        Self::gather(origin, &listing, |at| {
            let size = listing[at].1;
            let mut bytes = Vec::with_capacity(size as usize);
            zip.by_index(at)?.take(size + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 != size {
                return Err(io::Error::other("it does not unpack to the size that the zip states"));
            }
            Ok(bytes)
        })
    }

    /// Writes all of the files as a zip. The same files always give the same bytes.
    pub fn to_zip(&self, out: impl Write + Seek) -> io::Result<()> {
        let mut zip = zip::ZipWriter::new(out);
        for (name, bytes) in self.iter() {
            zip.start_file(name, zip::write::SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish().map(drop)?)
    }
}
