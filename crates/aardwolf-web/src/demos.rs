//! Attract demos played flat out, to compare this build with the native one.

use std::hint::black_box;

use aardwolf_data::Game;
use aardwolf_game::Listing;
use aardwolf_render::{FrameBuffer, Labels, PixelOrder, Scene, Simd, Viewer};
use aardwolf_sim::Playback;
use wasm_bindgen::prelude::*;

use crate::Dropped;

const LABELS: Labels = Labels { demo: true };

/// The attract demos of a game, numbered from 0. Methods fail if a demo cannot be played.
#[wasm_bindgen]
pub struct Demos(Game);

#[wasm_bindgen]
impl Demos {
    /// Loads a game, or else the free one.
    #[wasm_bindgen(constructor)]
    pub fn new(game: Option<Dropped>) -> Result<Self, JsError> {
        let files = game.map(Dropped::into_files).transpose()?;
        Ok(Self(aardwolf_content::load(files.as_ref(), &[])?))
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.demos.len()
    }

    /// What `aardwolf demo trace` prints.
    pub fn trace(&self, number: usize) -> Result<String, JsError> {
        self.list(Listing::Trace, number)
    }

    /// What `aardwolf demo frames` prints.
    pub fn frames(&self, number: usize) -> Result<String, JsError> {
        self.list(Listing::Frames, number)
    }

    /// Does the work that `aardwolf bench` times, and gives the number of frames.
    pub fn bench(&self, width: usize, height: usize, look: &str) -> Result<u32, JsError> {
        let (look, mut buffer) = (look.parse()?, FrameBuffer::new(width, height));
        let mut viewer = Viewer::new(Simd::Best, 1, PixelOrder::RgbaBytes);
        let mut frames = 0;
        for number in 0..self.count() {
            let mut playback = self.start(number)?;
            while playback.step(&self.0) {
                let scene = Scene { look, labels: LABELS, ..Scene::new(&self.0, playback.world()) };
                viewer.draw(&scene, black_box(&mut buffer.frame()));
                frames += 1;
            }
        }
        Ok(frames)
    }

    fn list(&self, listing: Listing, number: usize) -> Result<String, JsError> {
        let mut out = Vec::new();
        listing.write(&self.0, self.start(number)?, &mut out)?;
        Ok(String::from_utf8(out)?)
    }

    fn start(&self, number: usize) -> Result<Playback, JsError> {
        let demo = self.0.demos.get(number).ok_or_else(|| JsError::new("there is no such demo"))?;
        Ok(Playback::attract(&self.0, demo)?)
    }
}
