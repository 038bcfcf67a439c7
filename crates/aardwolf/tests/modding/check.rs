//! `check` on maps made to have each kind of fault, and on real ones.

use serde_json::{Value, json};

use crate::desk::*;

/// The exit status, and each finding as `severity kind x,y`.
fn findings(map: &str) -> (i32, Vec<String>) {
    let (status, out, errors) =
        Desk::with(&[("1.txt", map)]).run(&["check", "--mod", "1.txt", "--level", "1", "--json"]);
    let report: Value = serde_json::from_str(&out).expect(&errors);
    let brief = |it: &Value| format!("{} {} {},{}", it["severity"], it["kind"], it["x"], it["y"]);
    let all = report["findings"].as_array().unwrap().iter().map(brief);
    (status, all.map(|it| it.replace('"', "").replace(" null,null", "")).collect())
}

fn assert_finds(map: &str, expected: &[&str]) {
    let status = i32::from(expected.iter().any(|it| it.starts_with("error")));
    assert_eq!(findings(map), (status, expected.iter().map(|&it| it.into()).collect()), "{map}");
}

/// One row, with walls to its north and south.
fn corridor(legend: &str, row: &str) -> String {
    let wall = "1".repeat(row.len());
    format!("{legend}\n{wall}\n{row}\n{wall}")
}

#[test]
fn faults_along_a_corridor() {
    for (legend, row, expected) in [
        ("", "1>k.G$gX", &[][..]),
        ("", "1..X", &["error start"]),
        ("", "1>>X", &["warning start 1,1"]),
        ("q = wall-1 start", "1q.X", &["error start 1,1"]),
        ("", ".>.X", &["error leak 0,1"]),
        ("", "1>..1", &["error exit"]),
        ("", "1>I.X", &["error exit 3,1"]),
        ("", "1>.!1", &[]),
        ("", "X>1?X", &["warning exit 3,1"]),
        ("", "1>GkX", &["error exit 3,1", "error key 3,1"]),
        ("", "X>S.1", &["warning key 2,1"]),
        ("", "X>1j1", &["warning key 3,1"]),
        ("q = gatekeeper", "1>qG.X", &[]),
        ("q = doctor", "1>.q1", &[]),
        ("", "X>P1", &["warning secrets 2,1"]),
        ("q = floor pushwall", "X>q1", &["warning secrets 2,1"]),
        ("q = floor pushwall", "X>P.q$.1", &[]),
        ("", "X>P$.$1", &["warning treasure 5,1"]),
        ("", "X>1g1", &["warning kills 3,1"]),
        ("", "X>Ig1", &[]),
        ("q = ghost", "X>q1", &["warning kills 2,1"]),
        ("", "X>D1", &["warning door 2,1"]),
        ("", "X>,D.1", &["warning door 3,1"]),
        ("q = area-1\nr = area-2", "X>qr1", &["warning area 3,1"]),
        ("q = tile-200", "X>q1", &["warning area 2,1"]),
        ("q = doctor ambush", "X>q1", &["warning area 2,1"]),
        ("q = guard east patrols", "X>q..1", &["warning patrol 2,1"]),
        ("q = guard east patrols", "X>eqD.w1", &[]),
        ("q = dog east", "X>eqD.w1", &["warning patrol 3,1"]),
        ("q = thing-134\nr = thing-300", "X>qrr1", &["warning code 2,1", "warning code 3,1"]),
        ("q = tile-64", "X>q", &["error art 2,1"]),
        ("", &format!("X>{}1", ".".repeat(62)), &["warning dos-limit"]),
    ] {
        assert_finds(&corridor(legend, row), expected);
    }
}

#[test]
fn a_switch_works_only_from_the_east_or_west() {
    assert_finds("1X1\n1^1\n111", &["error exit"]);
}

#[test]
fn a_door_needs_walls_for_its_frame() {
    assert_finds("11111\nX>D.1\n1...1\n11111", &["warning door 2,1"]);
}

#[test]
fn a_pushwall_opens_what_lies_beside_its_path() {
    assert_finds("1111111\nX>P..11\n111$111\n1111111", &[]);
    assert_finds("1111111\nX>P..11\n1111$11\n1111111", &["warning treasure 4,2"]);
}

#[test]
fn findings_give_file_level_and_tile_as_text_and_as_json() {
    let desk = Desk::with(&[("mod/maps/1.txt", &corridor("", ".>.X"))]);
    let args = ["check", "--mod", "mod", "--level", "E1M1", "--json"];
    let message = "the player can walk to the edge of the map, where no wall is";
    let line = format!("mod/maps/1.txt: level 1, tile 0,1: error: {message} [leak]\n");
    assert_eq!(
        desk.run(&args[..5]),
        (1, line, "aardwolf: levels: 1, errors: 1, warnings: 0\n".into())
    );
    let finding = json!({
        "file": "mod/maps/1.txt", "level": 1, "x": 0, "y": 1,
        "severity": "error", "kind": "leak", "message": message,
    });
    let report =
        json!({ "format": 1, "levels": 1, "errors": 1, "warnings": 0, "findings": [finding] });
    assert_eq!(serde_json::from_str::<Value>(&desk.run(&args).1).unwrap(), report);
}

#[test]
fn the_free_game_has_no_fault_at_all() {
    assert_eq!(Desk::with(&[]).run(&["check"]), (0, String::new(), String::new()));
}

#[test]
fn the_releases_have_no_error() {
    for name in ["shareware", "shareware-1.0", "shareware-1.1", "shareware-1.2", "spear-demo"] {
        let Some(data) = real(name) else { continue };
        assert!(!Desk::with(&[]).ok(&["check", "--data", &data]).contains("[art]"), "{name}");
    }
}

#[test]
fn fan_maps_lack_art_only_over_the_shareware() {
    let Some((shareware, maps)) = real("shareware").zip(real("fan-maps")) else { return };
    let desk = Desk::with(&[]);
    let over_shareware = desk.ok(&["check", "--data", &shareware, "--mod", &maps]);
    assert!(over_shareware.contains("level 1, tile 7,3: warning: `mutant` lacks art, so the free"));
    assert!(!desk.ok(&["check", "--mod", &maps]).contains("[art]"));
}
