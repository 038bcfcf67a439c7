//! Picks the eight files of one release out of a folder.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::File;
use crate::{Cause, Files, LoadError};

/// One of the eight files of a release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Part {
    /// Walls, sprites and samples.
    Pages,
    /// Where each map lies.
    MapIndex,
    /// The maps.
    Maps,
    /// Where each picture lies.
    GraphicsIndex,
    /// The Huffman codes of the pictures.
    GraphicsCodes,
    /// Pictures, fonts, articles and demos.
    Graphics,
    /// Where each sound lies.
    AudioIndex,
    /// Synthesised sounds and songs.
    Audio,
}

impl Part {
    /// The files that make sense only together: pages, maps, graphics and audio.
    pub const GROUPS: [&[Self]; 4] = [
        &[Self::Pages],
        &[Self::MapIndex, Self::Maps],
        &[Self::GraphicsIndex, Self::GraphicsCodes, Self::Graphics],
        &[Self::AudioIndex, Self::Audio],
    ];

    /// The file's name without its extension.
    pub const fn stem(self) -> &'static str {
        match self {
            Self::Pages => "VSWAP",
            Self::MapIndex => "MAPHEAD",
            Self::Maps => "GAMEMAPS",
            Self::GraphicsIndex => "VGAHEAD",
            Self::GraphicsCodes => "VGADICT",
            Self::Graphics => "VGAGRAPH",
            Self::AudioIndex => "AUDIOHED",
            Self::Audio => "AUDIOT",
        }
    }

    /// The part that a file of this name holds, and its extension in upper case.
    pub fn of(name: &str) -> Option<(Self, String)> {
        let name = name.to_ascii_uppercase();
        let (stem, extension) = name.split_once('.')?;
        // Version 1.0 has its maps under another name.
        let stem = if stem == "MAPTEMP" { Self::Maps.stem() } else { stem };
        let part = Self::VARIANTS.iter().find(|part| part.stem() == stem)?;
        // Editors leave backups beside the files that they change.
        let live = (1..=3).contains(&extension.len()) && !["BAK", "OLD"].contains(&extension);
        live.then(|| (*part, extension.to_owned()))
    }
}

/// The releases' own extensions, fullest game first.
const EXTENSIONS: [&str; 8] = ["WL6", "WL3", "WL1", "SOD", "SD1", "SD2", "SD3", "SDM"];

fn rank(extension: &str) -> usize {
    EXTENSIONS.iter().position(|&known| known == extension).unwrap_or(EXTENSIONS.len())
}

/// The extension of each set of DOS files among `names`, the one that is loaded by default first.
pub fn extensions<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut found: Vec<_> = names.into_iter().filter_map(Part::of).collect();
    if found.iter().any(|(part, _)| *part == Part::Pages) {
        found.retain(|(part, _)| *part == Part::Pages);
    }
    let mut found: Vec<_> = found.into_iter().map(|(_, extension)| extension).collect();
    found.sort_by_key(|extension| (rank(extension), extension.clone()));
    found.dedup();
    found
}

/// The names, at most one for each part, that make up the set with this `extension`.
///
/// A mission pack borrows Spear's files, and mods mix extensions; but the files of another release
/// in the same folder are left alone.
pub fn set_of<'a>(names: impl IntoIterator<Item = &'a str>, extension: &str) -> Vec<&'a str> {
    let own = extension.to_ascii_uppercase();
    let found: Vec<_> =
        names.into_iter().filter_map(|name| Some((Part::of(name)?, name))).collect();
    let pages = found.iter().filter(|((part, _), _)| *part == Part::Pages);
    let releases: BTreeSet<_> = pages.map(|((_, extension), _)| extension.as_str()).collect();
    let usable = |other: &str| {
        other == own
            || other == "SOD" && ["SD1", "SD2", "SD3"].contains(&own.as_str())
            || !releases.contains(other)
    };
    let best = |&wanted: &Part| {
        let fit = found.iter().filter(|((part, other), _)| *part == wanted && usable(other));
        // By name, GAMEMAPS comes before the MAPTEMP that an editor may have left.
        fit.min_by_key(|((_, other), name)| (*other != own, rank(other), name.to_ascii_uppercase()))
    };
    Part::VARIANTS.iter().filter_map(best).map(|&(_, name)| name).collect()
}

/// Whether `name` is a saved game of the DOS program whose files have this `extension`.
pub fn is_save(name: &str, extension: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let slot = name.strip_prefix("SAVEGAM").and_then(|rest| rest.split_once('.'));
    slot.is_some_and(|(slot, own)| slot.len() == 1 && own.eq_ignore_ascii_case(extension))
}

/// The set that is loaded when none is asked for.
pub(crate) fn default_set<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let names: Vec<_> = names.filter(|name| Part::of(name).is_some()).collect();
    let first = extensions(names.iter().copied()).into_iter().next();
    first.map_or_default(|extension| set_of(names, &extension))
}

/// Some or all of the eight files.
#[derive(Default)]
pub(super) struct Set<'a> {
    files: BTreeMap<Part, File<'a>>,
    /// What each file would be called if it were there.
    absent: BTreeMap<Part, String>,
}

impl<'a> Set<'a> {
    pub fn find(files: &'a Files) -> Self {
        let all = extensions(files.iter().map(|(name, _)| name));
        let own = all.first().map_or(EXTENSIONS[0], String::as_str);
        let found =
            set_of(files.iter().map(|(name, _)| name), own).into_iter().filter_map(|name| {
                Some((
                    Part::of(name)?.0,
                    File { path: files.path_of(name), bytes: files.get(name)? },
                ))
            });
        let name = |&part: &Part| (part, files.path_of(&format!("{}.{own}", part.stem())));
        Self { files: found.collect(), absent: Part::VARIANTS.iter().map(name).collect() }
    }

    pub fn fill_from(&mut self, below: &Self) {
        for (&part, file) in &below.files {
            self.files.entry(part).or_insert_with(|| file.clone());
        }
    }

    pub fn need(&self, part: Part) -> Result<&File<'a>, LoadError> {
        self.files.get(&part).ok_or_else(|| Cause::Missing.in_file(&self.absent[&part]))
    }
}
