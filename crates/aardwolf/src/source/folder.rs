//! Lists and reads a folder, looking only where a game's files can be.

use std::{fs, io, path::Path};

use aardwolf_data::{Files, dos, gather, limits, pack};
use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// Far more than any pack has, and few enough to list at once.
const MOST_ENTRIES: usize = 10 * limits::PACK_FILES;

/// A path with `/` between its parts, and the size of the file there.
type Listed = (String, u64);

/// The game or mod in `root`, or in a folder not far below it.
pub fn read(root: &Path) -> Result<Files> {
    let mut folders = vec![String::new()];
    let mut listing = Vec::new();
    for depth in 0..=limits::OUTER_FOLDERS {
        let mut inner = Vec::new();
        for folder in &folders {
            // Only the folder that was asked for has to be readable.
            let (files, others) = match list(&root.join(folder)) {
                Err(_) if depth > 0 => continue,
                listed => listed?,
            };
            if files.iter().any(|(name, _)| gather::marks_a_game(name)) {
                listing.extend(
                    files.into_iter().map(|(name, size)| (format!("{folder}{name}"), size)),
                );
            }
            inner.extend(others.into_iter().map(|name| format!("{folder}{name}/")));
        }
        if !listing.is_empty() || inner.len() > MOST_SEARCHED {
            break;
        }
        folders = inner;
    }
    take(root, &listing)
}

/// A folder with more folders than this is no wrapping around one game.
const MOST_SEARCHED: usize = 100;

/// The `wanted` parts of the set of DOS files in `root` that has this extension.
pub fn read_set(root: &Path, extension: &str, wanted: impl Fn(dos::Part) -> bool) -> Result<Files> {
    let (all, _) = list(root)?;
    let mut set = dos::set_of(all.iter().map(|(name, _)| name.as_str()), extension);
    set.retain(|name| dos::Part::of(name).is_some_and(|(part, _)| wanted(part)));
    let listing: Vec<_> = all
        .iter()
        .filter(|(name, _)| set.contains(&name.as_str()) || dos::is_save(name, extension))
        .cloned()
        .collect();
    take(root, &listing)
}

/// Every file in `root` but `except`, whether or not a game has a use for it.
pub fn read_all(root: &Path, except: &Path) -> Result<Files> {
    let except = except.canonicalize().ok();
    let mut listing = walk(root, usize::MAX, |_| true)?;
    listing.retain(|(name, _)| except.is_none() || root.join(name).canonicalize().ok() != except);
    let mut files = Files::new(root.display().to_string());
    gather::check_sizes(files.origin(), listing.iter().map(|(name, size)| (name.as_str(), *size)))?;
    for (name, _) in listing {
        let bytes = read_within(root, &name).with_context(|| files.path_of(&name))?;
        files.insert(name, bytes);
    }
    Ok(files)
}

fn take(root: &Path, listing: &[Listed]) -> Result<Files> {
    let origin = root.display().to_string();
    Ok(Files::gather(&origin, listing, |at| read_within(root, &listing[at].0))?)
}

/// Reads a file of a pack, unless a link would lead the reading out of it.
fn read_within(root: &Path, name: &str) -> io::Result<Vec<u8>> {
    let path = root.join(name);
    let linked = path.ancestors().take(name.split('/').count()).any(Path::is_symlink);
    if linked && !path.canonicalize()?.starts_with(root.canonicalize()?) {
        return Err(io::Error::other("it is a link that leads out of its folder"));
    }
    fs::read(path)
}

/// The files of `folder` and of a pack's folders within it, and the names of its other folders.
fn list(folder: &Path) -> Result<(Vec<Listed>, Vec<String>)> {
    /// `sprites/guard/dead.png` is as deep as a pack goes.
    const DEPTH: usize = 3;
    let mut others = Vec::new();
    let files = walk(folder, DEPTH, |name| {
        let ours = pack::is_folder(name);
        others.extend((!ours).then(|| name.to_owned()));
        ours
    })?;
    if files.iter().any(|(name, _)| gather::is_dungeon(name)) {
        return Ok((walk(folder, DEPTH, |_| true)?, Vec::new()));
    }
    Ok((files, others))
}

/// Every file down to `depth`, apart from litter, in those top folders that `enters` lets it.
fn walk(root: &Path, depth: usize, mut enters: impl FnMut(&str) -> bool) -> Result<Vec<Listed>> {
    let walk = WalkDir::new(root).min_depth(1).max_depth(depth).follow_links(true);
    let walk = walk.into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        let top_folder = entry.depth() == 1 && entry.file_type().is_dir();
        !gather::is_litter(&name) && (!top_folder || enters(&name))
    });
    let mut files = Vec::new();
    for (count, entry) in walk.enumerate() {
        ensure!(
            count < MOST_ENTRIES,
            "{}: it holds more than {MOST_ENTRIES} files",
            root.display()
        );
        // What cannot be listed, such as a dangling link, matters only if the game needs it.
        let (path, size) = match entry {
            Ok(entry) if !entry.file_type().is_file() => continue,
            Ok(entry) => (entry.path().to_owned(), entry.metadata()?.len()),
            Err(error) if error.depth() > 0 => (error.path().unwrap_or(root).to_owned(), 0),
            Err(error) => return Err(io::Error::from(error)).context(root.display().to_string()),
        };
        let parts = path.strip_prefix(root)?.iter().map(|part| part.to_string_lossy());
        files.push((parts.collect::<Vec<_>>().join("/"), size));
    }
    files.sort();
    Ok(files)
}
