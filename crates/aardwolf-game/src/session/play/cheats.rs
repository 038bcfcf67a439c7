//! The classic chords of keys.

use aardwolf_data::Family;
use aardwolf_sim::{Cheat, TILE, World};

use crate::{Key, context::Context, order::Order, pages::MenuId};

const DEBUG_KEYS: &str = "With Tab held:\nG god mode, N no clipping,\nI items, H hurt, E end the floor,\n\
                          W warp, S slow motion,\nF position, C counts";

/// What a chord does.
pub(super) enum Chord {
    Cheat(Cheat, String),
    Notice(String),
    Order(Order),
    SlowMotion,
    EnableDebugKeys,
}

/// The chord that pressing `key` has just completed.
pub(super) fn chord(key: Key, world: &World, context: &Context) -> Option<Chord> {
    let is = |keys: &[Key]| keys.contains(&key) && context.held.has_keys(keys);
    if is(&[Key::M, Key::L, Key::I]) {
        let price = "Fully armed, at the price of your score and ten minutes";
        Some(Chord::Cheat(Cheat::Arsenal, price.into()))
    } else if is(&[Key::B, Key::A, Key::T]) {
        Some(Chord::Notice("Wrong game: there is no pogo stick in this one".into()))
    } else if is(&[Key::ShiftLeft, Key::AltLeft, Key::Backspace]) {
        Some(Chord::EnableDebugKeys)
    } else if world.family() == Family::Spear && is(&[Key::Tab, Key::G, Key::F10]) {
        debug_key(Key::G, world)
    } else if context.settings.options.debug_keys && is(&[Key::Tab, key]) {
        debug_key(key, world)
    } else {
        None
    }
}

fn debug_key(key: Key, world: &World) -> Option<Chord> {
    let switch = |cheat, name: &str, was_on| {
        Chord::Cheat(cheat, format!("{name} is {}", if was_on { "off" } else { "on" }))
    };
    let player = world.player();
    Some(match key {
        Key::G => switch(Cheat::Invulnerability, "God mode", world.is_invulnerable()),
        Key::N => switch(Cheat::PassWalls, "No clipping", world.passes_walls()),
        Key::I => Chord::Cheat(Cheat::FreeItems, "Free items".into()),
        Key::H => Chord::Cheat(Cheat::HurtSelf, "Ouch".into()),
        Key::E => Chord::Cheat(Cheat::FinishFloor, "Floor ended".into()),
        Key::W => Chord::Order(Order::Menu(MenuId::Warp)),
        Key::X => Chord::Order(Order::Tell(DEBUG_KEYS.into())),
        Key::S => Chord::SlowMotion,
        Key::F => {
            let [x, y] = [player.position.x, player.position.y].map(|at| at as f32 / TILE as f32);
            Chord::Notice(format!("At {x:.2},{y:.2},{}", player.angle.degrees()))
        }
        Key::C => Chord::Notice(format!(
            "{} objects, {} doors, {} actors",
            world.items().count(),
            world.doors().len(),
            world.actors().count()
        )),
        _ => return None,
    })
}
