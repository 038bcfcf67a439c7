//! No command overwrites unasked, and nothing outside a pack is read.

use std::fs;

use crate::desk::*;

#[test]
fn nothing_is_overwritten_unasked() {
    let kept = [
        ("out/notes.txt", "mine"),
        ("out.zip", "mine"),
        ("a.png", "mine"),
        ("b-things.tsx", "mine"),
    ];
    let desk = Desk::with(&[&kept[..], &[("mod/maps/1.txt", ROOM)]].concat());
    let before = desk.names_in(".");
    let commands: [&[&str]; 5] = [
        &["extract", "--maps", "text", "-o", "out"],
        &["pack", "mod", "--dos", "-o", "out"],
        &["pack", "mod", "-o", "out.zip"],
        &["map", "-o", "a.png"],
        &["map", "-o", "b.tmx"],
    ];
    for command in commands {
        assert!(desk.refusal(command).contains("--force"), "{command:?}");
    }
    assert!(kept.iter().all(|(name, text)| desk.read(name) == text.as_bytes()));
    assert_eq!((desk.names_in("."), desk.names_in("out").len()), (before, 1));

    commands.iter().for_each(|command| drop(desk.ok(&[command, &["--force"][..]].concat())));
    assert_eq!(desk.read("out/notes.txt"), b"mine");
    assert!(desk.path("out/pack.toml").exists() && desk.read("out.zip").starts_with(b"PK"));
}

#[test]
fn a_zip_has_the_whole_folder_but_not_itself_or_hidden_files() {
    let desk = Desk::with(&[
        ("mod/maps/1.txt", ROOM),
        ("mod/README.md", "Hello"),
        ("mod/.git/config", ""),
    ]);
    desk.ok(&["pack", "mod", "-o", "mod/mod.zip"]);
    let first = desk.read("mod/mod.zip");
    let has = |name: &[u8]| first.windows(name.len()).any(|window| window == name);
    assert!(has(b"README.md") && has(b"maps/1.txt") && !has(b".git"));
    desk.ok(&["pack", "mod", "-o", "mod/mod.zip", "--force"]);
    assert_eq!(desk.read("mod/mod.zip"), first);
}

#[test]
fn a_broken_pack_is_not_zipped() {
    let desk = Desk::with(&[("mod/pack.toml", "\nnmae = 'x'")]);
    let refusal = desk.refusal(&["pack", "mod", "-o", "mod.zip"]);
    assert!(
        refusal.ends_with(
            "pack.toml:2: no setting of a pack is called `nmae`; the nearest is `name`\n"
        )
    );
    assert!(!desk.path("mod.zip").exists());
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_within_the_pack() {
    use std::os::unix::fs::symlink;
    let desk = Desk::with(&[
        ("mod/drafts/a.txt", ROOM),
        ("mod/maps/.keep", ""),
        ("private/help.txt", ROOM),
    ]);
    symlink("../drafts/a.txt", desk.path("mod/maps/1.txt")).unwrap();
    symlink("nowhere", desk.path("mod/dangling")).unwrap();
    desk.ok(&["check", "--mod", "mod", "--level", "1"]);
    fs::remove_file(desk.path("mod/dangling")).unwrap();
    for (link, target, command) in [
        ("mod/maps/2.txt", "../../private/help.txt", &["check", "--mod", "mod"][..]),
        ("mod/texts", "../private", &["check", "--mod", "mod"]),
        ("mod/notes", "../private", &["pack", "mod", "-o", "mod.zip"]),
    ] {
        symlink(target, desk.path(link)).unwrap();
        let refusal = desk.refusal(command);
        assert!(refusal.contains(link) && refusal.contains("leads out of its folder"), "{refusal}");
        fs::remove_file(desk.path(link)).unwrap();
    }
}

#[test]
fn only_files_that_a_game_can_use_are_read() {
    let desk = Desk::with(&[("mod/maps/1.txt", ROOM), ("home/Pictures/cat.png", "")]);
    let make_huge = |name| fs::File::create(desk.path(name)).unwrap().set_len(65 << 20).unwrap();
    ["mod/film.mp4", "mod/maps/1.xcf", "home/Pictures/cat.png"].into_iter().for_each(make_huge);
    desk.ok(&["check", "--mod", "mod", "--level", "1"]);
    assert!(desk.refusal(&["check", "--mod", "home"]).contains("home: this is no game or mod"));
    make_huge("mod/maps/2.txt");
    assert!(
        desk.refusal(&["check", "--mod", "mod"])
            .contains("2.txt: unpacked, it passes the limit of 64 MiB")
    );
}
