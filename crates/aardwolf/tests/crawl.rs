//! `aardwolf crawl`, without a display.

use std::fs;

use assert_cmd::Command;

/// Runs it in a folder that holds `map.txt`, and gives its status, its output and that folder.
fn crawl(map: &str, args: &str) -> (i32, String, String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.txt"), map).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_aardwolf"));
    let output = command.current_dir(&folder).arg("crawl").args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr), folder)
}

#[test]
fn panes_prints_one_line_and_shot_writes_the_view() {
    let map = ".#...#\n......\n...#..\n......\n";
    let (status, out, err, folder) = crawl(map, "map.txt --at 3,3,n --panes --shot view.png");
    assert_eq!((status, out.as_str(), err.as_str()), (0, "1 ll3 rr3 ff1\n", ""));
    let png = fs::read(folder.path().join("view.png")).unwrap();
    assert_eq!(png[16..24], [0, 0, 0, 224, 0, 0, 0, 136], "the size in its header");
}

#[test]
fn mistakes_say_what_and_where() {
    for (map, args, expected, words) in [
        ("#.\n#?", "map.txt --panes", 1, "map.txt:2:2: `?` is not in the legend"),
        ("#.", "map.txt --at 0,0,E --panes", 1, "map.txt: 0,0 is inside a wall"),
        ("#.", "map.txt --at -1,0,E --panes", 1, "is outside the map"),
        ("#.", "map.txt --level 2 --panes", 1, "there is no level 2"),
        ("#.", "map.txt --at 1,0,up --panes", 2, "one of N, E, S and W"),
    ] {
        let (status, out, err, _) = crawl(map, args);
        assert_eq!((status, out.as_str()), (expected, ""));
        assert!(err.contains(words), "{err}");
    }
}
