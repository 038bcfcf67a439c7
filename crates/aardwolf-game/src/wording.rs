//! Words that depend on the game, and the spelling of names.

use aardwolf_data::{Difficulty, Edition, Family, Game, LevelId};

/// A name without its case, spaces or punctuation, for comparing with what a person typed.
pub(crate) fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `step-left` as `Step left`.
pub(crate) fn label(name: &str) -> String {
    let mut label = name.replace('-', " ");
    if let Some(first) = label.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    label
}

/// As much of a name from a file as is worth showing. Pages lay theirs out at every frame.
pub(crate) fn brief(name: &str) -> String {
    const MOST_LETTERS: usize = 200;
    name.chars().take(MOST_LETTERS).collect()
}

pub(crate) fn difficulty(game: &Game, difficulty: Difficulty) -> &'static str {
    let names = match game.edition {
        Edition::Independent => ["A gentle stroll", "Easy going", "A fair fight", "No mercy"],
        _ => ["Can I play, Daddy?", "Don't hurt me.", "Bring 'em on!", "I am Death incarnate!"],
    };
    names[difficulty as usize]
}

/// A level's episode, if the game has several, and its floor, both from 1.
pub(crate) fn episode_and_floor(game: &Game, level: LevelId) -> (Option<u16>, u16) {
    if game.family == Family::Spear {
        return (None, level.0.saturating_add(1));
    }
    let has_episodes = game.levels.keys().any(|level| level.0 >= LevelId::PER_EPISODE);
    let episode = has_episodes.then_some(level.0 / LevelId::PER_EPISODE + 1);
    (episode, level.0 % LevelId::PER_EPISODE + 1)
}

/// Such as `Floor 3` or `Episode 2, floor 3`.
pub(crate) fn place(game: &Game, level: LevelId) -> String {
    match episode_and_floor(game, level) {
        (Some(episode), floor) => format!("Episode {episode}, floor {floor}"),
        (None, floor) => format!("Floor {floor}"),
    }
}

/// The level's own name. The DOS games' are only working titles, such as `Wolf1 Map3`.
pub(crate) fn level_name(game: &Game, level: LevelId) -> Option<&str> {
    let name = game.levels.get(&level)?.name.as_str();
    (game.edition == Edition::Independent && !name.is_empty()).then_some(name)
}

/// One of several ways to ask, chosen by `roll`.
pub(crate) fn quit_question(roll: u64) -> &'static str {
    const QUESTIONS: [&str; 5] = [
        "Leaving so soon?\nThe guards will be so lonely.",
        "Quit now, and that treasure\nstays behind its wall. Really?",
        "The way out is this easy.\nDo you want to take it?",
        "Go on, then. Somebody else\ncan save the day. Quit?",
        "There is one more secret\njust round the corner. Quit?",
    ];
    QUESTIONS[(roll % QUESTIONS.len() as u64) as usize]
}

/// Such as `5 minutes ago`.
pub(crate) fn age(seconds: u64) -> String {
    const UNITS: [(u64, &str); 4] =
        [(365 * 86_400, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    match UNITS.iter().find(|(length, _)| seconds >= *length) {
        Some((length, unit)) if seconds < 2 * length => format!("1 {unit} ago"),
        Some((length, unit)) => format!("{} {unit}s ago", seconds / length),
        None => "Just now".to_owned(),
    }
}
