//! `aardwolf demo stats`, on demos of the free game.

use std::fs;

use aardwolf_sim::{Cheat, Input, Recording, Run, Start};
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// A death by cheating in seven steps, and the start of the next life. With `told_wrong`, the
/// recording is given another input than the game was.
fn demo(told_wrong: bool) -> Vec<u8> {
    let game = aardwolf_content::load(None, &[]).unwrap();
    let mut run = Run::new(&game, Start::default()).unwrap();
    let mut recording = Recording::new(&game, Start::default());
    let input = Input { cheat: Some(Cheat::HurtSelf), proceed: true, ..Input::default() };
    for _ in 0..11 {
        run.step(&game, input).unwrap();
        recording.push(Input { turn: told_wrong.into(), ..input }, &run);
    }
    recording.to_bytes()
}

#[test]
fn each_attempt_is_listed_and_a_bad_demo_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good.awdemo"), demo(false)).unwrap();
    fs::write(folder.path().join("astray.awdemo"), demo(true)).unwrap();
    let stats = |demos: &[&str]| {
        let mut command = cargo_bin_cmd!("aardwolf");
        command.current_dir(&folder).args(["demo", "stats", "--json"]).args(demos).output().unwrap()
    };
    assert_eq!(stats(&["good.awdemo"]).status.code(), Some(0));
    assert_eq!(stats(&["astray.awdemo"]).status.code(), Some(1));

    let output = stats(&["attract:99", "good.awdemo", "astray.awdemo"]);
    let reports: Value = serde_json::from_slice(&output.stdout).unwrap();
    let floors = reports[0]["floors"].as_array().unwrap().iter();
    let floors: Vec<_> = floors.map(|floor| json!([floor["tics"], floor["ending"]])).collect();
    assert_eq!(floors, [json!([7, "died"]), json!([2, "unfinished"])]);
    assert_eq!((&reports[0]["cheated"], &reports[1]["lost_sync_at"]), (&json!(true), &json!(11)));
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.starts_with("aardwolf: attract:99: "), "{errors}");
    assert!(errors.ends_with("aardwolf: astray.awdemo: out of sync by step 11\n"), "{errors}");
}
