//! The saves in storage and beside the game: naming, listing, reading and writing them.

use std::{collections::BTreeSet, io, time::Duration};

use aardwolf_data::{Cause, LevelId, LoadError, limits};
use aardwolf_sim::{DosSave, Run};

use super::{Contents, Save, Thumbnail, blame, envelope::damaged};
use crate::{Area, context::Context, session, wording};

const EXTENSION: &str = ".awsave";
const DUNGEON_STEM: &str = "dungeon";

/// Where a save is to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    New,
    Over(String),
    Quick,
    Auto(LevelId),
}

fn stem(is_crawl: bool, context: &Context) -> String {
    if is_crawl { DUNGEON_STEM.to_owned() } else { context.stamp.file_stem() }
}

fn quick_name(stem: &str) -> String {
    format!("{stem}-quick{EXTENSION}")
}

impl Slot {
    pub fn write(&self, save: &Save, context: &mut Context) -> Result<(), LoadError> {
        let stem = stem(matches!(save.contents, Contents::Crawl(_)), context);
        let name = match self {
            Self::Over(name) => name.clone(),
            Self::Quick => quick_name(&stem),
            Self::Auto(level) => format!("{stem}-auto-{level}{EXTENSION}"),
            Self::New => {
                let taken =
                    context.storage.list(Area::Saves).map_err(|error| fault(context, "", error))?;
                let taken: BTreeSet<_> =
                    taken.iter().map(|old| old.name.to_ascii_lowercase()).collect();
                let mut names = (1..).map(|number| format!("{stem}-{number}{EXTENSION}"));
                names.find(|name| !taken.contains(name)).unwrap_or_default()
            }
        };
        let bytes = save.to_bytes();
        // A dungeon's own pictures can make a save too large to be read again.
        let written = match bytes.len() as u64 {
            ..=limits::FILE_BYTES => context.storage.write(Area::Saves, &name, &bytes),
            _ => Err(io::ErrorKind::FileTooLarge.into()),
        };
        written.map_err(|error| fault(context, &name, format!("the game was not saved: {error}")))
    }
}

fn fault(context: &Context, name: &str, failure: impl ToString) -> LoadError {
    blame(&*context.storage, Area::Saves, name, failure)
}

fn dos_save(bytes: &[u8], context: &Context) -> Result<DosSave, Cause> {
    DosSave::parse(context.game(), bytes, context.settings.options.rules.rules())
}

/// A save that has been read and found to suit the game.
pub(crate) enum Opened {
    Run { run: Box<Run>, warning: Option<&'static str> },
    Crawl(Vec<u8>),
}

impl Opened {
    /// Reads a save of ours or of the DOS game.
    pub fn from_bytes(bytes: &[u8], context: &Context) -> Result<Self, Cause> {
        if !Save::is_in(bytes) {
            let DosSave { run, checksum_matches, .. } = dos_save(bytes, context)?;
            let warning = (!checksum_matches).then_some(
                "Its checksum is wrong, so score, lives and weapons are lost, as in the DOS game",
            );
            return Ok(Self::Run { run: run.into(), warning });
        }
        let save = Save::parse(bytes)?;
        save.check(&context.stamp)?;
        match save.contents {
            Contents::Crawl(state) => Ok(Self::Crawl(state)),
            Contents::Run(state) => {
                let run: Run = postcard::from_bytes(&state).map_err(|_| damaged())?;
                run.validate(context.game())?;
                Ok(Self::Run { run: run.into(), warning: None })
            }
        }
    }
}

/// Where a save is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveFile {
    Stored(String),
    /// Among the game's own files, where the DOS game wrote it.
    BesideGame(String),
}

fn is_dos_name(name: &str) -> bool {
    name.to_ascii_lowercase().starts_with("savegam")
}

impl SaveFile {
    pub fn recognises(name: &str, bytes: &[u8]) -> bool {
        is_dos_name(name) || Save::is_in(bytes)
    }

    /// The quick save, unless there is surely none.
    pub fn quick(is_crawl: bool, context: &Context) -> Option<Self> {
        let name = quick_name(&stem(is_crawl, context));
        (!matches!(context.storage.read(Area::Saves, &name), Ok(None)))
            .then_some(Self::Stored(name))
    }

