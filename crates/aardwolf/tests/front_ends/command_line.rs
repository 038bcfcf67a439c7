//! Exit statuses, messages, and finding games.

use std::{fs, io, process::Stdio};

use aardwolf_testing::shared_data;
use assert_cmd::assert::Assert;
use serde_json::Value;

use crate::player::{PROGRAM, Player};

fn complaint(run: Assert, status: i32) -> String {
    String::from_utf8(run.code(status).stdout("").get_output().stderr.clone()).unwrap()
}

fn json(run: Assert) -> Value {
    serde_json::from_slice(&run.success().get_output().stdout).unwrap()
}

#[test]
fn bad_usage_gives_status_2() {
    let player = Player::new();
    for (arguments, clue) in [
        (&["--difficulty", "4"][..], "0..=3"),
        (&["--level", "E0M0"], "E1M3"),
        (&["play", "--look", "clasic"], "classic"),
        (&["--watch"], "--mod"),
    ] {
        assert!(complaint(player.run(arguments), 2).contains(clue), "{arguments:?}");
    }
}

#[test]
fn bad_data_gives_one_line_and_status_1() {
    let player = Player::new();
    player.write("run.demo", "an earlier run");
    for (arguments, clue) in [
        (&["nowhere"][..], "nowhere"),
        (&["--mod", "absent.zip"], "absent.zip"),
        (&["--record", "run.demo"], "--force"),
        (&["--record", "no-folder/run.demo"], "no-folder/run.demo"),
        (&["--terminal"], "terminal"),
    ] {
        let line = complaint(player.run(arguments), 1);
        assert!(line.contains(clue) && line.lines().count() == 1, "{arguments:?}: {line}");
    }
    assert_eq!(fs::read(player.path("run.demo")).unwrap(), b"an earlier run");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_and_no_terminal_it_names_shot() {
    assert!(complaint(Player::new().run(&[]), 1).contains("aardwolf shot"));
}

#[test]
fn a_name_in_a_complaint_cannot_command_the_terminal() {
    let line = complaint(Player::new().run(&["check", "--mod", "\x1b[2Jgone"]), 1);
    assert!(line.starts_with("aardwolf:  [2Jgone: "), "{line:?}");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let player = Player::new();
    for arguments in [&["info"][..], &["info", "--json"], &["completions", "zsh"], &["--help"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = player.command(PROGRAM);
        let output = command.args(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn games_are_found_in_our_folder_and_in_the_shops() {
    let player = Player::new();
    let library = player.path("disk/library");
    let libraries = format!(r#""libraryfolders" {{ "0" {{ "path" "{}" }} }}"#, library.display());
    player.write(".local/share/Steam/steamapps/libraryfolders.vdf", libraries);
    let steam = "disk/library/SteamApps/common";
    for file in [
        "own/games/castle/Pack.toml",
        &format!("{steam}/Wolfenstein 3D/base/vswap.wl6"),
        &format!("{steam}/Wolfenstein 3D/base/m1/VSWAP.SOD"),
        &format!("{steam}/Another Game/VSWAP.WL6"),
        "GOG Games/Spear of Destiny/VSWAP.SD2",
        "GOG Games/Spear of Destiny/VSWAP.SOD",
    ] {
        player.write(file, "");
    }
    let report = json(player.run(&["info", "--json"]));
    let games = report["games"].as_array().unwrap();
    let paths: Vec<_> = games.iter().filter_map(|game| game["path"].as_str()).collect();
    let expected = [
        "own/games/castle",
        &format!("{steam}/Wolfenstein 3D/base"),
        &format!("{steam}/Wolfenstein 3D/base/m1"),
        "GOG Games/Spear of Destiny/VSWAP.SOD",
        "GOG Games/Spear of Destiny/VSWAP.SD2",
    ];
    assert_eq!(paths, expected.map(|path| player.path(path).display().to_string()));
    assert!(games[0]["levels"].as_u64() > Some(0), "the free game comes first");
    assert!(games[2]["error"].as_str().unwrap().contains("base/"), "empty files cannot be played");
}

#[test]
fn info_names_each_release() {
    let player = Player::new();
    for (folder, field, name) in [
        ("shareware", "/name", "Wolfenstein 3D shareware 1.4"),
        ("shareware-1.0", "/name", "Wolfenstein 3D shareware 1.0"),
        ("shareware-1.1", "/name", "Wolfenstein 3D shareware 1.1"),
        ("shareware-1.2", "/name", "Wolfenstein 3D shareware 1.2"),
        ("spear-demo", "/name", "Spear of Destiny demo"),
        ("fan-maps", "/mods/0", "fan-maps"),
    ] {
        let Some(path) = shared_data(folder) else { continue };
        let report = json(player.run(&["info", "--json", "--data", path.to_str().unwrap()]));
        assert_eq!(report.pointer(field).unwrap(), name);
    }
}
