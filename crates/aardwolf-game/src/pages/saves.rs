//! The pages of loading and saving.

use aardwolf_data::{Pic, Picture};
use aardwolf_render::present;

use super::{Listening, Page};
use crate::{
    LineStyle, TextLine, TextPage,
    context::{Context, Running},
    input::{Command, Device},
    order::Order,
    sound::{Cue, Tune},
    stored::{Label, Listed, Save, SaveFile, Slot, Thumbnail, list_saves},
    ui::{Align, Bevel, Bounds, Canvas, Edit, List, TextEntry, colour},
};

const PANEL: Bounds = Bounds::new(6, 52, 308, 142);
const ROWS: Bounds = Bounds::new(6, 56, 190, 120);
const PITCH: i32 = 12;
const TEXT: Bounds = Bounds::new(36, 0, 153, 0);
const THUMBNAIL: Bounds = Bounds::new(199, 57, 110, 69);
const HINT_Y: i32 = 182;
const NEW: &str = "- New save -";

pub(crate) struct SavesPage {
    /// What would be saved, if this is the page of saving.
    draft: Option<Save>,
    /// `None` is the row for a new save.
    rows: Vec<Option<Listed>>,
    list: List,
    thumbnail: Option<Picture>,
    entry: Option<TextEntry>,
}

impl SavesPage {
    pub fn new(draft: Option<Save>, context: &mut Context) -> Self {
        let list = List::new(ROWS, PITCH, Vec::new(), 0);
        let mut page = Self { draft, rows: Vec::new(), list, thumbnail: None, entry: None };
        page.refresh(context);
        page
    }

    fn chosen(&self) -> Option<&Listed> {
        self.rows.get(self.list.cursor)?.as_ref()
    }

    fn fetch_thumbnail(&mut self, context: &Context) {
        let thumbnail = match self.chosen() {
            Some(listed) => listed.file.thumbnail(context),
            None => self.draft.as_ref().map(|draft| draft.thumbnail.clone()),
        };
        self.thumbnail = thumbnail.and_then(Thumbnail::into_picture);
    }

    fn accept(&mut self, context: &Context) -> Option<Order> {
        let row = self.rows.get(self.list.cursor)?;
        context.cue(Cue::Accept);
        match (&self.draft, row) {
            (None, row) => return Some(Order::Load(row.as_ref()?.file.clone())),
            (Some(_), Some(listed)) => self.entry = Some(TextEntry::new(&listed.name)),
            (Some(draft), None) => self.entry = Some(TextEntry::new(&draft.label.name)),
        }
        None
    }

    fn save_as(&self, name: String) -> Option<Order> {
        let name = if name.is_empty() { self.draft.as_ref()?.label.name.clone() } else { name };
        Some(match self.chosen() {
            Some(Listed { file: SaveFile::Stored(file), name: old, .. }) => {
                Order::Save(Slot::Over(file.clone()), name)
                    .after_asking(format!("Save over\n\"{old}\"?"))
            }
            _ => Order::Save(Slot::New, name),
        })
    }

    fn hint(&self, context: &Context) -> &'static str {
        match (&self.entry, context.held.device) {
            _ if self.rows.is_empty() => "Nothing has been saved yet.",
            (Some(_), Device::KeysAndMouse) => "Type a name, then press Enter.",
            (Some(_), Device::Pad) => "Up and down change a letter.",
            (None, _)
                if !matches!(self.chosen(), Some(Listed { file: SaveFile::Stored(_), .. })) =>
            {
                ""
            }
            (None, Device::KeysAndMouse) => "The Delete key removes a save.",
            (None, Device::Pad) => "Pad West removes a save.",
        }
    }

    fn heading(&self) -> (Pic, &'static str) {
        if self.draft.is_some() {
            (Pic::SaveBanner, "Save Game")
        } else {
            (Pic::LoadBanner, "Load Game")
        }
    }
}

