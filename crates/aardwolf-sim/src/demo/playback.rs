//! Playing a demo of either format.

use std::sync::Arc;

use aardwolf_data::{Cause, Difficulty, DosDemo, DosRecord, Family, Game, LoadError};

use crate::{Event, Recording, Rules, Run, Start, World};

#[derive(Clone, Debug)]
enum Script {
    Dos(Arc<[DosRecord]>),
    Recorded(Arc<Recording>),
}

/// A demo being played. Clones share the input, so seeking is a matter of keeping some.
#[derive(Clone, Debug)]
pub struct Playback {
    script: Script,
    run: Run,
    position: usize,
    lost_sync_at: Option<usize>,
}

impl Playback {
    /// Starts the demo in a file of either format. `file` is what an error calls it.
    ///
    /// A DOS demo does not store `rules` and `difficulty`; a stock one needs [`Rules::DOS_DEMO`]
    /// and [`Difficulty::Hard`]. A [`Recording`] has its own.
    ///
    /// # Errors
    /// If the file is damaged, or is not for this game.
    pub fn open(
        game: &Game,
        file: &str,
        bytes: &[u8],
        rules: Rules,
        difficulty: Difficulty,
    ) -> Result<Self, LoadError> {
        if Recording::is_format_of(bytes) {
            let recording = Recording::parse(bytes).map_err(|cause| cause.in_file(file))?;
            return Self::recorded(game, file, recording);
        }
        let demo = DosDemo::parse(bytes).map_err(|cause| cause.in_file(file))?;
        if !game.levels.contains_key(&demo.level) {
            let fault = format!("it plays level {}, which {} lacks", demo.level, game.name);
            return Err(Cause::invalid(fault).in_file(file));
        }
        Self::dos(game, &demo, rules, difficulty)
    }

    /// Starts a stock DOS demo, such as one of [`Game::demos`].
    ///
    /// # Errors
    /// If its level cannot be set up.
    pub fn attract(game: &Game, demo: &DosDemo) -> Result<Self, LoadError> {
        Self::dos(game, demo, Rules::DOS_DEMO, Difficulty::Hard)
    }

    /// Starts a DOS demo. It ends with its floor, at the very step that ends play there.
    ///
    /// # Errors
    /// If its level cannot be set up.
    pub fn dos(
        game: &Game,
        demo: &DosDemo,
        rules: Rules,
        difficulty: Difficulty,
    ) -> Result<Self, LoadError> {
        let mut world = World::new(game, Start { level: demo.level, difficulty, rules, seed: 0 })?;
        if game.family == Family::Wolfenstein {
            // The original plays every demo as if it were in the first episode.
            world.floor_number = demo.level.0.saturating_add(1);
        }
        Ok(Self::new(Script::Dos(demo.records.as_slice().into()), world.into()))
    }

    /// Starts one of our own demos. `file` is what an error calls it.
    ///
    /// # Errors
    /// If it was recorded with other maps or enemies than `game` has.
    pub fn recorded(game: &Game, file: &str, recording: Recording) -> Result<Self, LoadError> {
        let run = recording.first_run(game, file)?;
        Ok(Self::new(Script::Recorded(recording.into()), run))
    }

    fn new(script: Script, run: Run) -> Self {
        Self { script, run, position: 0, lost_sync_at: None }
    }

    /// Plays the next step. Gives `false`, and does nothing, once the demo is over.
    pub fn step(&mut self, game: &Game) -> bool {
        if self.is_over() {
            return false;
        }
        let index = self.position;
        self.position += 1;
        match &self.script {
            Script::Dos(records) => {
                self.run.world.step(records[index].into());
                self.run.notice_outcome();
            }
            Script::Recorded(recording) => {
                // A level that cannot be set up ends the game, as it did for the recording.
                let _ = self.run.step(game, recording.inputs()[index]);
                if self.lost_sync_at.is_none() && recording.contradicts(self.position, &self.run) {
                    self.lost_sync_at = Some(self.position);
                }
            }
        }
        true
    }

    /// Whether the last step has been played.
    pub fn is_over(&self) -> bool {
        self.position >= self.steps() || self.is_dos() && self.run.world.outcome.is_some()
    }

    /// Whether the demo is in the DOS format.
    pub fn is_dos(&self) -> bool {
        matches!(self.script, Script::Dos(_))
    }

    /// How many steps the demo has. A DOS demo may end sooner.
    pub fn steps(&self) -> usize {
        match &self.script {
            Script::Dos(records) => records.len(),
            Script::Recorded(recording) => recording.inputs().len(),
        }
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The position at which a checksum first failed. A DOS demo has none to fail.
    pub fn lost_sync_at(&self) -> Option<usize> {
        self.lost_sync_at
    }

    /// The game as it stands. To take over, step a clone of it.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The floor as it is to be shown.
    pub fn world(&self) -> &World {
        self.run.world()
    }

    /// What happened during the last step.
    pub fn events(&self) -> &[Event] {
        self.run.events()
    }
}
