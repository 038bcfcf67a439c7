//! A small game, and a player who can only press things and read the screen.

use std::{sync::LazyLock, time::Duration};

use aardwolf_data::{Difficulty, Files, LevelId};
use aardwolf_game::{
    App, Area, InputEvent, Key, LineStyle, LoadedGame, MemoryStorage, Request, Setup, Start,
    Storage, TextPage,
};
use aardwolf_render::FrameBuffer;
use aardwolf_sim::{Phase, Run, Status};
pub use aardwolf_testing::shared_files as shared;

/// Floor 1 has a cross on the way to its elevator.
const CORRIDOR: &str = "########\n#>.$.a.X\n########";
/// Floor 2 has a door with troopers behind it, and a way to win behind the player.
const GUARDROOM: &str = "
    t = trooper west
    ##############
    #.#######..t.#
    #.#######..t.#
    #.#######..t.#
    #.#######..t.#
    #.#######..t.#
    #.#######..t.#
    #!...$>.D..t.#
    ##############";

pub fn files(name: &str, corridor: &str) -> Files {
    let manifest = format!(
        "name = '{name}'\n[[level]]\nmap = '1.txt'\nname = 'Corridor'\npar = 30\n\
         [[level]]\nmap = '2.txt'\nname = 'Guardroom'"
    );
    let mut files = Files::new(name);
    files.insert("pack.toml", manifest.into_bytes());
    files.insert("maps/1.txt", corridor.as_bytes().to_vec());
    files.insert("maps/2.txt", GUARDROOM.as_bytes());
    files.insert("texts/help.txt", "^P\nPress things.\n^P\nRead things.\n^E".as_bytes());
    files.insert("texts/ending.txt", "^P\nAnd so home.\n^E".as_bytes());
    files
}

pub fn game() -> LoadedGame {
    static GAME: LazyLock<LoadedGame> =
        LazyLock::new(|| LoadedGame::load(files("Two Floors", CORRIDOR), vec![]).unwrap());
    GAME.clone()
}

pub fn on_floor(floor: u16) -> Setup {
    let start = Start::Level { level: LevelId(floor - 1), difficulty: Difficulty::Hard };
    Setup { start, ..Setup::new(game()) }
}

pub fn one_file(name: &str, bytes: impl Into<Vec<u8>>) -> Files {
    let mut files = Files::new("");
    files.insert(name, bytes.into());
    files
}

/// The same damaged copies of `bytes` every time: cut short, or with a few bytes changed.
pub fn mutations(bytes: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut state = 0x2545_F491_4F6C_DD1D_u64;
    let mut below = move |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    (0..count).map(move |round| {
        let mut copy = bytes.to_vec();
        for _ in 0..=round % 3 {
            // Every other change is near the end, where a save has its world.
            let at = if round % 2 == 0 {
                below(copy.len())
            } else {
                copy.len() - 1 - below(copy.len().min(1500))
            };
            copy[at] ^= 1 + below(255) as u8;
        }
        copy.truncate(if round % 7 == 0 { below(copy.len()) } else { copy.len() });
        copy
    })
}

pub struct Player {
    pub app: App,
    pub storage: MemoryStorage,
    tics: u64,
}

impl Player {
    pub fn new(setup: Setup) -> Self {
        Self::with_storage(setup, MemoryStorage::default())
    }

    pub fn with_storage(setup: Setup, storage: MemoryStorage) -> Self {
        Self { app: App::new(setup, Box::new(storage.clone())).unwrap(), storage, tics: 0 }
    }

    /// At the main menu, with no game going on.
    pub fn at_menu(storage: MemoryStorage) -> Self {
        let mut player = Self::with_storage(Setup::new(game()), storage);
        player.press(Key::Escape);
        player
    }

