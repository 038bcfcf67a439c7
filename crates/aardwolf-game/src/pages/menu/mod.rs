//! Menus: rows to choose from, with keys, the mouse or a pad.

mod declare;
mod paint;

pub(crate) use declare::MenuId;
use declare::{Does, Row, Style};
use paint::Layout;

use super::{Beneath, Listening, Page};
use crate::{
    Key, LineStyle, TextLine, TextPage,
    clock::TICS_PER_SECOND,
    context::{Context, Running},
    input::{Command, Control},
    order::Order,
    settings::{Section, Setting, Value},
    sound::{Cue, Tune},
    ui::{Canvas, List},
};

/// The cursor glints for the last few tics of every round.
const GLINT_ROUND: u32 = 78;
const GLINT_START: u32 = 70;
/// A pad has no key to cancel with, since all of its buttons can be bound.
const BINDING_PATIENCE: u32 = 5 * TICS_PER_SECOND;
/// A longer list of controls may not fit its row, and is spelt out below.
const LONGEST_VALUE: usize = 23;

pub(crate) struct Menu {
    id: MenuId,
    rows: Vec<Row>,
    layout: Layout,
    list: List,
    glint: u32,
    /// The tics left in which to press the control to bind.
    binding: Option<u32>,
    /// Whether the pointer's button went down on a slider.
    sliding: bool,
}

fn enabled(rows: &[Row]) -> Vec<bool> {
    rows.iter().map(|row| row.style != Style::Disabled).collect()
}

impl Menu {
    pub fn new(id: MenuId, context: &Context) -> Self {
        let rows = id.rows(context);
        let layout = Layout::of(id, rows.len(), context);
        let remembered = context.cursors.get(&id).copied().filter(|_| id != MenuId::Main);
        let cursor = remembered.unwrap_or(id.first_row());
        let list = List::new(layout.window(), layout.pitch, enabled(&rows), cursor);
        Self { id, rows, layout, list, glint: 0, binding: None, sliding: false }
    }

    fn row(&self) -> Option<&Row> {
        self.rows.get(self.list.cursor)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        let (does, style) = self.row().map(|row| (row.does.clone(), row.style))?;
        let chosen = match command {
            Command::Click(x, y) => self.list.row_at(x, y).is_some(),
            _ => command == Command::Accept,
        };
        match does {
            Does::Order(order) if chosen => {
                context.cue(if style == Style::Locked { Cue::Refusal } else { Cue::Accept });
                return Some(order);
            }
            Does::Set(setting) => self.adjust(setting, command, chosen, context),
            Does::Bind(..) if chosen => self.binding = Some(BINDING_PATIENCE),
            Does::Bind(device, action)
                if matches!(command, Command::Delete | Command::Backspace) =>
            {
                context.change_settings(|settings| settings.bindings.clear(device, action));
                context.cue(Cue::Back);
            }
            _ => {}
        }
        None
    }

    fn adjust(&mut self, setting: &Setting, command: Command, chosen: bool, context: &mut Context) {
        let (field, track, before) = (setting.field, self.layout.track(), context.settings.options);
        let is_slider = matches!(field.shown(before), Value::Slider(..));
        if let Command::Click(x, _) = command {
            self.sliding = chosen && is_slider && (track.x - 6..track.right() + 6).contains(&x);
        }
        let mut after = before;
        match command {
            Command::Click(x, _) | Command::Drag(x, _) if self.sliding => {
                field.slide(&mut after, (x - track.x) as f32 / track.width as f32);
            }
            Command::Left | Command::Right => field.step(&mut after, command == Command::Right),
            _ if chosen && !is_slider => field.step(&mut after, true),
            _ => {}
        }
        if after != before {
            context.change_settings(|settings| settings.options = after);
            let is_volume = after.effects_volume != before.effects_volume;
            context.cue(if is_slider && !is_volume { Cue::CursorMoves } else { Cue::Accept });
        }
    }

