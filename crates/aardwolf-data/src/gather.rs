//! Picks a game's files out of a folder, a zip or a single file, within the limits.

use std::{collections::BTreeSet, io};

use crate::{
    Cause, Files, LoadError, MapFormat, dos, limits, memory,
    pack::{MANIFEST, layout, layout::Place},
    text,
};

/// Whether a file or folder of this name is hidden, or was left by an archiver.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db"].contains(&name)
}

/// The names of the file that makes a folder a dungeon, whose art is every PNG file below it.
const DUNGEONS: [&str; 2] = ["dungeon.txt", "dungeon.dat"];

/// Whether `name` is `dungeon.txt` or `dungeon.dat`, in any letter case.
pub fn is_dungeon(name: &str) -> bool {
    DUNGEONS.iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Whether a file of this name shows that the folder which the name starts from holds a game.
pub fn marks_a_game(name: &str) -> bool {
    name.eq_ignore_ascii_case(MANIFEST)
        || is_dungeon(name)
        || dos::Part::of(name).is_some()
        || Place::of(name).is_some_and(|place| place.marks_a_pack())
}

/// Refuses files of these sizes, before any is read, if they pass the limits.
pub fn check_sizes<'a>(
    origin: &str,
    sizes: impl IntoIterator<Item = (&'a str, u64)>,
) -> Result<(), LoadError> {
    let too_large = |what: &str, limit: u64| {
        Cause::TooLarge(format!("unpacked, it passes the limit of {} MiB for {what}", limit >> 20))
    };
    let (mut total, mut count) = (0, 0);
    for (name, size) in sizes {
        if size > limits::FILE_BYTES {
            return Err(
                too_large("a file", limits::FILE_BYTES).in_file(Files::new(origin).path_of(name))
            );
        }
        (total, count) = (total + size, count + 1);
    }
    if count > limits::PACK_FILES {
        let reason = format!("it has {count} files; the limit is {}", limits::PACK_FILES);
        return Err(Cause::TooLarge(reason).in_file(origin));
    }
    if total > limits::PACK_BYTES {
        return Err(too_large("a pack", limits::PACK_BYTES).in_file(origin));
    }
    Ok(())
}

impl Files {
    /// Reads those files of `listing` that a game can use, and no others.
    ///
    /// `listing` has the path within `origin` and the size of every file on offer, and `read`
    /// gives the contents of one by its place in it. The game may lie in an inner folder.
    pub fn gather(
        origin: &str,
        listing: &[(String, u64)],
        mut read: impl FnMut(usize) -> io::Result<Vec<u8>>,
    ) -> Result<Self, LoadError> {
        let paths: Vec<_> = listing.iter().map(|(path, _)| path.replace('\\', "/")).collect();
        let paths = paths.iter().map(|path| path.trim_start_matches("./")).enumerate();
        let paths: Vec<_> = paths.filter(|(_, path)| !path.split('/').any(is_litter)).collect();
        let root = root(paths.iter().map(|&(_, path)| path)).map_err(|it| it.in_file(origin))?;
        let mut names: Vec<_> =
            paths.iter().filter_map(|&(at, path)| Some((at, path.strip_prefix(root)?))).collect();
        let is_used = used_among(names.iter().map(|&(_, name)| name).collect());
        names.retain(|(_, name)| is_used(name));

        let mut files = match root.trim_end_matches('/') {
            "" => Self::new(origin),
            inner => Self::new(Self::new(origin).path_of(inner)),
        };
        let sizes = || names.iter().map(|&(at, name)| (name, listing[at].1));
        check_sizes(files.origin(), sizes())?;
        sizes().try_for_each(|(name, size)| check_typed(&files, name, size as usize))?;
        // The files are held whole, and there must be room left to parse one.
        let total: u64 = sizes().map(|(_, size)| size).sum();
        memory::check_room((total + total.min(limits::FILE_BYTES)) as usize)
            .map_err(|cause| cause.in_file(files.origin()))?;
        for (at, name) in names {
            let fault = |reason: String| Cause::Invalid(reason).in_file(files.path_of(name));
            if files.get(name).is_some() {
                return Err(fault("another file has this name, in other letter case".into()));
            }
            let bytes = read(at).map_err(|error| fault(error.to_string()))?;
            files.insert(name, bytes);
        }
        Ok(files)
    }

    /// Takes a zip, or one file as a mod of its own. Its `path` says what it is for.
    pub fn from_file(path: &str, bytes: Vec<u8>) -> Result<Self, LoadError> {
        if bytes.starts_with(b"PK\x03\x04") || path.to_ascii_lowercase().ends_with(".zip") {
            return Self::from_zip(path, io::Cursor::new(bytes));
        }
        check_sizes("", [(path, bytes.len() as u64)])?;
        let slashed = path.replace('\\', "/");
        let (folder, name) = slashed.rsplit_once('/').unwrap_or(("", &slashed));
        if dos::Part::of(name).is_some() || name.eq_ignore_ascii_case(MANIFEST) {
            let mut files = Self::new(folder);
            files.insert(name, bytes);
            return Ok(files);
        }
        let name = layout::name_of_single(&slashed).ok_or_else(|| Cause::NoGame.in_file(path))?;
        Ok(Self::single(path, name, bytes))
    }
}

/// Refuses a text file that passes its own, lower limit.
fn check_typed(files: &Files, name: &str, size: usize) -> Result<(), LoadError> {
    if name.eq_ignore_ascii_case(MANIFEST) {
        text::check_manifest_length(&files.path_of(name), size)
    } else if name.rsplit('.').next().and_then(MapFormat::of).is_some() {
        text::check_text_length(&files.path_of(name), size)
    } else {
        Ok(())
    }
}

/// Which of a folder's `names` its game or dungeon can use.
fn used_among(names: Vec<&str>) -> impl Fn(&str) -> bool {
    let has_dungeon = names.iter().any(|name| is_dungeon(name));
    let set = dos::default_set(names.into_iter());
    let extension = dos::extensions(set.iter().copied()).into_iter().next();
    move |name| {
        set.contains(&name)
            || extension.as_ref().is_some_and(|own| dos::is_save(name, own))
            || name.eq_ignore_ascii_case(MANIFEST)
            || Place::of(name).is_some()
            || has_dungeon && (is_dungeon(name) || name.to_ascii_lowercase().ends_with(".png"))
    }
}

/// The outermost folder that holds a game, with its final `/`.
fn root<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Result<&'a str, Cause> {
    for depth in 0..=limits::OUTER_FOLDERS {
        let split = |path: &'a str| {
            let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
            starts.nth(depth).map(|start| path.split_at(start))
        };
        let mut roots = BTreeSet::new();
        for (root, name) in paths.clone().filter_map(split) {
            if !roots.contains(root) && marks_a_game(name) {
                roots.insert(root);
            }
        }
        match Vec::from_iter(roots)[..] {
            [] => {}
            [root] => return Ok(root),
            [first, second, ..] => {
                return Err(Cause::invalid(format!(
                    "it holds more than one game: {first} and {second}"
                )));
            }
        }
    }
    Err(Cause::NoGame)
}
