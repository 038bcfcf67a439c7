//! Files that the player dropped or picked.

use aardwolf_data::{Cause, Files, LoadError, gather};
use wasm_bindgen::prelude::*;

/// A folder, some loose files, or one file, which may be a zip.
///
/// A page reads files slowly, so it [lists](Self::list) them all and then [supplies](Self::supply)
/// only those that are [wanted](Self::wanted).
#[wasm_bindgen]
pub struct Dropped {
    /// Empty for one file by itself.
    folder: String,
    listing: Vec<(String, u64)>,
    contents: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Dropped {
    /// No files yet. `folder` is what messages call them, or empty if there will be only one.
    #[wasm_bindgen(constructor)]
    pub fn new(folder: String) -> Self {
        Self { folder, listing: Vec::new(), contents: Vec::new() }
    }

    /// Adds a file by its path within the folder.
    pub fn list(&mut self, path: String, size: f64) {
        self.listing.push((path, size as u64));
        self.contents.push(Vec::new());
    }

    /// The places in the list of the files that a game can use.
    ///
    /// # Errors
    /// If there are none, or they are too large.
    pub fn wanted(&self) -> Result<Vec<usize>, JsError> {
        if let Some((name, size)) = self.single() {
            gather::check_sizes("", [(name, size)])?;
            return Ok(vec![0]);
        }
        let mut wanted = Vec::new();
        Files::gather(&self.folder, &self.listing, |at| {
            wanted.push(at);
            Ok(Vec::new())
        })?;
        Ok(wanted)
    }

    /// Gives the contents of the file at this place in the list.
    pub fn supply(&mut self, at: usize, bytes: Vec<u8>) {
        self.contents[at] = bytes;
    }
}

impl Dropped {
    fn single(&self) -> Option<(&str, u64)> {
        self.listing.first().filter(|_| self.folder.is_empty()).map(|(name, size)| (&**name, *size))
    }

    pub(crate) fn into_files(mut self) -> Result<Files, LoadError> {
        let Some((name, _)) = self.single() else {
            let read = |at| Ok(std::mem::take(&mut self.contents[at]));
            return Files::gather(&self.folder, &self.listing, read);
        };
        match Files::from_file(name, self.contents[0].clone()) {
            // It may be a save, a demo or a dungeon, which the game can tell.
            Err(LoadError { cause: Cause::NoGame, .. }) => {
                let mut document = Files::new("");
                document.insert(name, self.contents[0].clone());
                Ok(document)
            }
            pack => pack,
        }
    }
}