impl Page for SavesPage {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        if let Some(entry) = &mut self.entry {
            let edit = entry.command(command);
            let name = self.entry.take_if(|_| edit != Edit::Going)?.text();
            return (edit == Edit::Accepted).then(|| self.save_as(name))?;
        }
        if self.list.follow(command) {
            context.cue(Cue::CursorLands);
            self.fetch_thumbnail(context);
        }
        match command {
            Command::Accept => self.accept(context),
            Command::Click(x, y) => self.list.row_at(x, y).and_then(|_| self.accept(context)),
            Command::Delete => match self.chosen()? {
                Listed { file: SaveFile::Stored(file), name, .. } => Some(
                    Order::Delete(file.clone())
                        .after_asking(format!("Remove\n\"{name}\"\nfor good?")),
                ),
                _ => Some(Order::Tell("That save is the DOS game's,\nso it is left alone.".into())),
            },
            Command::Back => {
                context.cue(Cue::Back);
                Some(Order::Back)
            }
            _ => None,
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, scheme) = (&context.theme, context.theme.scheme);
        let (banner, title) = self.heading();
        theme.banner(canvas, Some(banner.into()), title);
        scheme.panel.draw(canvas, PANEL);
        for (index, y) in self.list.showing() {
            let is_chosen = index == self.list.cursor;
            let (name, inks) = match &self.rows[index] {
                None => (NEW, scheme.emphasised),
                Some(listed) => {
                    (&*listed.name, if listed.suits { scheme.normal } else { scheme.locked })
                }
            };
            let pen = theme.small(inks[usize::from(is_chosen)]);
            match self.entry.as_ref().filter(|_| is_chosen) {
                Some(entry) => {
                    canvas.cover(Bounds { y, height: PITCH, ..TEXT }.grown(1), colour::BLACK);
                    entry.draw(
                        canvas,
                        pen.coloured(colour::WHITE),
                        (TEXT.x + 1, y + 1),
                        TEXT.width,
                        colour::YELLOW,
                    );
                }
                None => _ = pen.write(canvas, TEXT.x + 1, y + 1, &pen.shorten(name, TEXT.width)),
            }
            if is_chosen {
                theme.cursor(canvas, PANEL.x + 3, y, false);
            }
        }
        self.list.scroll_bar(canvas, theme);
        let frame = Bounds {
            width: THUMBNAIL.width + 1,
            height: THUMBNAIL.height + 1,
            ..THUMBNAIL.grown(1)
        };
        Bevel { fill: colour::BLACK, ..scheme.panel }.draw(canvas, frame);
        if let Some(thumbnail) = &self.thumbnail {
            let colours = canvas.colours;
            present(thumbnail, colours, &mut canvas.part(THUMBNAIL));
        }
        let pen = theme.small(scheme.normal[0]).aligned(Align::Centre);
        let details = self.chosen().map(|listed| &listed.details);
        let details = details.or(self.draft.as_ref().map(|draft| &draft.label.details));
        let details = details.map_or_default(|lines| lines.join("\n"));
        let mut lines = pen.wrap(&details, THUMBNAIL.width + 8);
        lines.truncate(Label::MOST_DETAILS);
        pen.write_all(canvas, THUMBNAIL.middle(), THUMBNAIL.bottom() + 4, &lines);
        pen.coloured(scheme.emphasised[0]).write(
            canvas,
            PANEL.middle(),
            HINT_Y,
            self.hint(context),
        );
    }

    fn text(&self, context: &Context) -> Option<TextPage> {
        let line = |(at, row): (usize, &Option<Listed>)| match (row, &self.entry) {
            (_, Some(entry)) if at == self.list.cursor => TextLine::new(entry.printed(), "", true),
            (None, _) => TextLine::new(NEW, "", at == self.list.cursor),
            (Some(listed), _) => {
                let place = listed.details.first().map_or("", String::as_str);
                let line = TextLine::new(&listed.name, place, at == self.list.cursor);
                let is_dim = !listed.suits && at != self.list.cursor;
                if is_dim { TextLine { style: LineStyle::Disabled, ..line } } else { line }
            }
        };
        let lines = self.rows.iter().enumerate().map(line).collect();
        Some(TextPage { title: self.heading().1.into(), lines, hint: self.hint(context).into() })
    }

    fn refresh(&mut self, context: &mut Context) {
        let saves = list_saves(context).unwrap_or_else(|fault| {
            context.report(fault);
            Vec::new()
        });
        let is_saving = self.draft.is_some();
        let saves = saves.into_iter().filter(|listed| !is_saving || listed.may_be_replaced());
        self.rows = is_saving.then_some(None).into_iter().chain(saves.map(Some)).collect();
        self.list = self.list.refilled(vec![true; self.rows.len()]);
        self.fetch_thumbnail(context);
    }

    fn tune(&self, context: &Context) -> Option<Tune> {
        (context.running == Running::Nothing).then_some(Tune::Menu)
    }

    fn listening(&self) -> Listening {
        if self.entry.is_some() { Listening::Typing } else { Listening::Commands }
    }
}
