//! Settings, saves and scores, kept by the page.

use std::{io, time::Duration};

use aardwolf_game::{Area, Storage, StoredFile};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The `Store` of `page/store.js`. It reports its own failures, which come later.
    pub type Store;

    #[wasm_bindgen(method, js_name = read)]
    fn get(this: &Store, area: &str, name: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = write)]
    fn put(this: &Store, area: &str, name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(method, js_name = remove)]
    fn delete(this: &Store, area: &str, name: &str);

    #[wasm_bindgen(method)]
    fn names(this: &Store, area: &str) -> Vec<String>;

    /// In milliseconds.
    #[wasm_bindgen(method)]
    fn age(this: &Store, area: &str, name: &str) -> f64;
}

fn name_of(area: Area) -> &'static str {
    match area {
        Area::Settings => "settings",
        Area::Saves => "saves",
        Area::Scores => "scores",
    }
}

impl Storage for Store {
    fn read(&self, area: Area, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name_of(area), name))
    }

    fn write(&mut self, area: Area, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.put(name_of(area), name, bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, area: Area, name: &str) -> io::Result<()> {
        self.delete(name_of(area), name);
        Ok(())
    }

    fn list(&self, area: Area) -> io::Result<Vec<StoredFile>> {
        let area = name_of(area);
        let describe = |name: String| StoredFile {
            age: Duration::from_millis(self.age(area, &name) as u64),
            name,
        };
        Ok(self.names(area).into_iter().map(describe).collect())
    }
}
