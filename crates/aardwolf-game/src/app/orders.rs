//! Changes of scene.

use aardwolf_data::LoadError;

use super::{App, Attraction};
use crate::{
    Request,
    context::Running,
    order::Order,
    pages::{Article, Dialog, Menu, MenuId, Page, Paused, SavesPage, ScoresPage},
    session::{Play, autosave},
    sound::{Cue, Tune},
    stored::{Contents, SaveFile, Slot},
    wording,
};

impl App {
    /// An order that fails changes nothing, and says why in a box.
    pub(super) fn carry_out(&mut self, order: Order) {
        self.is_stale = true;
        if let Err(fault) = self.try_order(order) {
            self.refuse(&fault);
        }
        self.fill_empty_screen();
    }

    fn refuse(&mut self, fault: &LoadError) {
        self.context.cue(Cue::Refusal);
        self.context.requests.push(Request::Report(fault.to_string()));
        self.open(Dialog::new(fault.to_string(), None));
    }

    fn open(&mut self, page: impl Page + 'static) {
        if self.attraction.is_some() {
            self.clear();
        }
        self.is_stale = true;
        self.context.notices.clear_passing();
        if let Some(session) = &mut self.session {
            session.interrupt();
        }
        self.pages.push(Box::new(page));
    }

    pub(super) fn refresh_page(&mut self) {
        self.is_stale = true;
        if let Some(page) = self.pages.last_mut() {
            page.refresh(&mut self.context);
        }
    }

    fn try_order(&mut self, order: Order) -> Result<(), LoadError> {
        let context = &mut self.context;
        match order {
            Order::Back => {
                self.pages.pop();
                self.refresh_page();
            }
            Order::BackAnd(order) => {
                self.pages.pop();
                self.try_order(*order)?;
                self.refresh_page();
            }
            Order::Resume => self.pages.clear(),
            Order::Menu(id) => self.open(Menu::new(id, &self.context)),
            Order::Help => {
                let tune = (context.running == Running::Nothing).then_some(Tune::Help);
                if let Some(text) = &context.game().help {
                    let article = Article::new(text, tune, context);
                    self.open(article);
                }
            }
            Order::Scores => {
                let page = ScoresPage::new(context);
                self.open(page);
            }
            Order::LoadPage => {
                let page = SavesPage::new(None, context);
                self.open(page);
            }
            Order::SavePage | Order::Save(..)
                if context.running != (Running::Game { can_save: true }) =>
            {
                context.notices.post("There is nothing to save just now");
            }
            Order::SavePage => {
                let page =
                    SavesPage::new(self.session.as_mut().and_then(|it| it.save(context)), context);
                self.open(page);
            }
            Order::Pause => self.open(Paused),
            Order::Tell(text) => self.open(Dialog::new(text, None)),
            Order::Ask(text, order) => self.open(Dialog::new(text, Some(*order))),
            Order::ChooseNewGame => {
                let first = context.game().first_level();
                let has_choice = context.game().episodes.len() > 1;
                let menu = if has_choice { MenuId::Episodes } else { MenuId::Difficulties(first) };
                self.try_order(Order::Menu(menu))?;
            }
            Order::NewGame(level, difficulty) => {
                let play = Play::begin(level, difficulty, self.tics as u8, context)?;
                self.begin(play.behind_loading_screen());
                autosave(level, &self.context).map_or(Ok(()), |order| self.try_order(order))?;
            }
            Order::Dungeon => self.enter_dungeon(None)?,
            Order::Warp(level) => {
                self.pages.clear();
                if let Some(session) = &mut self.session {
                    session.warp(level);
                }
            }
            Order::TakeOver(run) => {
                let play = Play::resume(*run, context);
                self.begin(play);
                self.notify("You have taken over");
            }
            Order::ChooseGame(Some(offer)) => context.requests.push(Request::LoadGame(offer)),
            Order::ChooseGame(None) => {
                let free = context.free_game()?.clone();
                self.open_game(free);
            }
            Order::Save(slot, name) => self.save(&slot, name)?,
            Order::Load(file) => self.load(&file)?,
            Order::QuickLoad => match SaveFile::quick(self.is_crawling(), &self.context) {
                Some(file) => self.load(&file)?,
                None => self.notify("There is no quick save yet"),
            },
            Order::Delete(file) => SaveFile::delete(&file, context)?,
            Order::ResetBindings(device) => context.change_settings(|it| it.bindings.reset(device)),
            Order::AskToEndGame => {
                self.try_order(
                    Order::EndGame.after_asking("End this game?\nWhat is not saved is lost."),
                )?;
            }
            Order::EndGame if self.attraction == Some(Attraction::Demo) => self.session = None,
            Order::EndGame => {
                let pages = self.clear().map(|session| session.finish(&mut self.context));
                self.pages.extend(pages.into_iter().flatten().rev());
            }
            Order::AskToQuit => {
                self.try_order(Order::Quit.after_asking(wording::quit_question(self.tics)))?
            }
            Order::Quit => context.requests.push(Request::Quit),
        }
        Ok(())
    }

    fn save(&mut self, slot: &Slot, name: String) -> Result<(), LoadError> {
        let save = self.session.as_mut().and_then(|session| session.save(&self.context));
        let Some(mut save) = save else { return Ok(()) };
        save.label.name = name;
        if let (Some(recorder), Contents::Run(run)) = (&mut self.context.recorder, &save.contents) {
            recorder.bookmark(run);
        }
        match (slot.write(&save, &mut self.context), slot) {
            // Nobody asked for this save, so its failure does not stop the game.
            (Err(fault), Slot::Auto(_)) => self.context.report(fault),
            (Err(fault), _) => return Err(fault),
            (Ok(()), Slot::Auto(_)) => {}
            (Ok(()), _) => {
                self.pages.clear();
                self.notify("Saved");
            }
        }
        Ok(())
    }
}
