//! A listing of the world's state, step by step, in the form of the recordings of the DOS game.

use std::io::{self, Write};

use aardwolf_data::{Compass, Game};

use crate::{Outcome, Playback, World};

impl Playback {
    /// Plays to the end. It lists the whole state after the first step, and after each later one
    /// the lines that changed.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn trace(mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        let mut tracer = Tracer::default();
        while self.step(game) {
            tracer.step(self.world(), out)?;
        }
        tracer.end(self.world(), out)
    }
}

#[derive(Clone, Debug, Default)]
struct Tracer {
    steps: u64,
    /// The lines of the step before: the general ones, doors, the count of actors, actors and items.
    before: [Vec<String>; 5],
}

impl Tracer {
    /// Writes the lines for the step that `world` has just taken.
    fn step(&mut self, world: &World, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "frame {} {}", self.steps, world.dice.0)?;
        self.steps += 1;
        let count = vec![format!("actors {}", world.actors().len())];
        let now = [general(world), doors(world), count, actors(world), items(world)];
        for (now, before) in now.iter().zip(&self.before) {
            for (place, line) in now.iter().enumerate() {
                if before.get(place) != Some(line) {
                    writeln!(out, "{line}")?;
                }
            }
        }
        self.before = now;
        Ok(())
    }

    /// Writes the last line, which says how play ended.
    fn end(self, world: &World, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "end {}", world.outcome.map_or("input", Outcome::name))
    }
}

fn general(world: &World) -> Vec<String> {
    let World { player, status, counts, .. } = world;
    let (health, ammo, lives, score) = (status.health, status.ammo, status.lives, status.score);
    let (keys, weapon, pose) = (status.keys, status.weapon as u8, status.attack.pose);
    let push = world.pushwall().map_or("none".to_owned(), |wall| {
        let quarters_from_north = (Compass::North as u8 + 8 - wall.direction as u8) % 8 / 2;
        format!("{} {} {quarters_from_north} {}", wall.tile.x, wall.tile.y, wall.offset)
    });
    vec![
        format!("player {} {} {}", player.position.x, player.position.y, player.angle.degrees()),
        format!("status {health} {ammo} {lives} {score} {keys} {weapon} {pose} {}", status.glance),
        format!("tally {} {} {}", counts.kills.found, counts.secrets.found, counts.treasure.found),
        format!("push {push}"),
    ]
}

fn doors(world: &World) -> Vec<String> {
    let doors = world.doors.iter().enumerate();
    doors
        .map(|(place, door)| format!("door {place} {} {}", door.motion as u8, door.opening))
        .collect()
}

fn actors(world: &World) -> Vec<String> {
    let lines = world.actors.iter().enumerate().map(|(place, actor)| {
        let (class, x, y) = (actor.class.kind().number, actor.position.x, actor.position.y);
        let direction = actor.direction.map_or(8, |direction| direction as u8);
        let (health, sprite, tics) =
            (actor.hit_points, actor.pose.sprite(world.family), actor.timer);
        let (awake, seen) = (u8::from(actor.awake), u8::from(actor.visible));
        format!("actor {place} {class} {x} {y} {direction} {health} {sprite} {tics} {awake} {seen}")
    });
    lines.collect()
}

fn items(world: &World) -> Vec<String> {
    let lines = world.items.iter().enumerate().map(|(place, item)| match item {
        Some(item) => format!("item {place} {} {} {}", item.tile.x, item.tile.y, item.sprite),
        None => format!("item {place} gone"),
    });
    lines.collect()
}