    pub fn wait(&mut self, tics: u32) {
        let stamp = |tics: u64| Duration::from_nanos((tics * 1_000_000_000).div_ceil(70));
        for _ in 0..tics {
            self.app.advance(stamp(self.tics + 1) - stamp(self.tics));
            self.tics += 1;
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        for _ in 0..5000 {
            if is_there(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it never happened; the screen has {:?}", self.app.text_view());
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|player| player.screen().contains(words));
    }

    pub fn key(&mut self, key: Key, down: bool) {
        self.app.handle(InputEvent::Key { key, down });
    }

    pub fn press(&mut self, key: Key) {
        self.chord(&[key]);
    }

    pub fn chord(&mut self, keys: &[Key]) {
        for down in [true, false] {
            keys.iter().for_each(|&key| self.key(key, down));
        }
    }

    pub fn hold(&mut self, key: Key, tics: u32) {
        self.key(key, true);
        self.wait(tics);
        self.key(key, false);
    }

    pub fn write(&mut self, text: &str) {
        for letter in text.chars() {
            let key = Key::from_char(letter).unwrap_or(Key::Quote);
            self.key(key, true);
            self.app.handle(InputEvent::Text(letter));
            self.key(key, false);
        }
    }

    #[track_caller]
    pub fn page(&self) -> TextPage {
        self.app.text_view().page.expect("a page is showing")
    }

    /// Every word on the screen.
    pub fn screen(&self) -> String {
        let view = self.app.text_view();
        let page = view.page.unwrap_or_default();
        let lines = page.lines.iter().map(|line| format!("{} {}", line.text, line.value));
        [page.title, page.hint]
            .into_iter()
            .chain(lines)
            .chain(view.notices)
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(self.screen().contains(words), "`{words}` is not in:\n{}", self.screen());
    }

    #[track_caller]
    pub fn selected(&self) -> String {
        let line = self.page().lines.into_iter().find(|line| line.style == LineStyle::Selected);
        line.expect("a line is selected").text
    }

    /// Moves the cursor down to a row.
    #[track_caller]
    pub fn go_to(&mut self, row: &str) {
        self.sees(row);
        let rows = self.page().lines.len();
        let arrives = (0..rows).any(|_| {
            self.selected().starts_with(row) || {
                self.press(Key::ArrowDown);
                false
            }
        });
        assert!(arrives, "`{row}` cannot be selected");
    }

    #[track_caller]
    pub fn choose(&mut self, rows: &[&str]) {
        for row in rows {
            self.go_to(row);
            self.press(Key::Enter);
        }
    }

    #[track_caller]
    pub fn run(&self) -> &Run {
        self.app.run().expect("a game is going on")
    }

    pub fn status(&self) -> Status {
        *self.run().world().status()
    }

    /// Walks floor 1 to its tally, and on to the start of floor 2.
    pub fn finish_first_floor(&mut self) {
        self.hold(Key::W, 100);
        self.press(Key::Space);
        self.wait_until(|player| matches!(player.run().phase(), Phase::Tallied(_)));
        self.sees("Floor 1 completed");
        self.sees("Treasure ratio 100%");
        self.press(Key::Enter);
        self.wait_for("Guardroom");
        self.wait_until(|player| player.app.text_view().page.is_none());
    }

    /// On floor 2, opens the door and stands there.
    pub fn face_the_troopers(&mut self) {
        self.hold(Key::W, 30);
        self.press(Key::Space);
    }

    pub fn frame(&mut self, width: usize, height: usize) -> Vec<u32> {
        let mut buffer = FrameBuffer::new(width, height);
        self.app.draw(&mut buffer.frame());
        buffer.pixels().to_vec()
    }

    /// The name and bytes of the newest stored file of an area.
    pub fn newest(&self, area: Area) -> (String, Vec<u8>) {
        let name =
            self.storage.list(area).unwrap().into_iter().min_by_key(|file| file.age).unwrap().name;
        let bytes = self.storage.read(area, &name).unwrap().unwrap();
        (name, bytes)
    }

    /// The last file of each take that was recorded, then the last take's spare if it has one.
    pub fn takes(&mut self) -> Vec<Vec<u8>> {
        self.app.close();
        let mut takes = Vec::new();
        for request in self.app.take_requests() {
            if let Request::Recording { take, is_spare, bytes } = request {
                takes.truncate(take + usize::from(is_spare));
                takes.push(bytes);
            }
        }
        takes
    }
}