    fn bind(&mut self, control: Control, context: &mut Context) {
        self.binding = None;
        match self.row().map(|row| &row.does) {
            Some(&Does::Bind(device, action))
                if control.device() == device && control != Control::Key(Key::Escape) =>
            {
                let before = context.settings.bindings.actions_of(control);
                context.change_settings(|settings| settings.bindings.toggle(action, control));
                let after = context.settings.bindings.actions_of(control);
                for lost in before.iter().filter(|it| **it != action && !after.contains(it)) {
                    context.notices.post(format!("{control} was taken from {}", lost.label()));
                }
                context.cue(Cue::Assigned);
            }
            _ => context.cue(Cue::Back),
        }
    }

    fn help(&self) -> String {
        match (self.row(), self.binding) {
            (Some(row), Some(_)) => format!("Press a control for {}. Escape cancels.", row.label),
            (Some(Row { value: Some(Value::Text(all)), .. }), _) if all.len() > LONGEST_VALUE => {
                all.clone()
            }
            (row, _) => row.map_or("", |row| row.help).to_owned(),
        }
    }
}

impl Page for Menu {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        let before = self.list.cursor;
        let mut order = None;
        match command {
            Command::Other(control) if self.binding.is_some() => self.bind(control, context),
            _ if self.binding.is_some() => {}
            Command::Back => {
                context.cue(Cue::Back);
                order = Some(Order::Back);
            }
            Command::Typed(letter) => {
                let begins = |row: &usize| {
                    let first = self.rows.get(*row).and_then(|row| row.label.chars().next());
                    first.is_some_and(|first| first.eq_ignore_ascii_case(&letter))
                };
                self.list.go_to(self.list.onward().filter(begins));
            }
            _ => {
                self.sliding &= !self.list.follow(command);
                order = self.act(command, context);
            }
        }
        if self.list.cursor != before && order.is_none() {
            context.cue(Cue::CursorLands);
        }
        context.cursors.insert(self.id, self.list.cursor);
        self.refresh(context);
        order
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        paint::menu(self, canvas, context);
    }

    fn text(&self, context: &Context) -> Option<TextPage> {
        let line = |(at, row): (usize, &Row)| {
            let value = match &row.value {
                Some(Value::Lamp(true)) => "On",
                Some(Value::Lamp(false)) => "Off",
                Some(Value::Slider(_, text) | Value::Text(text)) => text,
                None => "",
            };
            let line = TextLine::new(row.label.replace('\n', ": "), value, at == self.list.cursor);
            let is_out =
                at != self.list.cursor && matches!(row.style, Style::Disabled | Style::Locked);
            if is_out { TextLine { style: LineStyle::Disabled, ..line } } else { line }
        };
        Some(TextPage {
            title: if self.id == MenuId::Main { context.stamp.name() } else { self.id.title() },
            lines: self.rows.iter().enumerate().map(line).collect(),
            hint: self.help(),
        })
    }

    fn beneath(&self) -> Beneath {
        // What the display settings do is best seen as they are changed.
        if self.id == MenuId::Section(Section::Display) { Beneath::Game } else { Beneath::Backdrop }
    }

    fn tic(&mut self, _: &mut Context) -> Option<Order> {
        self.glint = (self.glint + 1) % GLINT_ROUND;
        self.binding = self.binding.map(|left| left - 1).filter(|&left| left > 0);
        None
    }

    fn rest(&self) -> Option<u32> {
        let change = if self.glint < GLINT_START { GLINT_START } else { GLINT_ROUND };
        Some((change - self.glint).min(self.binding.unwrap_or(u32::MAX)))
    }

    fn refresh(&mut self, context: &mut Context) {
        let rows = self.id.rows(context);
        if rows.len() == self.rows.len() {
            (self.list, self.rows) = (self.list.refilled(enabled(&rows)), rows);
        } else {
            *self = Self::new(self.id, context);
        }
    }

    fn tune(&self, context: &Context) -> Option<Tune> {
        (context.running == Running::Nothing).then_some(Tune::Menu)
    }

    fn listening(&self) -> Listening {
        if self.binding.is_some() { Listening::AnyControl } else { Listening::Commands }
    }
}
