//! Where Steam and GOG install the games.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::entries;

/// The `common` folder of every Steam library.
pub fn steam_shelves() -> Vec<PathBuf> {
    let roots = steamlocate::locate_all().unwrap_or_default();
    let libraries = roots.iter().flat_map(|root| {
        [root.path().to_owned()].into_iter().chain(root.library_paths().unwrap_or_default())
    });
    libraries.flat_map(|library| steam_shelves_in(&library)).collect()
}

/// Older libraries spell the folder `SteamApps`.
fn steam_shelves_in(library: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let apps = entries(library, |name| name == "steamapps");
    apps.into_iter().map(|apps| apps.join("common"))
}

/// The folders that GOG's installers, Heroic and Wine put games in.
pub fn gog_shelves() -> Vec<PathBuf> {
    const ON_WINDOWS: [&str; 2] = ["GOG Games", "Program Files (x86)/GOG Galaxy/Games"];
    if cfg!(windows) {
        return ON_WINDOWS.map(|shelf| Path::new(r"C:\").join(shelf)).into();
    }
    let Some(home) = env::home_dir() else { return Vec::new() };
    let mut shelves = vec![home.join("GOG Games"), home.join("Games/Heroic")];
    if cfg!(target_os = "macos") {
        shelves.extend(["/Applications".into(), home.join("Applications")]);
    }
    let wine = env::var_os("WINEPREFIX").map_or_else(|| home.join(".wine"), PathBuf::from);
    shelves.extend(ON_WINDOWS.map(|shelf| wine.join("drive_c").join(shelf)));
    shelves
}

/// The game folders that GOG's installers noted in the registry.
#[cfg(windows)]
pub fn gog_registered() -> Vec<PathBuf> {
    const PRODUCTS: [u32; 3] = [1778420505, 1441705046, 1441705126];
    let folder = |product| {
        let key = format!(r"Software\Wow6432Node\GOG.com\Games\{product}");
        winreg::HKLM.open_subkey(key).ok()?.get_value::<String, _>("Path").ok()
    };
    PRODUCTS.into_iter().filter_map(folder).map(PathBuf::from).collect()
}

/// The folders on a shelf that may hold one of the games.
pub fn products_on(shelf: &Path) -> Vec<PathBuf> {
    entries(shelf, |name| name.contains("wolfenstein 3") || name.contains("spear of destiny"))
}