    pub fn delete(name: &str, context: &mut Context) -> Result<(), LoadError> {
        context.storage.remove(Area::Saves, name).map_err(|error| fault(context, name, error))
    }

    fn name(&self) -> &str {
        let (Self::Stored(name) | Self::BesideGame(name)) = self;
        name
    }

    pub fn path(&self, context: &Context) -> String {
        match (self, context.loaded.base()) {
            (Self::BesideGame(name), Some(base)) => base.path_of(name),
            _ => context.storage.path_of(Area::Saves, self.name()),
        }
    }

    fn bytes(&self, context: &Context) -> Result<Vec<u8>, Cause> {
        let bytes: io::Result<_> = match self {
            Self::Stored(name) => context.storage.read(Area::Saves, name),
            Self::BesideGame(name) => {
                Ok(context.loaded.base().and_then(|base| Some(base.get(name)?.to_vec())))
            }
        };
        let bytes = bytes.map_err(Cause::invalid)?.ok_or(Cause::Missing)?;
        if Self::recognises(self.name(), &bytes) { Ok(bytes) } else { Err(damaged()) }
    }

    pub fn open(&self, context: &Context) -> Result<Opened, LoadError> {
        let opened = self.bytes(context).and_then(|bytes| Opened::from_bytes(&bytes, context));
        opened.map_err(|cause| cause.in_file(self.path(context)))
    }

    /// The DOS game's saves have none, so theirs is drawn now.
    pub fn thumbnail(&self, context: &Context) -> Option<Thumbnail> {
        let bytes = self.bytes(context).ok()?;
        Some(match Save::is_in(&bytes) {
            true => Save::parse(&bytes).ok()?.thumbnail,
            false => session::thumbnail(dos_save(&bytes, context).ok()?.run.world(), context),
        })
    }

    fn listed(self, age: Option<Duration>, context: &Context) -> Listed {
        let described = self.bytes(context).and_then(|bytes| {
            if !Save::is_in(&bytes) {
                let DosSave { name, run, .. } = dos_save(&bytes, context)?;
                let place = wording::place(context.game(), run.world().level());
                return Ok((name, vec![place, "A DOS save".to_owned()], true));
            }
            let save = Save::parse(&bytes)?;
            Ok(match save.check(&context.stamp) {
                Ok(()) => (save.label.name, save.label.details, true),
                Err(_) => {
                    (save.label.name, vec![format!("From {}", save.label.stamp.name())], false)
                }
            })
        });
        let unreadable = |_| (self.name().to_owned(), vec!["Cannot be read".to_owned()], false);
        let (name, mut details, suits) = described.unwrap_or_else(unreadable);
        details.extend(age.map(|age| wording::age(age.as_secs())));
        Listed { file: self, name, details, suits }
    }
}

/// A row of the list of saves.
pub(crate) struct Listed {
    pub file: SaveFile,
    pub name: String,
    pub details: Vec<String>,
    /// Whether it can be loaded in this game.
    pub suits: bool,
}

impl Listed {
    /// Whether the player may save over it. Quick and automatic saves would soon be lost again.
    pub fn may_be_replaced(&self) -> bool {
        let name = self.file.name();
        self.suits
            && !is_dos_name(name)
            && !name.contains("-auto-")
            && !name.ends_with(&quick_name(""))
    }
}

/// Every save: those that suit this game first, and among them the newest first.
pub(crate) fn list_saves(context: &Context) -> Result<Vec<Listed>, LoadError> {
    let mut stored =
        context.storage.list(Area::Saves).map_err(|error| fault(context, "", error))?;
    stored.retain(|file| {
        is_dos_name(&file.name) || file.name.to_ascii_lowercase().ends_with(EXTENSION)
    });
    stored.sort_by(|a, b| (a.age, &b.name).cmp(&(b.age, &a.name)));
    let stored =
        stored.into_iter().map(|file| SaveFile::Stored(file.name).listed(Some(file.age), context));
    let beside = context.loaded.base().into_iter().flat_map(|base| base.iter());
    let beside = beside.filter(|(name, _)| is_dos_name(name));
    let beside =
        beside.map(|(name, _)| SaveFile::BesideGame(name.to_owned()).listed(None, context));
    let mut saves: Vec<_> = stored.chain(beside).collect();
    saves.sort_by_key(|listed| !listed.suits);
    Ok(saves)
}
