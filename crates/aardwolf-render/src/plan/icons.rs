//! One square picture for each code of a map.

use aardwolf_data::{
    Compass, Difficulty, FontSize, Game, Lock, Picture, SIDE, Thing, Tile, WallId,
    names::{self, Lookup},
};
use aardwolf_sim::Object;

use super::{HOLE, ROUTE, overlay};
use crate::Draw;

const EDGE: i32 = SIDE as i32;
const BLACK: u8 = 0;
const GREEN: u8 = 10;
const RED: u8 = 12;
const MAGENTA: u8 = 13;
const WHITE: u8 = 15;
const ORANGE: u8 = 58;
const SILVER: u8 = 18;
const FLOOR: u8 = 29;
/// Dark, so that things stand out on them. Areas with neighbouring numbers differ.
const AREA_TINTS: [u8; 9] = [28, 127, 79, 222, 175, 27, 220, 230, 30];

pub(super) struct Icons<'a> {
    game: &'a Game,
    sprites: Lookup<u16>,
}

fn filled(colour: u8) -> Picture {
    Picture::filled(SIDE, SIDE, colour)
}

/// Paints the pixels for which `inside` holds of their place east and south of the middle.
fn paint(icon: &mut Picture, colour: u8, inside: impl Fn(i32, i32) -> bool) {
    for (at, pixel) in (0..).zip(icon.pixels_mut()) {
        if inside(at % EDGE - EDGE / 2, at / EDGE - EDGE / 2) {
            *pixel = colour;
        }
    }
}

fn frame(icon: &mut Picture, colour: u8) {
    paint(icon, colour, |x, y| (2 * x + 1).abs().max((2 * y + 1).abs()) > EDGE - 12);
}

/// An arrowhead of this `length` whose tip is at the icon's edge.
fn arrow(icon: &mut Picture, way: Compass, length: i32, colour: u8) {
    let (dx, dy) = way.step();
    // A diagonal step is about 7/5 as long as a straight one.
    let stride = if dx != 0 && dy != 0 { 7 } else { 5 };
    for (colour, border) in [(BLACK, 0), (colour, 2)] {
        paint(icon, colour, |x, y| {
            let behind_tip = EDGE / 2 - (x * dx + y * dy) * 5 / stride;
            let aside = ((x * dy - y * dx) * 5 / stride).abs();
            // The notch in its back tells the tip from the other two corners.
            4 * (behind_tip + border) <= 3 * length + 2 * aside
                && 2 * (aside + border) <= behind_tip
        });
    }
}

