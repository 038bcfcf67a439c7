//! Whole frames at 1080p, and the other work that a player waits for, in the free game.

use std::time::Duration;

use aardwolf_data::Difficulty;
use aardwolf_game::{App, Area, InputEvent, Key, LoadedGame, MemoryStorage, Setup, Start, Storage};
use aardwolf_render::FrameBuffer;
use divan::Bencher;

const TIC: Duration = Duration::from_nanos(1_000_000_000 / 70 + 1);

fn main() {
    divan::main();
}

fn press(app: &mut App, key: Key) {
    for down in [true, false] {
        app.handle(InputEvent::Key { key, down });
    }
}

/// The first floor after two seconds of turning, with these lines in the settings.
fn playing(settings: &str) -> App {
    let mut storage = MemoryStorage::default();
    storage.write(Area::Settings, "settings.toml", settings.as_bytes()).unwrap();
    let game = LoadedGame::free().unwrap();
    let start = Start::Level { level: game.game().first_level(), difficulty: Difficulty::Easiest };
    let mut app = App::new(Setup { start, ..Setup::new(game) }, Box::new(storage)).unwrap();
    app.handle(InputEvent::Key { key: Key::ArrowLeft, down: true });
    (0..140).for_each(|_| app.advance(TIC));
    app
}

fn draw(bencher: Bencher, mut app: App) {
    let mut buffer = FrameBuffer::new(1920, 1080);
    bencher.bench_local(|| app.draw(&mut buffer.frame()));
}

#[divan::bench(args = ["off", "status-bar", "minimal"])]
fn hud(bencher: Bencher, hud: &str) {
    draw(bencher, playing(&format!("display = {{ look = 'modern', hud = '{hud}' }}")));
}

#[divan::bench]
fn classic_look(bencher: Bencher) {
    draw(bencher, playing("display.look = 'classic'"));
}

#[divan::bench(args = ["inset", "sheet"])]
fn map(bencher: Bencher, mode: &str) {
    let mut app = playing("display.look = 'modern'");
    (0..=usize::from(mode == "sheet")).for_each(|_| press(&mut app, Key::Tab));
    draw(bencher, app);
}

#[divan::bench]
fn menu(bencher: Bencher) {
    let mut app = playing("");
    press(&mut app, Key::Escape);
    draw(bencher, app);
}

#[divan::bench]
fn quick_save(bencher: Bencher) {
    let mut app = playing("");
    bencher.bench_local(|| press(&mut app, Key::F8));
}

/// A second of rewinding, which undoes two of play.
#[divan::bench(sample_count = 10)]
fn rewind(bencher: Bencher) {
    bencher.with_inputs(|| playing("")).bench_local_refs(|app| {
        app.handle(InputEvent::Key { key: Key::R, down: true });
        (0..70).for_each(|_| app.advance(TIC));
    });
}
