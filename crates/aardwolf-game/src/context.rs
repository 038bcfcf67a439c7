//! What every page and session works with.

use std::{cell::OnceCell, collections::BTreeMap, sync::Arc};

use aardwolf_data::{Game, LoadError};
use aardwolf_render::PixelOrder;

use crate::{
    Action, LoadedGame, Overrides, Request, Setup, Storage,
    input::Held,
    notices::Notices,
    pages::MenuId,
    session::Recorder,
    settings::Settings,
    sound::{Cue, Sound},
    stored::Stamp,
    ui::Theme,
};

/// The game that goes on under the pages, as far as menus need to know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Running {
    #[default]
    Nothing,
    Demo,
    Game {
        can_save: bool,
    },
}

/// The loaded game, the player's settings, and the way to sound, storage and the front end.
pub(crate) struct Context {
    pub loaded: LoadedGame,
    pub stamp: Stamp,
    pub theme: Theme,
    /// Change them through [`Self::change_settings`].
    pub settings: Settings,
    pub storage: Box<dyn Storage>,
    pub sound: Sound,
    pub held: Held,
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub running: Running,
    pub recorder: Option<Recorder>,
    /// Where the cursor was left on each menu.
    pub cursors: BTreeMap<MenuId, usize>,
    pub offers: Vec<String>,
    pub pixel_order: PixelOrder,
    pub threads: usize,
    pub prints_text: bool,
    pub can_quit: bool,
    free_game: OnceCell<LoadedGame>,
}

impl Context {
    pub fn new(setup: Setup, mut storage: Box<dyn Storage>) -> Self {
        let (mut settings, faults) = Settings::load(&mut *storage);
        let Overrides { look, rules } = setup.overrides;
        settings.options.look = look.unwrap_or(settings.options.look);
        settings.options.rules = rules.unwrap_or(settings.options.rules);
        let mut context = Self {
            stamp: Stamp::of(setup.game.game()),
            theme: Self::theme_of(&setup.game),
            loaded: setup.game,
            requests: Vec::from_iter(
                settings.options.full_screen.then_some(Request::FullScreen(true)),
            ),
            settings,
            storage,
            sound: Sound::default(),
            held: Held::default(),
            notices: Notices::default(),
            running: Running::Nothing,
            recorder: setup.record.map(Recorder::new),
            cursors: BTreeMap::new(),
            offers: setup.offers,
            pixel_order: setup.pixel_order,
            threads: setup.threads,
            prints_text: setup.prints_text,
            can_quit: setup.can_quit,
            free_game: OnceCell::new(),
        };
        context.apply_settings();
        if !faults.is_empty() {
            context.report(faults.iter().map(LoadError::to_string).collect::<Vec<_>>().join("\n"));
        }
        context
    }

    fn theme_of(loaded: &LoadedGame) -> Theme {
        Theme::of(loaded.game().clone(), || Some(LoadedGame::free().ok()?.game().clone()))
    }

    pub fn game(&self) -> &Arc<Game> {
        self.loaded.game()
    }

    pub fn set_game(&mut self, loaded: LoadedGame) {
        (self.stamp, self.theme) = (Stamp::of(loaded.game()), Self::theme_of(&loaded));
        self.loaded = loaded;
    }

    /// The free game, which is loaded the first time that it is needed.
    pub fn free_game(&self) -> Result<&LoadedGame, LoadError> {
        if self.loaded.is_free() {
            return Ok(&self.loaded);
        }
        match self.free_game.get() {
            Some(free) => Ok(free),
            None => LoadedGame::free().map(|free| self.free_game.get_or_init(|| free)),
        }
    }

    pub fn cue(&self, cue: Cue) {
        self.sound.cue(self.game(), cue);
    }

    /// Shows an error without stopping anything, and passes it to the front end.
    pub fn report(&mut self, error: impl ToString) {
        let error = error.to_string();
        if self.notices.error.as_ref() != Some(&error) {
            self.requests.push(Request::Report(error.clone()));
        }
        self.notices.show_error(error);
    }

    /// How far `action` is pressed, from 0 to 1.
    pub fn amount(&self, action: Action) -> f32 {
        self.held.amount(&self.settings.bindings, action)
    }

    pub fn is_on(&self, action: Action) -> bool {
        self.held.is_on(&self.settings.bindings, action)
    }

    /// The name of a control for `action` on the device in use.
    pub fn control_name(&self, action: Action) -> Option<String> {
        self.settings.bindings.on(self.held.device, action).next().map(|it| it.to_string())
    }

    /// Changes the settings at once, and in their file.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return;
        }
        if self.settings.options.full_screen != before.options.full_screen {
            self.requests.push(Request::FullScreen(self.settings.options.full_screen));
        }
        self.apply_settings();
        if let Err(fault) = self.settings.save(&before, &mut *self.storage) {
            self.report(format!("{fault}\nChanges to the settings last only until you quit."));
        }
    }

    pub fn apply_settings(&mut self) {
        self.held.dead_zone = f32::from(self.settings.options.dead_zone) / 100.0;
        self.sound.configure(&self.settings.options);
    }
}
