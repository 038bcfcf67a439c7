//! Which file of a pack holds what.

use strum::VariantArray;

use crate::{
    Family, FontSize, PicId,
    names::{self, Lookup},
};

/// The file that describes a pack.
pub const MANIFEST: &str = "pack.toml";

/// A folder of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Folder {
    Walls,
    Flats,
    Sprites,
    Pictures,
    Fonts,
    Sounds,
    Music,
    Texts,
    Demos,
    Maps,
}

/// Maps of these kinds cannot be mistaken for anything else, so they need no folder.
const LOOSE_MAPS: [&str; 3] = ["wad", "tmx", "tmj"];

impl Folder {
    pub fn named(name: &str) -> Option<Self> {
        let same = |&folder: &Self| name.eq_ignore_ascii_case(folder.into());
        Self::VARIANTS.iter().copied().find(same)
    }

    /// Files of other kinds, such as an editor's sources and backups, are passed over.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Walls | Self::Flats | Self::Sprites | Self::Pictures | Self::Fonts => &["png"],
            Self::Sounds => &["wav", "adlib", "speaker"],
            Self::Music => &["imf", "wlf"],
            Self::Texts => &["txt"],
            Self::Demos => &["dem"],
            Self::Maps => &["txt", "tmx", "tmj", "json", "wad", "map"],
        }
    }

    /// The name within a pack of one of this folder's files.
    pub fn path(self, stem: &str, extension: &str) -> String {
        format!("{}/{stem}.{extension}", <&str>::from(self))
    }
}

/// What a file's name says about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub folder: Folder,
    /// Tidied, and without the folder. A sprite's has a folder of its own.
    pub stem: String,
    /// In lower case.
    pub extension: String,
}

impl Place {
    pub fn of(name: &str) -> Option<Self> {
        let (path, extension) = name.rsplit_once('.')?;
        let extension = extension.to_ascii_lowercase();
        let (folder, stem) = match path.split_once('/') {
            Some((folder, stem)) => (Folder::named(folder)?, stem),
            None => (LOOSE_MAPS.contains(&extension.as_str()).then_some(Folder::Maps)?, path),
        };
        let stem = names::tidy(stem);
        let used = folder.extensions().contains(&extension.as_str())
            && stem.matches('/').count() <= usize::from(folder == Folder::Sprites)
            && !["readme", "license", "licence"].contains(&stem.as_str());
        used.then_some(Self { folder, stem, extension })
    }

    /// Whether such a file is a sign of a pack. Any home folder has pictures, but not ours.
    pub fn marks_a_pack(&self) -> bool {
        const SLIPS: usize = 2;
        let length = self.stem.chars().count();
        let like = |name: String| {
            name.len().abs_diff(length) <= SLIPS
                && strsim::damerau_levenshtein(&name, &self.stem) <= SLIPS
        };
        self.folder != Folder::Pictures || PicId::all().map(|id| id.to_string()).any(like)
    }
}

pub(crate) fn pictures() -> Lookup<PicId> {
    Lookup::new("picture", PicId::all().map(|id| (id.to_string(), id)))
}

/// The name in a pack of a file that comes on its own, from its path with `/` between folders.
pub(crate) fn name_of_single(path: &str) -> Option<String> {
    let tail =
        |folders| path.rmatch_indices('/').nth(folders).map_or(path, |(at, _)| &path[at + 1..]);
    let (name, within_one, within_two) = (tail(0), tail(1), tail(2));
    let stem = names::tidy(name.rsplit_once('.')?.0);
    let sprites = [Family::Wolfenstein, Family::Spear].map(names::sprites).concat();
    let is_sprite = |name: &str| {
        let stem = name.rsplit_once('.').map(|(stem, _)| names::tidy(stem));
        stem.is_some_and(|stem| sprites.contains(&stem))
    };
    let object = format!("object/{name}");
    let guesses = [
        is_sprite(within_one).then(|| format!("sprites/{within_one}")),
        pictures().get(&stem).map(|_| format!("pictures/{name}")),
        Lookup::<FontSize>::variants("font").get(&stem).map(|_| format!("fonts/{name}")),
        is_sprite(&object).then(|| format!("sprites/{object}")),
        (stem == "help" || stem.starts_with("ending")).then(|| format!("texts/{name}")),
    ];
    let usual = ["walls", "maps", "sounds", "music", "demos"].map(|it| format!("{it}/{name}"));
    let mut candidates = [within_two, within_one]
        .map(str::to_owned)
        .into_iter()
        .chain(guesses.into_iter().flatten())
        .chain(usual);
    candidates.find(|name| Place::of(name).is_some_and(|place| place.marks_a_pack()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_on_its_own_finds_its_folder() {
        for (path, name) in [
            ("/home/me/Pictures/Door.PNG", "walls/Door.PNG"),
            ("mod/flats/moss.png", "flats/moss.png"),
            ("art/guard/dead.png", "sprites/guard/dead.png"),
            ("clip.png", "sprites/object/clip.png"),
            ("title.png", "pictures/title.png"),
            ("cellar.txt", "maps/cellar.txt"),
            ("help.txt", "texts/help.txt"),
            ("bump.wav", "sounds/bump.wav"),
        ] {
            assert_eq!(name_of_single(path).as_deref(), Some(name));
        }
        assert_eq!(name_of_single("notes.pdf"), None);
    }
}
