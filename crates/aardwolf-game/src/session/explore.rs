//! A dungeon being explored.

use std::{sync::Arc, time::Duration};

use aardwolf_audio::Listener;
use aardwolf_data::{Game, LoadError, SongId};
use aardwolf_render::Frame;

use super::{Press, Session};
use crate::{
    Action, Activity, InputEvent, LookChoice, TextView, Wake,
    clock::TICS_PER_SECOND,
    context::{Context, Running},
    crawl::{CrawlScreen, LoadedDungeon, Venue},
    order::Order,
    stored::{Contents, Label, Save, Thumbnail},
};

const TIC: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICS_PER_SECOND as u64));

pub(crate) struct Explore {
    screen: CrawlScreen,
    /// Whose sounds and songs the dungeon uses.
    free: Arc<Game>,
    /// The actions that the screen has been told are down.
    down: Vec<Action>,
    /// Whether the screen took the last event as it was, so that its bindings do not count.
    took_event: bool,
}

impl Explore {
    pub fn begin(dungeon: LoadedDungeon, context: &Context) -> Result<Self, LoadError> {
        let venue = venue(context)?;
        Ok(Self::new(CrawlScreen::new(dungeon, &venue)?, venue))
    }

    pub fn resume(file: &str, state: &[u8], context: &Context) -> Result<Self, LoadError> {
        let venue = venue(context)?;
        Ok(Self::new(CrawlScreen::restore(file, state, &venue)?, venue))
    }

    fn new(screen: CrawlScreen, Venue { free, .. }: Venue) -> Self {
        Self { screen, free, down: Vec::new(), took_event: false }
    }

    /// Passes on releases and sounds.
    fn catch_up(&mut self, context: &Context) -> Option<Order> {
        for action in self.down.extract_if(.., |action| !context.is_on(*action)) {
            self.screen.action(meaning(action), false);
        }
        for (id, place) in self.screen.take_sounds() {
            context.sound.with_mixer(|mixer| {
                mixer.listener = Listener { position: [0.0; 2], degrees: 90.0 };
                match place {
                    Some([right, ahead]) => {
                        mixer.play_at(&self.free, id, [right as f32, -ahead as f32])
                    }
                    None => mixer.play(&self.free, id),
                }
            });
        }
        self.screen.is_over().then_some(Order::EndGame)
    }
}

fn venue(context: &Context) -> Result<Venue, LoadError> {
    let (game, free) = (context.game().clone(), context.free_game()?.game().clone());
    Ok(Venue { game, free, pixel_order: context.pixel_order, prints_text: context.prints_text })
}

fn meaning(action: Action) -> Action {
    match action {
        Action::DungeonLeft => Action::TurnLeft,
        Action::DungeonRight => Action::TurnRight,
        other => other,
    }
}

impl Session for Explore {
    fn press(&mut self, press: &mut Press, context: &mut Context) -> Option<Order> {
        let has_own_job = press.actions.iter().any(|action| action.is_for_dungeon());
        press.actions.retain(|action| !self.took_event && action.is_for_dungeon() == has_own_job);
        for &action in &press.actions {
            self.screen.action(meaning(action), true);
            self.down.push(action);
        }
        self.catch_up(context)
    }

    fn event(&mut self, event: InputEvent, context: &mut Context) -> bool {
        self.took_event = self.screen.handle(event);
        self.catch_up(context);
        false
    }

    fn interrupt(&mut self) {
        self.down.clear();
        self.screen.let_go();
    }

    fn tic(&mut self, context: &mut Context) -> Option<Order> {
        self.screen.advance(TIC);
        self.catch_up(context)
    }

    fn rest(&self) -> Option<u32> {
        match self.screen.wake() {
            Wake::NextFrame => Some(1),
            Wake::After(sleep) => Some(sleep.as_nanos().div_ceil(TIC.as_nanos()).max(1) as u32),
            Wake::OnInput => None,
        }
    }

    fn needs_redraw(&self) -> Option<bool> {
        Some(self.screen.needs_redraw())
    }

    fn draw(&mut self, frame: &mut Frame, _: f32, context: &Context) {
        self.screen.set_classic(context.settings.options.look == LookChoice::Classic);
        self.screen.draw(frame);
    }

    fn text(&self, _: &Context) -> TextView {
        self.screen.text_view()
    }

    fn song(&self, _: &Context) -> Option<(Arc<Game>, SongId)> {
        Some((self.free.clone(), self.screen.song()?))
    }

    fn activity(&self) -> Activity {
        Activity::Crawling
    }

    fn running(&self) -> Running {
        Running::Game { can_save: self.screen.can_save() }
    }

    fn save(&mut self, context: &Context) -> Option<Save> {
        let name = self.screen.caption();
        let details = vec!["In the dungeon".to_owned(), name.clone()];
        Some(Save {
            label: Label { stamp: context.stamp.clone(), name, details },
            thumbnail: Thumbnail::of(context.pixel_order, |frame| self.screen.draw_copy(frame)),
            contents: Contents::Crawl(self.screen.save()),
        })
    }

    fn reload(&mut self, _: bool, _: &mut Context) -> Result<(), LoadError> {
        Ok(())
    }
}
