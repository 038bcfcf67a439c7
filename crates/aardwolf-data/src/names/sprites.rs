//! Sprite names, in the order of their numbers.

use crate::Family;

/// A folder and its frames. `walk:1-4` stands for `walk-1` to `walk-4`.
type Group = (&'static str, &'static str);

const OBJECTS: &[Group] = &[
    ("overlay", "demo replay"),
    (
        "object",
        "puddle drum table-and-chairs standing-lamp chandelier hanging-remains dog-food column \
         tree remains basin potted-plant vase table ceiling-lamp utensils armour cage \
         occupied-cage bones gold-key silver-key bed pot meal first-aid clip machine-gun \
         chain-gun cross chalice chest crown extra-life gore barrel full-well dry-well blood \
         flag sign debris:1-3 pans stove rack vines",
    ),
];

const SPEAR_OBJECTS: &[Group] = &[("object", "stone-column ammo-box lorry spear")];

const TROOPS: &[Group] = &[
    (
        "guard",
        "stand:1-8 walk1:1-8 walk2:1-8 walk3:1-8 walk4:1-8 pain-1 die:1-3 pain-2 dead attack:1-3",
    ),
    ("dog", "walk1:1-8 walk2:1-8 walk3:1-8 walk4:1-8 die:1-3 dead attack:1-3"),
    (
        "trooper",
        "stand:1-8 walk1:1-8 walk2:1-8 walk3:1-8 walk4:1-8 pain-1 die:1-3 pain-2 dead attack:1-3",
    ),
    (
        "mutant",
        "stand:1-8 walk1:1-8 walk2:1-8 walk3:1-8 walk4:1-8 pain-1 die:1-3 pain-2 die-4 dead attack:1-4",
    ),
    (
        "officer",
        "stand:1-8 walk1:1-8 walk2:1-8 walk3:1-8 walk4:1-8 pain-1 die:1-3 pain-2 die-4 dead attack:1-3",
    ),
];

const ROCKET: Group = ("rocket", "fly:1-8 smoke:1-4 blast:1-3");

const WOLFENSTEIN_BOSSES: &[Group] = &[
    ("ghost", "first:1-2 third:1-2 second:1-2 fourth:1-2"),
    ("gatekeeper", "walk:1-4 attack:1-3 dead die:1-3"),
    ("doctor", "walk:1-4 attack:1-2 die:1-3 dead syringe:1-4"),
    ("decoy", "walk:1-4 attack flame:1-2 die:1-5 dead"),
    ("armoured-tyrant", "walk:1-4 attack:1-3 dead die:1-3"),
    ("tyrant", "walk:1-4 attack:1-3 dead die:1-7"),
    ("rocketeer", "walk:1-4 attack:1-2 die:1-3 dead"),
    ROCKET,
    ("warden", "walk:1-4 attack:1-3 dead die:1-3"),
    ("general", "walk:1-4 attack:1-4 die:1-3 dead"),
    ("hero", "run:1-4 leap:1-4"),
];

const SPEAR_BOSSES: &[Group] = &[
    ROCKET,
    ("knight-rocket", "fly:1-8 smoke:1-4 blast:1-3"),
    ("angel", "spark:1-4"),
    ("trans", "walk:1-4 attack:1-3 dead die:1-3"),
    ("wilhelm", "walk:1-4 attack:1-4 die:1-3 dead"),
    ("ubermutant", "walk:1-4 attack:1-4 die:1-4 dead"),
    ("death-knight", "walk:1-4 attack:1-4 die:1-6 dead"),
    ("spectre", "walk:1-4 fade:1-4"),
    ("angel", "walk:1-4 attack:1-2 tired:1-2 die:1-7 dead"),
];

const WEAPONS: &[Group] = &[
    ("knife", "ready attack:1-4"),
    ("pistol", "ready attack:1-4"),
    ("machine-gun", "ready attack:1-4"),
    ("chain-gun", "ready attack:1-4"),
];

/// The name of every sprite by its number, such as `guard/walk2-5`.
///
/// Where a frame has eight views, view 1 faces the viewer, view 3 faces the viewer's left and
/// view 5 away. A rocket's views follow the same order. The object with code `c` is sprite `c − 21`.
pub fn sprites(family: Family) -> Vec<String> {
    let groups: &[&[Group]] = match family {
        Family::Wolfenstein => &[OBJECTS, TROOPS, WOLFENSTEIN_BOSSES, WEAPONS],
        Family::Spear => &[OBJECTS, SPEAR_OBJECTS, TROOPS, SPEAR_BOSSES, WEAPONS],
    };
    expand(&groups.concat())
}

/// The name and map code of all scenery and pickups, such as `gold-key` and 43.
pub fn objects(family: Family) -> Vec<(String, u8)> {
    const CODE_OF_SPRITE_0: u8 = 21;
    let more = if family == Family::Spear { SPEAR_OBJECTS } else { &[] };
    let sprites = expand(&[OBJECTS, more].concat()).into_iter().zip(CODE_OF_SPRITE_0..);
    sprites.filter_map(|(name, code)| Some((name.strip_prefix("object/")?.into(), code))).collect()
}

fn expand(groups: &[Group]) -> Vec<String> {
    let mut names = Vec::new();
    for (folder, frames) in groups {
        for frame in frames.split_whitespace() {
            match frame.split_once(":1-") {
                Some((stem, last)) => {
                    let last: u8 = last.parse().unwrap_or(0);
                    names.extend((1..=last).map(|n| format!("{folder}/{stem}-{n}")));
                }
                None => names.push(format!("{folder}/{frame}")),
            }
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fall_on_the_numbers_of_the_dos_games() {
        let wolfenstein = sprites(Family::Wolfenstein);
        assert_eq!(wolfenstein.len(), 436);
        assert_eq!(wolfenstein[28], "object/clip");
        assert_eq!(wolfenstein[95], "guard/dead");
        assert_eq!(wolfenstein[296], "gatekeeper/walk-1");
        assert_eq!(wolfenstein[370], "rocket/fly-1");
        assert_eq!(wolfenstein[416], "knife/ready");
        let spear = sprites(Family::Spear);
        assert_eq!(spear.len(), 421);
        assert_eq!(spear[53], "object/spear");
        assert_eq!(spear[376], "death-knight/dead");
    }
}
