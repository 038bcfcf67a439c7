//! Our demo format.
//!
//! A file is [`SIGNATURE`], a version byte, and a [`Recording`] in postcard form, gzipped.

use std::io::{Read, Write};

use aardwolf_data::{Cause, Difficulty, DosDemo, Game, LoadError, limits, names};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use super::digest::digest;
use crate::{Input, Phase, Rules, Run, Start};

const SIGNATURE: &[u8] = b"Aardwolf demo\x1A";
const VERSION: u8 = 1;
const STEPS_PER_CHECK: usize = 70;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Origin {
    NewGame(Start),
    Saved(Box<Run>),
}

/// The input of every step of a [`Run`], under any rules and over any number of floors, with
/// checksums of the run along the way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// With its mods, for the message if the checksum differs.
    game_name: String,
    game_checksum: u32,
    origin: Origin,
    inputs: Vec<Input>,
    /// The digest after each whole [`STEPS_PER_CHECK`].
    checks: Vec<u32>,
    /// The digest after the last step, unless the recording was cut back to it.
    last_check: Option<u32>,
}

impl Recording {
    /// The extension of a file in this format.
    pub const EXTENSION: &str = "awdemo";

    /// An empty recording of the game that [`Run::new`] makes of `start`.
    pub fn new(game: &Game, start: Start) -> Self {
        Self::from_origin(game, Origin::NewGame(start))
    }

    /// An empty recording that goes on from `run`, and holds a copy of it.
    pub fn resuming(game: &Game, run: &Run) -> Self {
        Self::from_origin(game, Origin::Saved(Box::new(run.clone())))
    }

    fn from_origin(game: &Game, origin: Origin) -> Self {
        let (game_name, game_checksum) = (full_name(game), game.checksum());
        Self { game_name, game_checksum, origin, inputs: vec![], checks: vec![], last_check: None }
    }

    /// Adds a step: its input, and the run just after it.
    pub fn push(&mut self, input: Input, after: &Run) {
        self.inputs.push(input);
        self.last_check = Some(digest(after));
        if self.inputs.len().is_multiple_of(STEPS_PER_CHECK) {
            self.checks.extend(self.last_check);
        }
    }

    /// Forgets all but the first `steps`, as after a rewind.
    pub fn truncate(&mut self, steps: usize) {
        if steps < self.inputs.len() {
            self.inputs.truncate(steps);
            self.checks.truncate(steps / STEPS_PER_CHECK);
            self.last_check = None;
        }
    }

    /// The input of each step.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Whether a file is in this format, of any version.
    pub fn is_format_of(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut packer = GzEncoder::new([SIGNATURE, &[VERSION]].concat(), Compression::default());
        let body = postcard::to_stdvec(self).expect("every part has a known length");
        packer.write_all(&body).and_then(|()| packer.finish()).expect("a vector takes any write")
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it is of another format or version, damaged or too large.
    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let packed = match bytes.strip_prefix(SIGNATURE) {
            Some([VERSION, packed @ ..]) => packed,
            Some([version, ..]) => {
                let fault = format!("the demo has version {version}; this program reads {VERSION}");
                return Err(Cause::invalid(fault));
            }
            _ => return Err(Cause::invalid("this is not an Aardwolf demo")),
        };
        let damaged =
            |why: &dyn std::fmt::Display| Cause::invalid(format!("the demo is damaged: {why}"));
        let mut body = Vec::new();
        let mut unpacker = GzDecoder::new(packed).take(limits::FILE_BYTES);
        unpacker.read_to_end(&mut body).map_err(|why| damaged(&why))?;
        if unpacker.limit() == 0 {
            let most = limits::FILE_BYTES >> 20;
            return Err(Cause::TooLarge(format!("the demo unpacks to more than {most} MiB")));
        }
        let recording: Self = postcard::from_bytes(&body).map_err(|why| damaged(&why))?;
        if recording.checks.len() != recording.inputs.len() / STEPS_PER_CHECK {
            return Err(damaged(&"it has the wrong number of checksums"));
        }
        Ok(recording)
    }

    /// The same play as a DOS demo, up to the end of the first floor or life, or of what that
    /// format can hold.
    ///
    /// # Errors
    /// If the DOS game would not play it as it was played.
    pub fn to_dos_demo(&self, game: &Game) -> Result<DosDemo, Cause> {
        let Origin::NewGame(Start {
            level,
            difficulty: Difficulty::Hard,
            rules: Rules::DOS_DEMO,
            seed: 0,
        }) = self.origin
        else {
            return Err(Cause::invalid(
                "a DOS demo must begin a new game at difficulty 3, under the dos rules with view \
                 size 19 and 4 tics a step",
            ));
        };
        let mut run = self.first_run(game, "the recording").map_err(|fault| fault.cause)?;
        let mut records = Vec::new();
        for &input in &self.inputs {
            if run.world.outcome.is_some() || records.len() == DosDemo::MOST_RECORDS {
                break;
            }
            if run.phase == Phase::Playing {
                records.push(input.into());
            }
            run.step(game, input).map_err(|fault| fault.cause)?;
        }
        if run.world.has_cheated() {
            Err(Cause::invalid("a DOS demo cannot hold a cheat"))
        } else if records.is_empty() {
            Err(Cause::invalid("nothing was recorded"))
        } else {
            Ok(DosDemo { level, records })
        }
    }

    /// The run before the first step. `file` is what an error calls the recording.
    pub(super) fn first_run(&self, game: &Game, file: &str) -> Result<Run, LoadError> {
        if self.game_checksum != game.checksum() {
            let (theirs, ours) = (&self.game_name, full_name(game));
            let fault = match *theirs == ours {
                true => format!("it was recorded with other maps or enemies than {ours} has now"),
                false => format!("it was recorded with {theirs}, not {ours}"),
            };
            return Err(Cause::invalid(fault).in_file(file));
        }
        match &self.origin {
            Origin::NewGame(start) => Run::new(game, *start),
            Origin::Saved(run) => {
                run.validate(game).map_err(|cause| cause.in_file(file))?;
                Ok(Run::clone(run))
            }
        }
    }

    /// Whether `run` is not what it was after this many steps, as far as can be told.
    pub(super) fn contradicts(&self, steps: usize, run: &Run) -> bool {
        let check = match steps.is_multiple_of(STEPS_PER_CHECK) {
            true => self.checks.get(steps / STEPS_PER_CHECK - 1).copied(),
            false => self.last_check.filter(|_| steps == self.inputs.len()),
        };
        check.is_some_and(|check| check != digest(run))
    }
}

fn full_name(game: &Game) -> String {
    names::game_with_mods(&game.name, &game.mods)
}
