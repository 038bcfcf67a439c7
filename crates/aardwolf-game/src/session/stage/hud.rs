//! What is drawn over the view.

use aardwolf_data::{Pic, Picture};
use aardwolf_render::{ClassicScreen, Draw, draw_status_bar};
use aardwolf_sim::{Count, Mark, World};

use crate::{
    clock::minutes_and_seconds,
    ui::{Align, Bounds, Canvas, HEIGHT, Theme, WIDTH, colour},
};

/// The row of the page at which the status bar begins.
pub(super) const BAR_TOP: i32 = ClassicScreen::PLAY_ROWS as i32;
const LOW_HEALTH: u8 = 25;
const KEYS: [&str; 2] = ["gold", "silver"];
/// A secret wall is hinted at from this many tiles away.
const HINT_REACH: i32 = 2;

pub(super) fn status_bar(world: &World, canvas: &mut Canvas, theme: &Theme) {
    let mut bar = Picture::filled(WIDTH as usize, (HEIGHT - BAR_TOP) as usize, colour::TEAL);
    draw_status_bar(&theme.game, world, &mut bar, 0, 0);
    canvas.blit_extended(BAR_TOP, &bar, if theme.scheme.art_wraps { 8 } else { 1 });
}

/// The face and health in one corner; keys and ammunition in the other.
pub(super) fn minimal(world: &World, canvas: &mut Canvas, theme: &Theme) {
    let (status, visible) = (world.status(), canvas.visible());
    let (left, right) = (visible.x + 6, visible.right() - 6);
    let label = theme.small(colour::BRIGHT).shadowed();
    let figure = |is_low| theme.large(if is_low { colour::RED } else { colour::WHITE }).shadowed();
    let x = left + if theme.cut_out(canvas, left, 164, world.face()) { 29 } else { 0 };
    label.write(canvas, x, 173, "Health");
    figure(status.health <= LOW_HEALTH).write(canvas, x, 183, &format!("{}%", status.health));
    label.aligned(Align::Right).write(canvas, right, 173, "Ammo");
    figure(status.ammo == 0).aligned(Align::Right).write(
        canvas,
        right,
        183,
        &status.ammo.to_string(),
    );
    for key in (0..2).filter(|&key| status.has_key(key)) {
        theme.cut_out(canvas, right - 52 - 11 * i32::from(key), 179, Pic::KeyIcon.nth(key + 1));
    }
}

/// The floor's figures, each with whether it is complete.
fn statistics(world: &World) -> [(&'static str, String, bool); 4] {
    let line = |name, Count { found, total }| (name, format!("{found}/{total}"), found >= total);
    let counts = world.counts();
    [
        line("Kills", counts.kills),
        line("Secrets", counts.secrets),
        line("Treasure", counts.treasure),
        ("Time", minutes_and_seconds(world.time().seconds()), false),
    ]
}

/// In the top left corner of a canvas with a fine grid.
pub(super) fn paint_statistics(world: &World, canvas: &mut Canvas, theme: &Theme) {
    for (y, (name, figure, is_complete)) in (6..).step_by(11).zip(statistics(world)) {
        theme.small(colour::BRIGHT).shadowed().write(canvas, 6, y, name);
        let ink = if is_complete { colour::GREEN } else { colour::WHITE };
        theme.small(ink).shadowed().write(canvas, 70, y, &figure);
    }
}

/// Marks the middle of a canvas with a fine grid.
pub(super) fn crosshair(canvas: &mut Canvas) {
    let visible = canvas.visible();
    let (x, y) = (visible.middle(), visible.height / 2);
    let arms = [(x - 5, y, 3, 1), (x + 3, y, 3, 1), (x, y - 5, 1, 3), (x, y + 3, 1, 3)];
    for (x, y, width, height) in arms {
        canvas.shade(Bounds { x, y, width, height }.grown(1));
        canvas.fill(x, y, width, height, colour::WHITE);
    }
}

/// A line at the top or foot of the view, on a canvas with a fine grid.
pub(super) fn caption(text: &str, y: i32, canvas: &mut Canvas, theme: &Theme) {
    let (pen, middle) = (theme.small(colour::YELLOW).shadowed(), canvas.visible().middle());
    let width = pen.width(text) + 10;
    canvas.shade(Bounds::new(middle - width / 2, y - 2, width, pen.height() + 4));
    pen.aligned(Align::Centre).write(canvas, middle, y, text);
}

/// Whether a secret wall borders on seen floor near the player.
pub(super) fn is_near_secret(world: &World) -> bool {
    let reach = || -HINT_REACH..=HINT_REACH;
    let mut near = reach().flat_map(|x| reach().map(move |y| world.player().tile.offset(x, y)));
    near.any(|tile| {
        let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| tile.offset(x, y));
        world.marks().get(tile) == Mark::Pushwall
            && sides.iter().any(|&side| world.explored().get(side))
    })
}

pub(super) fn key_name(key: u8) -> &'static str {
    KEYS.get(usize::from(key)).unwrap_or(&"right")
}

/// The status bar as text.
pub(super) fn figures(world: &World, with_statistics: bool) -> Vec<(&'static str, String)> {
    let status = world.status();
    let keys: Vec<_> = (0..2).filter(|&key| status.has_key(key)).map(key_name).collect();
    let mut figures = vec![
        ("Floor", world.floor_number().to_string()),
        ("Score", status.score.to_string()),
        ("Lives", status.lives.to_string()),
        ("Health", format!("{}%", status.health)),
        ("Ammo", status.ammo.to_string()),
    ];
    figures.extend((!keys.is_empty()).then(|| ("Keys", keys.join(" "))));
    if with_statistics {
        figures.extend(statistics(world).map(|(name, figure, _)| (name, figure)));
    }
    figures
}
