//! Sound and song names, in the order of their numbers.

use crate::{Family, SongId};

#[rustfmt::skip]
const WOLFENSTEIN: [&str; 87] = [
    /*  0 */ "bump", "spare-1", "spare-2", "spare-3", "cursor-lands",
    /*  5 */ "cursor-moves", "refusal", "spare-7", "syringe-thrown", "player-dies",
    /* 10 */ "dog-dies", "chain-gun-fires", "key-taken", "spare-13", "spare-14",
    /* 15 */ "spare-15", "spare-16", "spare-17", "door-opens", "door-closes",
    /* 20 */ "nothing-to-use", "guard-alert", "guard-dies-2", "knife-stabs", "pistol-fires",
    /* 25 */ "guard-dies-3", "machine-gun-fires", "spare-27", "button-assigned", "guard-dies-1",
    /* 30 */ "machine-gun-taken", "clip-taken", "menu-accept", "food-taken", "first-aid-taken",
    /* 35 */ "cross-taken", "chalice-taken", "chest-taken", "chain-gun-taken", "menu-back",
    /* 40 */ "elevator", "dog-alert", "tally-tick", "tally-done", "extra-life",
    /* 45 */ "crown-taken", "pushwall", "tally-none", "tally-all", "spare-49",
    /* 50 */ "gatekeeper-dies", "trooper-alert", "mutant-dies", "tyrant-alert", "tyrant-dies",
    /* 55 */ "gatekeeper-alert", "trooper-dies", "armour-breaks", "guard-fires", "boss-fires",
    /* 60 */ "trooper-fires", "slurp", "decoy-alert", "doctor-dies", "doctor-alert",
    /* 65 */ "decoy-dies", "officer-alert", "officer-dies", "dog-bites", "flame-thrown",
    /* 70 */ "armour-stomps", "spare-71", "hero-shouts", "guard-dies-4", "guard-dies-5",
    /* 75 */ "rare-scream", "guard-dies-6", "guard-dies-7", "guard-dies-8", "rocketeer-dies",
    /* 80 */ "rocketeer-alert", "general-alert", "warden-alert", "warden-dies", "general-dies",
    /* 85 */ "rocket-fired", "rocket-explodes",
];

const SPEAR_COUNT: usize = 81;

#[rustfmt::skip]
const SPEAR_DIFFERENCES: [(usize, &str); 24] = [
    (1, "rocket-explodes"), (3, "spectre-alert"), (8, "rocket-fired"), (50, "guard-dies-4"),
    (53, "guard-dies-5"), (54, "guard-dies-6"), (55, "guard-dies-7"), (57, "rare-scream"),
    (62, "spectre-fades"), (63, "guard-dies-8"), (64, "ammo-box-taken"), (65, "angel-alert"),
    (69, "angel-fires"), (70, "trans-alert"), (71, "trans-dies"), (72, "wilhelm-alert"),
    (73, "wilhelm-dies"), (74, "ubermutant-dies"), (75, "death-knight-alert"),
    (76, "death-knight-dies"), (77, "angel-dies"), (78, "knight-rocket-fired"),
    (79, "spear-taken"), (80, "angel-tired"),
];

/// The name of every sound by its number. The games never ask for those called `spare-N`.
pub fn sounds(family: Family) -> Vec<&'static str> {
    let mut names = WOLFENSTEIN.to_vec();
    if family == Family::Spear {
        names.truncate(SPEAR_COUNT);
        for (number, name) in SPEAR_DIFFERENCES {
            names[number] = name;
        }
    }
    names
}

/// The name of a song that no pack has named: `song-7`.
pub fn song(id: SongId) -> String {
    format!("song-{}", id.0)
}
