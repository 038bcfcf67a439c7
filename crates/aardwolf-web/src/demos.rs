//! Attract demos played flat out, to compare this build with the native one.

use std::{fmt::Write, hint::black_box};

use aardwolf_data::Game;
use aardwolf_render::{
    ClassicScreen, FrameBuffer, Labels, PixelOrder, Scene, Simd, Viewer, flash_palette,
};
use aardwolf_sim::{Playback, Tracer};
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
        let (mut playback, mut tracer) = (self.start(number)?, Tracer::default());
        let mut out = Vec::new();
        while playback.step(&self.0) {
            tracer.step(playback.world(), &mut out)?;
        }
        tracer.end(playback.world(), &mut out)?;
        Ok(String::from_utf8(out)?)
    }

    /// What `aardwolf demo frames` prints.
    pub fn frames(&self, number: usize) -> Result<String, JsError> {
        let (mut playback, mut screen) = (self.start(number)?, ClassicScreen::new());
        let mut out = String::new();
        while playback.step(&self.0) {
            screen.draw(&self.0, playback.world(), LABELS);
            let palette = flash_palette(&self.0.palette(), playback.world().flash(), 1.0);
            let [view, whole, palette] = screen.checksums(&palette);
            writeln!(out, "{} {view:08x} {whole:08x} {palette:08x}", playback.position() - 1)?;
        }
        Ok(out)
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

    fn start(&self, number: usize) -> Result<Playback, JsError> {
        let demo = self.0.demos.get(number).ok_or_else(|| JsError::new("there is no such demo"))?;
        Ok(Playback::attract(&self.0, demo)?)
    }
}