impl<'a> Icons<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            sprites: Lookup::new("sprite", names::sprites(game.family).into_iter().zip(0..)),
        }
    }

    pub fn tile(&self, code: u16) -> Picture {
        match Tile::from_code(code) {
            Tile::Wall(code) => self.wall(WallId::shown_for(code)),
            Tile::Door { east_west, lock } => self.door(east_west, lock),
            Tile::Ambush => {
                let mut icon = filled(FLOOR);
                paint(&mut icon, 45, |x, y| (x + y).rem_euclid(32) < 12);
                icon
            }
            Tile::Floor(0) => filled(2),
            Tile::Floor(area) => filled(AREA_TINTS[usize::from(area) % AREA_TINTS.len()]),
            Tile::Unzoned => filled(5),
        }
    }

    /// As an editor shows it, where the number of an area matters.
    pub fn labelled_tile(&self, code: u16) -> Picture {
        let mut icon = self.tile(code);
        match Tile::from_code(code) {
            Tile::Floor(0) => self.label(&mut icon, "secret exit", WHITE),
            Tile::Floor(area) => self.label(&mut icon, &area.to_string(), 24),
            Tile::Ambush => self.label(&mut icon, "ambush", WHITE),
            Tile::Unzoned => self.label(&mut icon, "no area", WHITE),
            Tile::Wall(_) | Tile::Door { .. } => {}
        }
        icon
    }

    fn wall(&self, id: WallId) -> Picture {
        match self.game.walls.get(&id) {
            Some(wall) => {
                // The switch itself is on the face that is used, to the east and west.
                let is_switch = [WallId::ELEVATOR_SWITCH, WallId::THROWN_SWITCH].contains(&id);
                let face = if is_switch { &wall.dark } else { &wall.light };
                Picture::from_fn(SIDE, SIDE, |x, y| face.texel(x, y).min(HOLE - 1))
            }
            None => {
                let mut icon = filled(25);
                self.label(&mut icon, &names::wall(id), WHITE);
                icon
            }
        }
    }

    /// A slab across the way through, edged in the colour of its key.
    fn door(&self, east_west: bool, lock: Lock) -> Picture {
        let edge = match lock {
            Lock::Plain => 11,
            Lock::Elevator => GREEN,
            Lock::Key(0) => ROUTE,
            Lock::Key(1) => SILVER,
            Lock::Key(_) => RED,
        };
        let mut icon = self.wall(WallId::Door(lock.face()));
        for (colour, depth) in [(edge, 12), (FLOOR, 20)] {
            paint(&mut icon, colour, |x, y| {
                !(-depth..depth).contains(if east_west { &x } else { &y })
            });
        }
        icon
    }

    /// A code that means nothing shows as its number.
    pub fn thing(&self, code: u16) -> Picture {
        let mut icon = self.known_thing(code);
        if code != 0 && Thing::from_code(code, self.game.family).is_none() {
            self.label(&mut icon, &format!("{code}?"), RED);
        }
        icon
    }

    pub fn known_thing(&self, code: u16) -> Picture {
        let mut icon = filled(HOLE);
        let Some(thing) = Thing::from_code(code, self.game.family) else { return icon };
        match thing {
            Thing::Start(way) => arrow(&mut icon, way, 60, GREEN),
            Thing::Arrow(way) => arrow(&mut icon, way, 48, ROUTE),
            Thing::Pushwall => frame(&mut icon, MAGENTA),
            Thing::Exit => {
                frame(&mut icon, GREEN);
                self.label(&mut icon, "exit", GREEN);
            }
            Thing::Corpse => self.figure(&mut icon, "guard", "dead"),
            Thing::Object(_) => {
                let sprite = Object::from_code(code, self.game.family).map(|object| object.sprite);
                self.sprite(&mut icon, sprite, &code.to_string());
            }
            Thing::Troop { .. } if thing.enemy().is_none() => self.label(&mut icon, "no dog", RED),
            Thing::Troop { enemy, facing, patrols, from } => {
                self.figure(&mut icon, enemy.into(), if patrols { "walk1-1" } else { "stand-1" });
                let colour = match from {
                    Difficulty::Hard => RED,
                    Difficulty::Normal => ORANGE,
                    _ => WHITE,
                };
                arrow(&mut icon, facing, 28, colour);
                if patrols {
                    paint(&mut icon, ROUTE, |x, y| (x + 24).pow(2) + (y + 24).pow(2) < 40);
                }
            }
            Thing::Boss(enemy) => {
                self.figure(&mut icon, enemy.into(), "walk-1");
                frame(&mut icon, RED);
            }
            Thing::Ghost(look) => {
                let frames = ["first-1", "second-1", "third-1", "fourth-1"];
                self.figure(&mut icon, "ghost", frames[usize::from(look)]);
            }
        }
        icon
    }

    fn figure(&self, icon: &mut Picture, kind: &str, frame: &str) {
        self.sprite(icon, self.sprites.get(&format!("{kind}/{frame}")), kind);
    }

    /// Enlarges the sprite to fill the icon, since most take up little of their square.
    fn sprite(&self, icon: &mut Picture, number: Option<u16>, name: &str) {
        let sprite = number.and_then(|number| self.game.sprite(number));
        let Some(sprite) = sprite.filter(|sprite| !sprite.rows().is_empty()) else {
            return self.label(icon, name, WHITE);
        };
        let (left, right) = (*sprite.extent().start() as i32, *sprite.extent().end() as i32 + 1);
        let (top, bottom) = (sprite.rows().start as i32, sprite.rows().end as i32);
        let side = ((right - left).max(bottom - top) + 2).max(EDGE / 3);
        let source = |at: usize, middle_twice: i32| {
            let at = (middle_twice - side) / 2 + at as i32 * side / EDGE;
            usize::try_from(at).ok().filter(|&at| at < SIDE)
        };
        let texel = |x, y| sprite.texel(source(x, left + right)?, source(y, top + bottom)?);
        overlay(icon, 0, 0, &Picture::from_fn(SIDE, SIDE, |x, y| texel(x, y).unwrap_or(HOLE)));
    }

    /// One word to a line, in the middle.
    fn label(&self, icon: &mut Picture, text: &str, colour: u8) {
        let Some(font) = self.game.fonts.get(&FontSize::Large) else { return };
        let lines: Vec<_> = text.split([' ', '-']).collect();
        let top = (EDGE - (lines.len() * font.height) as i32) / 2;
        for (line, y) in lines.iter().zip((top..).step_by(font.height.max(1))) {
            icon.text((EDGE - font.width(line) as i32) / 2, y, font, colour, line);
        }
    }
}
