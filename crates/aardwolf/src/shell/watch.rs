//! Notices when a game's files are saved.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use notify::{EventKind, RecursiveMode, Watcher};

/// An editor saves in several steps. This much quiet means that it has finished.
const SETTLED: Duration = Duration::from_millis(120);

/// Calls `changed`, on another thread, after anything in `paths` is saved. Dropping the result
/// ends that.
pub fn watch<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    changed: impl Fn() + Send + 'static,
) -> Result<notify::RecommendedWatcher> {
    let resolve = |path: &PathBuf| fs::canonicalize(path).context(path.display().to_string());
    let roots = paths.map(resolve).collect::<Result<Vec<_>>>()?;
    let (touched, touches) = mpsc::channel();
    let wanted = roots.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reloading reads the files, which must not count as a change.
        let edit = event.ok().filter(|event| !matches!(event.kind, EventKind::Access(_)));
        if edit.is_some_and(|edit| edit.paths.iter().any(|path| matters(path, &wanted))) {
            _ = touched.send(());
        }
    })?;
    // Editors replace a file rather than write to it, so its folder is what is watched. Folders
    // come last, lest a file in one make its watch shallow.
    let files = roots.iter().filter(|root| root.is_file()).filter_map(|file| file.parent());
    let folders = roots.iter().filter(|root| root.is_dir());
    let watches = (files.map(|parent| (parent, RecursiveMode::NonRecursive)))
        .chain(folders.map(|folder| (folder.as_path(), RecursiveMode::Recursive)));
    for (folder, depth) in watches {
        watcher.watch(folder, depth).context(folder.display().to_string())?;
    }
    thread::spawn(move || {
        while touches.recv().is_ok() {
            while touches.recv_timeout(SETTLED).is_ok() {}
            changed();
        }
    });
    Ok(watcher)
}

/// Hidden files, such as git's and an editor's, are no part of a game.
fn matters(path: &Path, roots: &[PathBuf]) -> bool {
    let is_shown = |within: &Path| !within.iter().any(|part| part.as_encoded_bytes()[0] == b'.');
    roots.iter().any(|root| path.strip_prefix(root).is_ok_and(is_shown))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_replaced_again_and_again_is_noticed_each_time() {
        let folder = tempfile::tempdir().unwrap();
        let (map, draft) = (folder.path().join("map.wad"), folder.path().join("draft"));
        fs::write(&map, "0").unwrap();
        let (changed, changes) = mpsc::channel();
        let _watcher = watch([&map].into_iter(), move || _ = changed.send(())).unwrap();
        for edit in ["1", "2"] {
            fs::write(&draft, edit).unwrap();
            fs::rename(&draft, &map).unwrap();
            changes.recv_timeout(Duration::from_secs(30)).unwrap();
        }
    }

    #[test]
    fn neighbours_and_hidden_files_do_not_matter() {
        let roots = [PathBuf::from("/home/.mods/castle"), PathBuf::from("/maps/one.wad")];
        let matters = |path| matters(Path::new(path), &roots);
        assert!(matters("/home/.mods/castle/maps/1.tmx") && matters("/maps/one.wad"));
        assert!(!matters("/home/.mods/castle/.git/index") && !matters("/maps/two.wad"));
    }
}
