//! Which floor follows which.

use aardwolf_data::{Family, Game, LevelId};

/// Spear of Destiny's last floor.
pub(super) const ANGEL: LevelId = LevelId(20);
const BOSS_FLOOR: u16 = 8;
const SECRET_FLOOR: u16 = 9;
/// Spear of Destiny's floors that have a secret exit, and the floors that those lead to.
const SPEAR_DETOURS: [(u16, u16); 2] = [(3, 18), (11, 19)];

/// The level that follows `level`, unless the game has no more.
pub(crate) fn level_after(game: &Game, level: LevelId, by_secret_exit: bool) -> Option<LevelId> {
    let present =
        |number: Option<u16>| number.map(LevelId).filter(|id| game.levels.contains_key(id));
    let LevelId(here) = level;
    let (secret, ordinary) = match game.family {
        Family::Wolfenstein => {
            let (episode, floor) = (here / LevelId::PER_EPISODE, here % LevelId::PER_EPISODE);
            let in_episode = |to: u16| (here - floor).checked_add(to);
            if floor == SECRET_FLOOR {
                let episode = game.episodes.get(usize::from(episode));
                (None, in_episode(episode.map_or(1, |episode| episode.after_secret.into())))
            } else {
                (in_episode(SECRET_FLOOR), in_episode(floor + 1))
            }
        }
        Family::Spear => {
            let away = SPEAR_DETOURS.iter().find(|&&(from, _)| from == here);
            let back = SPEAR_DETOURS.iter().find(|&&(_, to)| to == here);
            let last_ordinary = back.map_or(here, |&(from, _)| from);
            (Some(away.map_or(here, |&(_, to)| to)), last_ordinary.checked_add(1))
        }
    };
    // In a game that lacks the secret floor, its exit is an ordinary one.
    present(secret.filter(|_| by_secret_exit)).or_else(|| present(ordinary))
}

/// Whether a floor has a tally of its own and counts toward the ending: not a boss's or a secret one.
pub(super) fn is_rated(family: Family, LevelId(level): LevelId) -> bool {
    match family {
        Family::Wolfenstein => level % LevelId::PER_EPISODE < BOSS_FLOOR,
        Family::Spear => level <= 16 && ![4, 9, 15].contains(&level),
    }
}

/// Whether two levels are played in one game.
pub(super) fn share_episode(family: Family, one: LevelId, other: LevelId) -> bool {
    family == Family::Spear || one.0 / LevelId::PER_EPISODE == other.0 / LevelId::PER_EPISODE
}
