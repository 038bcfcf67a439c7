//! How menus are laid out and drawn.

use aardwolf_data::Pic;
use aardwolf_render::Draw;

use super::{GLINT_START, Menu, MenuId, Row, Style};
use crate::{
    context::{Context, Running},
    settings::{Section, Value},
    ui::{Align, Bevel, Bounds, Canvas, Pen, Theme, colour},
};

const KEY_HINT_Y: i32 = 184;
const HELP_HEIGHT: i32 = 25;

/// What stands above a menu.
#[derive(Clone, Copy)]
enum Heading {
    /// The stripe, with this banner or else the title.
    Stripe(Option<Pic>),
    /// The title alone, at this `y`.
    Line(i32),
    /// Nothing, since the game shows around the menu and through it.
    OverGame,
}

/// Where a menu's parts are.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    heading: Heading,
    panel: Bounds,
    /// From the panel's top to the first row.
    inset: i32,
    pub pitch: i32,
    /// How many rows show.
    room: i32,
    text_x: i32,
    is_small: bool,
    has_help: bool,
}

impl Layout {
    pub fn of(id: MenuId, rows: usize, context: &Context) -> Self {
        let rows = rows.min(100) as i32;
        let wide = Self {
            heading: Heading::Stripe(None),
            panel: Bounds::new(8, 42, 304, 0),
            inset: 3,
            pitch: 13,
            room: rows.min(10),
            text_x: 38,
            is_small: false,
            has_help: false,
        };
        let narrow = Self { panel: Bounds::new(71, 52, 178, 0), text_x: 103, ..wide };
        let mut layout = match id {
            MenuId::Main => Self { heading: Heading::Stripe(Some(Pic::OptionsBanner)), ..narrow },
            MenuId::Settings => Self { panel: Bounds::new(91, 72, 138, 0), text_x: 123, ..narrow },
            MenuId::Warp => Self { panel: Bounds::new(61, 42, 198, 0), text_x: 93, ..wide },
            MenuId::Games => Self { pitch: 16, inset: 5, room: rows.min(8), ..wide },
            MenuId::Episodes => Self {
                heading: Heading::Line(2),
                panel: Bounds::new(6, 19, 308, 0),
                inset: 4,
                pitch: 26,
                room: rows.min(6),
                text_x: 98,
                ..wide
            },
            MenuId::Difficulties(_) => Self {
                heading: Heading::Line(68),
                panel: Bounds::new(45, 90, 225, 0),
                inset: 10,
                text_x: 74,
                ..wide
            },
            MenuId::Section(Section::Controls) => Self {
                heading: Heading::Stripe(Some(Pic::ControlBanner)),
                panel: Bounds { y: 52, ..wide.panel },
                has_help: true,
                ..wide
            },
            MenuId::Section(Section::Display) if context.running != Running::Nothing => Self {
                heading: Heading::OverGame,
                panel: Bounds { y: 14, ..wide.panel },
                has_help: true,
                ..wide
            },
            MenuId::Section(_) => Self { has_help: true, ..wide },
            MenuId::Bindings(_) => {
                Self { pitch: 11, room: 9, inset: 5, is_small: true, has_help: true, ..wide }
            }
        };
        let help = if layout.has_help { HELP_HEIGHT } else { 0 };
        layout.panel.height = layout.room * layout.pitch + 2 * layout.inset + help;
        layout
    }

    /// The place of the rows.
    pub fn window(&self) -> Bounds {
        Bounds { y: self.panel.y + self.inset, height: self.room * self.pitch, ..self.panel }
    }

    /// Where a slider lies in the first row.
    pub fn track(&self) -> Bounds {
        Bounds::new(self.panel.right() - 118, self.window().y + 3, 72, 6)
    }
}

pub(super) fn menu(menu: &Menu, canvas: &mut Canvas, context: &Context) {
    let (theme, layout) = (&context.theme, &menu.layout);
    if let Heading::OverGame = layout.heading {
        canvas.shade(layout.panel);
        canvas.shade(layout.panel);
    } else {
        heading(menu, canvas, theme);
        key_hint(canvas, theme, layout.panel);
        theme.scheme.panel.draw(canvas, layout.panel);
    }
    for (index, y) in menu.list.showing() {
        let is_chosen = index == menu.list.cursor;
        row(menu, &menu.rows[index], y, is_chosen, canvas, theme);
        if is_chosen {
            let y = if layout.is_small { y - 1 } else { y };
            theme.cursor(canvas, layout.panel.x + 3, y, menu.glint >= GLINT_START);
        }
    }
    menu.list.scroll_bar(canvas, theme);
    if layout.has_help {
        let (panel, top) = (layout.panel, layout.panel.bottom() - HELP_HEIGHT);
        canvas.fill(panel.x + 6, top, panel.width - 12, 1, theme.scheme.disabled);
        let pen = theme.small(theme.scheme.emphasised[usize::from(menu.binding.is_some())]);
        let lines = pen.wrap(&menu.help(), panel.width - 8);
        let y = top + 13 - 5 * lines.len() as i32;
        pen.aligned(Align::Centre).write_all(canvas, panel.middle(), y, &lines);
    }
}

