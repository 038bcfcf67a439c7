//! Playing a floor, and going back whenever that turns out badly.

use aardwolf_data::Game;
use aardwolf_sim::{Input, Outcome, Phase, Recording, Run, Start, Tics};
use anyhow::{Result, bail};

use super::{goal::Briefing, pilot::Pilot};

const CHECKPOINT_EVERY: u32 = 2 * Tics::PER_SECOND;
const LONGEST_STALL: Tics = Tics(20 * Tics::PER_SECOND);
const LONGEST_RUN: Tics = Tics(20 * 60 * Tics::PER_SECOND);
const MOST_REWINDS: u32 = 120;

/// Play that ended well.
pub struct Played {
    pub recording: Recording,
    /// The game after the last step.
    pub run: Run,
    pub rewinds: u32,
}

#[derive(Clone)]
struct Checkpoint {
    run: Run,
    pilot: Pilot,
    steps: usize,
}

/// Plays a floor to its end, or for as long as `enough`, without dying.
pub fn play(game: &Game, start: Start, enough: Option<Tics>) -> Result<Played> {
    let mut now = Checkpoint { run: Run::new(game, start)?, pilot: Pilot::default(), steps: 0 };
    let briefing = Briefing::new(game, start.level);
    let mut recording = Recording::new(game, start);
    let mut checkpoints = vec![now.clone()];
    // The longest that an attempt has lasted, and how many have since failed to outlast it.
    let (mut furthest, mut setbacks) = (0, 0);
    let mut rewinds = 0;
    loop {
        let world = now.run.world();
        let trouble = match world.outcome() {
            Some(Outcome::Died) => "died",
            Some(_) => return Ok(Played { recording, run: now.run, rewinds }),
            None if enough.is_some_and(|enough| world.time() >= enough) => {
                return Ok(Played { recording, run: now.run, rewinds });
            }
            None if now.pilot.stalled_for(world) > LONGEST_STALL => "was stuck",
            None if world.time() > LONGEST_RUN => "ran out of time",
            None => {
                let in_control =
                    now.run.phase() == Phase::Playing && world.victory_time().is_none();
                let input =
                    if in_control { now.pilot.decide(world, &briefing) } else { Input::default() };
                now.run.step(game, input)?;
                now.steps += 1;
                recording.push(input, &now.run);
                if now.run.world().time().0 >= checkpoints.len() as u32 * CHECKPOINT_EVERY {
                    checkpoints.push(now.clone());
                }
                continue;
            }
        };
        if rewinds == MOST_REWINDS {
            let (level, tile, time) = (start.level, world.player().tile, world.time());
            let aim = now.pilot.describe_goal();
            bail!(
                "level {level}: the bot last {trouble} at {},{} after {time}, {aim}",
                tile.x,
                tile.y
            );
        }
        rewinds += 1;
        let lasted = (world.time().0 - now.pilot.stalled_for(world).0) / CHECKPOINT_EVERY;
        (furthest, setbacks) =
            if lasted > furthest { (lasted, 0) } else { (furthest, setbacks + 1) };
        // Each third failure goes back twice as far, and one from the very start begins anew.
        let kept = lasted.saturating_sub(1 << (setbacks / 3)) as usize + 1;
        if kept == 1 {
            (furthest, setbacks) = (0, 0);
        }
        checkpoints.truncate(kept);
        now = checkpoints[checkpoints.len() - 1].clone();
        now.pilot.change_mood(rewinds);
        recording.truncate(now.steps);
    }
}
