//! The settings file.

use aardwolf_game::{Area, Key, LookChoice, MemoryStorage, Overrides, Request, Setup, Storage};

use crate::player::{Player, game, mutations};

const SAMPLE: &str = include_str!("../samples/settings.toml");

fn with_file(bytes: impl AsRef<[u8]>) -> Player {
    let mut storage = MemoryStorage::default();
    storage.write(Area::Settings, "settings.toml", bytes.as_ref()).unwrap();
    Player::at_menu(storage)
}

fn file(player: &Player) -> Vec<u8> {
    player.newest(Area::Settings).1
}

fn complaints(player: &mut Player) -> Vec<Request> {
    player.app.take_requests().into_iter().filter(|it| matches!(it, Request::Report(_))).collect()
}

/// What the menus show of every setting.
fn shown(mut player: Player) -> String {
    assert_eq!(complaints(&mut player), []);
    player.choose(&["Settings"]);
    let mut pages = String::new();
    for path in
        [&["Display"][..], &["Sound"], &["Game"], &["Controls"], &["Controls", "Keys and mouse"]]
    {
        player.choose(path);
        pages += &player.screen();
        player.press(Key::Escape);
    }
    pages
}

#[test]
fn the_first_file_holds_the_defaults_with_a_comment_each() {
    let first = String::from_utf8(file(&Player::at_menu(MemoryStorage::default()))).unwrap();
    assert!(first.contains("# Marks the middle of the view.\ncrosshair = false # true or false\n"));
    assert_eq!(shown(with_file(first)), shown(with_file("")));
}

#[test]
fn the_sample_reads_the_same_however_it_is_saved_or_spelt() {
    let wanted = shown(with_file(SAMPLE));
    for line in [
        "Look Classic",
        "Field of view 90",
        "Music volume 33%",
        "Always run On",
        "Fire Q, Mouse Left\n",
    ] {
        assert!(wanted.contains(line), "`{line}` is not in {wanted}");
    }
    let utf16 =
        [0xFEFF].into_iter().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let spellings = [
        format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(),
        SAMPLE.to_uppercase().replace("TRUE", "true").replace('-', "_").into_bytes(),
        SAMPLE
            .replace("90", "90.0")
            .replace("33", "'33'")
            .replace("true", "'True'")
            .replace('\n', "\n\n  ")
            .into_bytes(),
        utf16,
    ];
    for spelling in spellings {
        assert_eq!(shown(with_file(spelling)), wanted);
    }
}

#[test]
fn a_change_keeps_all_else_even_what_was_typed_while_the_game_ran() {
    let mut player = with_file(SAMPLE);
    let edited = SAMPLE.replace("33", "44 # quieter").replace("look", "Look");
    player.storage.write(Area::Settings, "settings.toml", edited.as_bytes()).unwrap();
    player.choose(&["Settings", "Display", "Look"]);
    player.press(Key::Escape);
    player.choose(&["Game", "Statistics"]);
    let wanted = edited.replace("\"classic\"", "\"modern\"") + "\n[game]\nstatistics = true\n";
    assert_eq!(String::from_utf8(file(&player)).unwrap(), wanted);
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_file_left_alone() {
    let mistakes = [
        ("= 90", "= 900", "settings.toml:6: `field-of-view` must be a whole number from 50 to 110"),
        (
            "\"classic\"",
            "\"clasic\"",
            "settings.toml:5: `look` must be one of \"auto\", \"classic\"",
        ),
        ("\"classic\"", "classic", "settings.toml:5: "),
        (
            "frame-cap",
            "frame-cup",
            "settings.toml:7: no setting is called `frame-cup`; the nearest is `frame-cap`",
        ),
        ("frame-cap", "Field_of_View", "settings.toml:7: `field-of-view` is given twice"),
        ("[sound]\n", "", "settings.toml:9: `music-volume` belongs under `[sound]`"),
        (
            "Mouse Left",
            "Mouse Lfet",
            "settings.toml:17: no control is called `Mouse Lfet`; the nearest is `mouse-left`",
        ),
        ("version = 1", "version = 2", "settings.toml:2: this program reads only version 1"),
    ];
    for (right, wrong, complaint) in mistakes {
        let text = SAMPLE.replace(right, wrong);
        let mut player = with_file(&text);
        let reports = complaints(&mut player);
        assert!(
            matches!(&reports[..], [Request::Report(it)] if it.starts_with(complaint)),
            "{reports:?}"
        );
        player.choose(&["Settings", "Display", "Crosshair"]);
        player.sees("Crosshair On");
        player.sees(complaint);
        assert_eq!(file(&player), text.as_bytes());
    }
}

#[test]
fn a_mangled_file_is_either_reported_and_left_or_read_and_kept_readable() {
    for mangled in mutations(SAMPLE.as_bytes(), 400) {
        let mut player = with_file(&mangled);
        let is_faulty = !complaints(&mut player).is_empty();
        player.choose(&["Settings", "Game", "Statistics"]);
        if is_faulty {
            assert_eq!(file(&player), mangled);
        } else {
            assert!(shown(Player::at_menu(player.storage)).contains("Statistics On"));
        }
    }
}

#[test]
fn a_huge_file_is_refused_and_long_lists_come_to_little() {
    let reported = |text: String| match &complaints(&mut with_file(text))[..] {
        [Request::Report(faults)] => faults.clone(),
        other => panic!("{other:?}"),
    };
    let too_long = reported("\n".repeat(1 << 20));
    assert_eq!(too_long, "settings.toml: it passes the limit of 256 KiB for settings");
    let fire = |control: &str| format!("[bindings]\nfire = [{}]", control.repeat(5000));
    assert_eq!(reported(fire("'Nothing',")).lines().count(), 8);
    assert!(shown(with_file(fire("'Q', 'Pad East',"))).contains("Fire Q\n"));
}

#[test]
fn an_override_holds_for_the_run_and_is_not_written() {
    let overrides = Overrides { look: Some(LookChoice::Rich), rules: None };
    let mut player =
        Player::with_storage(Setup { overrides, ..Setup::new(game()) }, with_file(SAMPLE).storage);
    player.press(Key::Escape);
    player.choose(&["Settings", "Display", "Crosshair"]);
    player.sees("Look Rich");
    let shown = shown(Player::at_menu(player.storage));
    assert!(shown.contains("Look Classic") && shown.contains("Crosshair On"));
}
