//! Names a release from its structure.

use super::{File, Graphics, Pages};
use crate::{Edition, Game, LevelId};

/// Each mission pack's extension, the size of its map file and its name. The packs' launcher
/// renames the active one to `.SOD`, so the size counts too.
const MISSIONS: [(&str, usize, &str); 2] =
    [(".SD2", 135_024, "Return to Danger"), (".SD3", 148_534, "Ultimate Challenge")];

pub(super) fn identify(
    game: &Game,
    graphics: &Graphics,
    pages: &Pages,
    maps: &File,
) -> (String, Edition) {
    let title = game.family.title();
    let version = match (graphics.numbering.pictures, pages.sprite_count()) {
        (125, _) => return (format!("{title} demo"), Edition::Sampler),
        (147, _) => {
            let path = maps.path.to_ascii_uppercase();
            let mission = MISSIONS
                .iter()
                .find(|&&(end, len, _)| path.ends_with(end) || maps.bytes.len() == len);
            let name = mission.map_or(title.to_owned(), |(.., name)| format!("{title}: {name}"));
            return (name, Edition::Registered);
        }
        (136, _) => "1.0",
        (141, 434) => "1.1",
        (141, _) => "1.2",
        (132, _) => "1.4 (GT or Activision)",
        _ => "1.4",
    };
    let episodes = game.levels.len().div_ceil(LevelId::PER_EPISODE.into());
    match episodes {
        1 if pages.withholds_sprites() => {
            (format!("{title} shareware {version}"), Edition::Sampler)
        }
        3 => (format!("{title} three-episode {version}"), Edition::Registered),
        _ => (format!("{title} {version}"), Edition::Registered),
    }
}
