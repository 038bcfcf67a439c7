//! Names a game for the picker without loading it.

use std::{fs, path::Path};

use aardwolf_data::pack;

/// What a set of DOS files usually is, by its extension.
const TITLES: [(&str, &str); 8] = [
    ("WL1", "Wolfenstein 3D shareware"),
    ("WL3", "Wolfenstein 3D"),
    ("WL6", "Wolfenstein 3D"),
    ("SDM", "Spear of Destiny demo"),
    ("SOD", "Spear of Destiny"),
    ("SD1", "Spear of Destiny"),
    ("SD2", "Spear of Destiny, mission 2"),
    ("SD3", "Spear of Destiny, mission 3"),
];

/// The name of the game that has this `pack.toml`, `VSWAP` or zip. A DOS game's folder is named
/// too, since conversions and mission packs keep the extensions of the originals.
pub fn label(mark: &Path, shop: Option<&str>) -> String {
    let folder = mark.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let extension = mark.extension().unwrap_or_default().to_string_lossy().to_uppercase();
    if extension == "ZIP" {
        return mark.file_stem().unwrap_or_default().display().to_string();
    }
    if extension == "TOML" {
        let name = fs::read(mark).ok().and_then(|manifest| pack::name(&manifest));
        return name.unwrap_or_else(|| folder.into_owned());
    }
    let title = TITLES.iter().find(|(own, _)| *own == extension).map(|(_, title)| title);
    let is_mission = matches!(folder.as_bytes(), [b'm' | b'M', b'1'..=b'3']);
    match (title, shop) {
        (None, _) => format!("{folder} ({extension})"),
        (Some(title), None) if title.to_lowercase().contains(&folder.to_lowercase()) => {
            (*title).to_owned()
        }
        (Some(title), None) => format!("{title} ({folder})"),
        (Some(title), Some(shop)) if is_mission => format!("{title} ({shop}, {folder})"),
        (Some(title), Some(shop)) => format!("{title} ({shop})"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_with_the_same_extension_are_told_apart() {
        for (mark, shop, expected) in [
            ("Wolfenstein 3D/base/vswap.wl6", Some("Steam"), "Wolfenstein 3D (Steam)"),
            ("Spear/M2/VSWAP.SOD", Some("GOG"), "Spear of Destiny (GOG, M2)"),
            ("games/tower/VSWAP.WL6", None, "Wolfenstein 3D (tower)"),
            ("games/shareware/VSWAP.WL1", None, "Wolfenstein 3D shareware"),
            ("games/tower/VSWAP.TWR", None, "tower (TWR)"),
            ("games/Tower.Zip", None, "Tower"),
        ] {
            assert_eq!(label(Path::new(mark), shop), expected);
        }
    }
}
