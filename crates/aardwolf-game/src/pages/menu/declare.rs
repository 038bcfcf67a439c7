//! What each menu holds.

use aardwolf_data::{Difficulty, LevelId, Pic, PicId};
use strum::VariantArray;

use crate::{
    Action,
    context::{Context, Running},
    input::Device,
    order::Order,
    settings::{Section, Setting, Value},
    wording,
};

/// One of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MenuId {
    Main,
    Games,
    Episodes,
    /// For a new game that starts at this level.
    Difficulties(LevelId),
    Settings,
    Section(Section),
    Bindings(Device),
    /// Every level, for the debug key.
    Warp,
}

/// What choosing a row does.
#[derive(Clone)]
pub(super) enum Does {
    Order(Order),
    Set(&'static Setting),
    Bind(Device, Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Normal,
    Emphasised,
    /// It can be chosen, only to be told why not.
    Locked,
    Disabled,
}

pub(super) struct Row {
    pub label: String,
    pub value: Option<Value>,
    pub help: &'static str,
    pub picture: Option<PicId>,
    pub style: Style,
    pub does: Does,
}

impl Row {
    fn new(label: impl Into<String>, does: Does) -> Self {
        Self {
            label: label.into(),
            value: None,
            help: "",
            picture: None,
            style: Style::Normal,
            does,
        }
    }
}

/// A fixed row, and how it looks in a given state of things: `None` leaves it out.
struct Item(&'static str, Order, fn(&Context) -> Option<Style>);

fn always(_: &Context) -> Option<Style> {
    Some(Style::Normal)
}

fn only_if(shown: bool) -> Option<Style> {
    shown.then_some(Style::Normal)
}

fn in_game(context: &Context) -> bool {
    matches!(context.running, Running::Game { .. })
}

const MAIN: &[Item] = &[
    Item("Back to Game", Order::Resume, |it| in_game(it).then_some(Style::Emphasised)),
    Item("Back to Demo", Order::Resume, |it| {
        (it.running == Running::Demo).then_some(Style::Emphasised)
    }),
    Item("New Game", Order::ChooseNewGame, always),
    Item("Load Game", Order::LoadPage, always),
    Item("Save Game", Order::SavePage, |it| match it.running {
        Running::Game { can_save: true } => Some(Style::Normal),
        _ => Some(Style::Disabled),
    }),
    Item("Settings", Order::Menu(MenuId::Settings), always),
    Item("The Dungeon", Order::Dungeon, always),
    Item("Read This!", Order::Help, |it| only_if(it.game().help.is_some())),
    Item("High Scores", Order::Scores, |it| only_if(!in_game(it))),
    Item("End Game", Order::AskToEndGame, |it| only_if(in_game(it))),
    Item("Other Games", Order::Menu(MenuId::Games), |it| {
        only_if(!it.offers.is_empty() || !it.loaded.is_free())
    }),
    Item("Quit", Order::AskToQuit, |it| only_if(it.can_quit)),
];

const SETTINGS: &[Item] = &[
    Item("Display", Order::Menu(MenuId::Section(Section::Display)), always),
    Item("Sound", Order::Menu(MenuId::Section(Section::Sound)), always),
    Item("Controls", Order::Menu(MenuId::Section(Section::Controls)), always),
    Item("Game", Order::Menu(MenuId::Section(Section::Game)), always),
];

const DEVICES: &[Item] = &[
    Item("Keys and mouse...", Order::Menu(MenuId::Bindings(Device::KeysAndMouse)), always),
    Item("Gamepad...", Order::Menu(MenuId::Bindings(Device::Pad)), always),
];

const BINDING_HELP: &str = "Choose, then press a control to add it or take it away. Delete clears.";

impl MenuId {
    pub(super) fn title(self) -> String {
        match self {
            Self::Main => "Options",
            Self::Games => "Which game?",
            Self::Episodes => "Which episode to play?",
            Self::Difficulties(_) => "How tough are you?",
            Self::Settings => "Settings",
            Self::Warp => "Warp to which floor?",
            Self::Section(section) => return wording::label(section.name()),
            Self::Bindings(Device::KeysAndMouse) => "Keys and mouse",
            Self::Bindings(Device::Pad) => "Gamepad",
        }
        .to_owned()
    }

    /// Where the cursor is the first time.
    pub(super) fn first_row(self) -> usize {
        if let Self::Difficulties(_) = self { Difficulty::default() as usize } else { 0 }
    }

    pub(super) fn rows(self, context: &Context) -> Vec<Row> {
        match self {
            Self::Main => fixed(MAIN, context),
            Self::Settings => fixed(SETTINGS, context),
            Self::Games => games(context),
            Self::Warp => levels(context),
            Self::Episodes => episodes(context),
            Self::Difficulties(level) => difficulties(level, context),
            Self::Section(section) => settings(section, context),
            Self::Bindings(device) => bindings(device, context),
        }
    }
}

fn fixed(items: &[Item], context: &Context) -> Vec<Row> {
    let row = |Item(label, order, style): &Item| {
        Some(Row { style: style(context)?, ..leaving(*label, order.clone(), context) })
    };
    items.iter().filter_map(row).collect()
}

/// A row that asks first if its order would end a game in progress.
fn leaving(label: impl Into<String>, order: Order, context: &Context) -> Row {
    let ends_game = matches!(order, Order::NewGame(..) | Order::Dungeon | Order::ChooseGame(_));
    let question = "Leave the game in progress?\nWhat is not saved is lost.";
    let order = if ends_game && in_game(context) { order.after_asking(question) } else { order };
    Row::new(label, Does::Order(order))
}

fn games(context: &Context) -> Vec<Row> {
    let offers = context.offers.iter().enumerate().map(|(at, name)| (name.as_str(), Some(at)));
    let games = offers.chain([("Aardwolf, the free game", None)]);
    games.map(|(name, offer)| leaving(name, Order::ChooseGame(offer), context)).collect()
}

fn episodes(context: &Context) -> Vec<Row> {
    let game = context.game();
    let row = |(episode, number): (&aardwolf_data::Episode, u16)| {
        let floors =
            LevelId(number * LevelId::PER_EPISODE)..LevelId((number + 1) * LevelId::PER_EPISODE);
        let (style, order) = match game.levels.range(floors).next() {
            Some((&first, _)) => (Style::Normal, Order::Menu(MenuId::Difficulties(first))),
            None => (
                Style::Locked,
                Order::Tell("That episode is not in\nthis edition of the game.".into()),
            ),
        };
        let label = format!("Episode {}\n{}", number + 1, episode.name);
        let picture = u8::try_from(number).ok().map(|number| Pic::Episode.nth(number));
        Row { style, picture, ..Row::new(label, Does::Order(order)) }
    };
    game.episodes.iter().zip(0..u16::MAX / LevelId::PER_EPISODE).map(row).collect()
}

fn levels(context: &Context) -> Vec<Row> {
    let row =
        |&level| Row::new(wording::place(context.game(), level), Does::Order(Order::Warp(level)));
    context.game().levels.keys().map(row).collect()
}

fn difficulties(level: LevelId, context: &Context) -> Vec<Row> {
    let row = |&difficulty: &Difficulty| Row {
        picture: Some(Pic::SkillFace.nth(difficulty as u8)),
        ..leaving(
            wording::difficulty(context.game(), difficulty),
            Order::NewGame(level, difficulty),
            context,
        )
    };
    Difficulty::VARIANTS.iter().map(row).collect()
}

fn settings(section: Section, context: &Context) -> Vec<Row> {
    let mut rows = fixed(if section == Section::Controls { DEVICES } else { &[] }, context);
    rows.iter_mut().for_each(|row| row.help = "Binds any control to any action.");
    rows.extend(section.settings().iter().map(|setting| Row {
        value: Some(setting.field.shown(context.settings.options)),
        help: setting.help,
        ..Row::new(setting.label(), Does::Set(setting))
    }));
    rows
}

fn bindings(device: Device, context: &Context) -> Vec<Row> {
    let row = |&action: &Action| {
        let controls = context.settings.bindings.on(device, action);
        let names: Vec<_> = controls.map(|control| control.to_string()).collect();
        Row {
            value: Some(Value::Text(names.join(", "))),
            help: BINDING_HELP,
            ..Row::new(action.label(), Does::Bind(device, action))
        }
    };
    let reset =
        Order::ResetBindings(device).after_asking("Put all of these back\nas they first were?");
    let reset = Row { style: Style::Emphasised, ..Row::new("Reset all", Does::Order(reset)) };
    Action::VARIANTS.iter().map(row).chain([reset]).collect()
}
