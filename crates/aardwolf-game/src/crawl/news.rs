//! What the player hears and reads of each event.

use aardwolf_crawl::{CreatureKind, Event, Item, Outcome, Place};

/// An item as a sentence has it: `brass key`.
pub(super) fn spoken(item: Item) -> String {
    item.name().replace('-', " ")
}

/// The free game's name for the event's sound, and where it comes from if not from the party.
pub(super) fn sound(event: &Event) -> Option<(&'static str, Option<Place>)> {
    let voice = |kind: CreatureKind, names: [&'static str; 4]| names[kind as usize];
    let own = match *event {
        Event::Stepped | Event::Read(_) => return None,
        Event::Bumped | Event::DoorShook | Event::Dropped(_) => "bump",
        Event::Climbed => "elevator",
        Event::Fell => "armour-stomps",
        Event::Teleported => "flame-thrown",
        Event::Hurt(_) => "dog-bites",
        Event::Took(Item::Coins) => "chalice-taken",
        Event::Took(Item::Jewel) => "crown-taken",
        Event::Took(Item::BrassKey | Item::IronKey | Item::SilverKey | Item::GoldKey) => {
            "key-taken"
        }
        Event::Took(Item::Wrench | Item::Hammer) => "machine-gun-taken",
        Event::Took(_) => "clip-taken",
        Event::Threw(_) => "syringe-thrown",
        Event::Applied(Item::Torch) => "flame-thrown",
        Event::Applied(Item::Ration) => "food-taken",
        Event::Applied(_) => "first-aid-taken",
        Event::Drank => "slurp",
        Event::NoRoom | Event::Locked(_) | Event::TorchOut => "refusal",
        Event::NoEffect => "nothing-to-use",
        Event::Unlocked(_) => "button-assigned",
        Event::Struck => "knife-stabs",
        Event::Ended(Outcome::Died) => "player-dies",
        Event::Ended(Outcome::Escaped) => "hero-shouts",
        Event::Clicked(at) => return Some(("cursor-lands", Some(at))),
        Event::DoorOpening(at) => return Some(("door-opens", Some(at))),
        Event::DoorShutting(at) => return Some(("door-closes", Some(at))),
        Event::DoorSmashed(at) => return Some(("armour-breaks", Some(at))),
        Event::Shifted(at) => return Some(("pushwall", Some(at))),
        Event::Landed(at) | Event::Wounded(_, at) => return Some(("bump", Some(at))),
        Event::Lunged(_, at) => return Some(("knife-stabs", Some(at))),
        Event::Noticed(kind, at) => {
            let names = ["dog-alert", "officer-alert", "trooper-alert", "gatekeeper-alert"];
            return Some((voice(kind, names), Some(at)));
        }
        Event::Destroyed(kind, at) => {
            let names = ["dog-dies", "officer-dies", "trooper-dies", "gatekeeper-dies"];
            return Some((voice(kind, names), Some(at)));
        }
    };
    Some((own, None))
}

/// What the strip under the view says of the event.
pub(super) fn message(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Read(ref text) => text.replace('\n', " "),
        Event::Fell => "The floor is not there!".into(),
        Event::Took(Item::Coins) => "You pocket the coins.".into(),
        Event::Took(item) => format!("You take the {}.", spoken(item)),
        Event::Applied(Item::Torch) => "You light a fresh torch.".into(),
        Event::Applied(item) => format!("The {} does you good.", spoken(item)),
        Event::Drank => "You drink, and feel whole again.".into(),
        Event::NoRoom => "You can carry no more.".into(),
        Event::Locked(item) => format!("It needs the {}.", spoken(item)),
        Event::Unlocked(item) => format!("The {} fits.", spoken(item)),
        Event::TorchOut => "Your torch has burnt out.".into(),
        Event::DoorShook => "It shakes, but holds. Something heavier might do it.".into(),
        Event::Shifted(_) => "Something heavy moves.".into(),
        _ => return None,
    })
}
