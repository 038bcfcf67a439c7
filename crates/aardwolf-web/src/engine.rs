//! The running game.

use std::time::Duration;

use aardwolf_game::{App, LineStyle, LoadedGame, Request, Setup, SoundOutput, Start, Wake};
use aardwolf_render::{FrameBuffer, PixelOrder};
use wasm_bindgen::prelude::*;

use crate::{Dropped, storage::Store};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "export interface Host {
    fullScreen(wanted: boolean): void;
    loadGame(offer: number): void;
    screenshot(png: Uint8Array<ArrayBuffer>): void;
    report(fault: string): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Carries out the game's requests.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, js_name = fullScreen)]
    fn full_screen(this: &Host, wanted: bool);

    #[wasm_bindgen(method, js_name = loadGame)]
    fn load_game(this: &Host, offer: usize);

    #[wasm_bindgen(method)]
    fn screenshot(this: &Host, png: Vec<u8>);

    #[wasm_bindgen(method)]
    fn report(this: &Host, fault: &str);
}

/// An [`App`] with a frame to draw in.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) app: App,
    buffer: FrameBuffer,
    sound: Option<SoundOutput>,
}

#[wasm_bindgen]
impl Engine {
    /// Starts the free game at its title, or the free dungeon.
    ///
    /// # Errors
    /// If the built-in packs are faulty.
    #[wasm_bindgen(constructor)]
    pub fn new(store: Store, in_dungeon: bool) -> Result<Self, JsError> {
        let setup = Setup {
            start: if in_dungeon { Start::Dungeon(None) } else { Start::Title },
            pixel_order: PixelOrder::RgbaBytes,
            can_quit: false,
            ..Setup::new(LoadedGame::free()?)
        };
        let app = App::new(setup, Box::new(store))?;
        Ok(Self { app, buffer: FrameBuffer::default(), sound: None })
    }

    /// Lets time pass.
    pub fn advance(&mut self, milliseconds: f64) {
        self.app.advance(Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default());
    }

    /// The milliseconds until the game next needs a turn, unless input comes: 0 for the next frame,
    /// and nothing for never.
    pub fn rest(&self) -> Option<f64> {
        match self.app.wake() {
            Wake::NextFrame => Some(0.0),
            Wake::After(delay) => Some(delay.as_secs_f64() * 1e3),
            Wake::OnInput => None,
        }
    }

    /// The most frames a second that the player wants.
    #[wasm_bindgen(js_name = frameCap)]
    pub fn frame_cap(&self) -> Option<u32> {
        self.app.frame_cap()
    }

    /// Draws a frame, unless it would be the same as the last, and gives the address of its RGBA
    /// bytes in the module's memory.
    pub fn draw(&mut self, width: usize, height: usize) -> Option<usize> {
        if self.buffer.size() != (width, height) {
            self.buffer = FrameBuffer::new(width, height);
        } else if !self.app.needs_redraw() {
            return None;
        }
        self.app.draw(&mut self.buffer.frame());
        Some(self.buffer.pixels().as_ptr().addr())
    }

    /// Hands the game's requests to `host`, which must not call back at once. Says whether there
    /// were any.
    pub fn serve(&mut self, host: &Host) -> bool {
        let requests = self.app.take_requests();
        let any = !requests.is_empty();
        for request in requests {
            match request {
                Request::FullScreen(wanted) => host.full_screen(wanted),
                Request::LoadGame(offer) => host.load_game(offer),
                Request::Screenshot(png) => host.screenshot(png),
                Request::Report(fault) => {
                    self.app.dismiss_error();
                    host.report(&fault);
                }
                // The setup allows neither.
                Request::Quit | Request::Recording { .. } => {}
            }
        }
        any
    }

    /// Starts the sound, at `rate` samples a second.
    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(&mut self, rate: u32) {
        self.sound = Some(self.app.sound_output(rate));
    }

    /// Writes the next samples, left and right in turn, unless there is only silence to come.
    pub fn mix(&self, samples: &mut [f32]) -> bool {
        let sounding = self.sound.as_ref().filter(|sound| !sound.is_silent());
        sounding.inspect(|sound| sound.fill(samples)).is_some()
    }

    /// Opens what the player dropped, and says what it was.
    ///
    /// # Errors
    /// If it is faulty, or nothing that the game knows. Nothing has then changed.
    #[wasm_bindgen(unchecked_return_type = "'game' | 'mod' | 'dungeon' | 'demo' | 'save'")]
    pub fn open(&mut self, dropped: Dropped) -> Result<String, JsError> {
        let opened = self.app.open_dropped(dropped.into_files()?);
        Ok(<&str>::from(opened.inspect_err(|_| self.app.dismiss_error())?).to_owned())
    }

    /// Adds a game to the list of other games, and gives its number.
    pub fn offer(&mut self, name: String) -> usize {
        self.app.offer(name)
    }

    /// Tells the game that the page entered or left the full screen.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.app.set_full_screen(full_screen);
    }

    /// The name of the game being played.
    #[wasm_bindgen(js_name = gameName)]
    pub fn game_name(&self) -> String {
        self.app.game().game().name.clone()
    }

    /// Whether that is the free game, with no mods.
    #[wasm_bindgen(js_name = isFree)]
    pub fn is_free(&self) -> bool {
        self.app.game().is_free()
    }

    /// Whether the mouse should be captured.
    #[wasm_bindgen(js_name = wantsPointer)]
    pub fn wants_pointer(&self) -> bool {
        self.app.wants_pointer()
    }

    /// What the player is doing.
    #[wasm_bindgen(
        unchecked_return_type = "'menu' | 'typing' | 'playing' | 'watching' | 'crawling'"
    )]
    pub fn activity(&self) -> String {
        <&str>::from(self.app.activity()).to_owned()
    }

    /// The words on the screen, a line each. `> ` marks the one under the cursor.
    pub fn words(&self) -> Vec<String> {
        let view = self.app.text_view();
        let mut words = view.notices;
        if let Some(page) = view.page {
            words.push(page.title);
            words.extend(page.lines.iter().map(|line| {
                let cursor = if line.style == LineStyle::Selected { "> " } else { "" };
                format!("{cursor}{} {}", line.text, line.value).trim_end().to_owned()
            }));
        }
        words.extend(view.figures.iter().map(|(name, figure)| format!("{name} {figure}")));
        words
    }

    /// The player's tile, east and south, and heading in degrees, in a ray-cast game.
    pub fn place(&self) -> Option<Vec<i32>> {
        let player = self.app.run()?.world().player();
        Some(vec![player.tile.x.into(), player.tile.y.into(), player.angle.degrees()])
    }
}