fn heading(menu: &Menu, canvas: &mut Canvas, theme: &Theme) {
    let title = menu.id.title();
    match menu.layout.heading {
        Heading::Stripe(banner) => theme.banner(canvas, banner.map(Into::into), &title),
        Heading::OverGame => {}
        Heading::Line(y) => {
            let is_skill = matches!(menu.id, MenuId::Difficulties(_));
            if !(is_skill && theme.picture(canvas, 64, y, Pic::SkillHeading)) {
                let pen = theme.large(theme.scheme.emphasised[1]).aligned(Align::Centre);
                pen.write(canvas, 160, y, &title);
            }
        }
    }
}

fn key_hint(canvas: &mut Canvas, theme: &Theme, panel: Bounds) {
    // The DOS games' hint has a margin that a tall panel may cover; a framed one has none.
    if panel.bottom() < KEY_HINT_Y || theme.scheme.panel.fill != colour::TEAL {
        theme.picture(canvas, 112, KEY_HINT_Y, Pic::KeyHint);
    }
}

fn row(menu: &Menu, row: &Row, y: i32, is_chosen: bool, canvas: &mut Canvas, theme: &Theme) {
    let (layout, scheme) = (&menu.layout, theme.scheme);
    let ink = match row.style {
        Style::Normal => scheme.normal,
        Style::Emphasised => scheme.emphasised,
        Style::Locked => scheme.locked,
        Style::Disabled => [scheme.disabled; 2],
    }[usize::from(is_chosen)];
    let room = layout.panel.right() - layout.text_x;
    let fits = |line| theme.large(ink).width(line) <= room;
    let is_small = layout.is_small || !row.label.lines().all(fits);
    let pen = if is_small { theme.small(ink) } else { theme.large(ink) };
    let lines: Vec<_> = row.label.lines().map(|line| pen.shorten(line, room)).collect();
    pen.write_all(canvas, layout.text_x, y + i32::from(is_small && !layout.is_small) * 2, &lines);
    match (row.picture, menu.id) {
        (Some(picture), MenuId::Episodes) => _ = theme.picture(canvas, 40, y, picture),
        (Some(picture), _) if is_chosen => _ = theme.picture(canvas, 234, 105, picture),
        _ => {}
    }
    if is_chosen && menu.binding.is_some() {
        let asking = Value::Text("?".to_owned());
        value(&asking, layout, y, pen.coloured(scheme.emphasised[1]), canvas, theme);
    } else if let Some(shown) = &row.value {
        value(shown, layout, y, pen, canvas, theme);
    }
}

fn value(value: &Value, layout: &Layout, y: i32, pen: Pen, canvas: &mut Canvas, theme: &Theme) {
    let (right, pen) = (layout.panel.right() - 7, pen.aligned(Align::Right));
    match value {
        Value::Text(text) => _ = pen.write(canvas, right, y, &pen.shorten(text, 158)),
        Value::Lamp(on) => {
            if !theme.cut_out(canvas, right - 24, y + 2, Pic::Lamp.nth((*on).into())) {
                pen.write(canvas, right, y, if *on { "On" } else { "Off" });
            }
        }
        Value::Slider(along, figure) => {
            let track = Bounds { y: y + 3, ..layout.track() };
            let filled = (along * (track.width - 1) as f32).round() as i32;
            Bevel { fill: colour::BLACK, ..theme.scheme.panel }.draw(canvas, track);
            canvas.fill(track.x + 1, track.y + 1, filled, 5, theme.scheme.emphasised[0]);
            Bevel::GREY.draw(canvas, Bounds::new(track.x + filled - 1, track.y - 2, 3, 10));
            let pen = theme.small(theme.scheme.normal[1]).aligned(Align::Right);
            pen.write(canvas, right, y + 2, figure);
        }
    }
}
