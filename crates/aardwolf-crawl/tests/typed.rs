//! Reading typed dungeons.

use std::assert_matches;

use aardwolf_crawl::{Cell, Dungeon, Facing, Pos};

fn read(text: &str) -> Dungeon {
    Dungeon::from_text("d.txt", text.as_bytes()).unwrap()
}

#[test]
fn a_bare_grid_is_a_dungeon_that_starts_on_its_first_floor() {
    let dungeon = read("####\n#..#\n####\n");
    let (place, facing) = dungeon.start();
    assert_eq!((place.pos, facing), (Pos { x: 1, y: 1 }, Facing::East));
    let cells = [(2, 1), (3, 1), (-1, 0)].map(|(x, y)| dungeon.levels()[0].cell(Pos { x, y }));
    assert_eq!(cells, [Cell::Floor, Cell::Wall(0), Cell::Wall(0)]);
}

#[test]
fn it_does_not_matter_how_the_file_was_typed_or_saved() {
    let clean = "light: 30\n#a###\n#@.d.\n#####\na: lever holds d\n#: wall cellar\nd: door lock brass-key, note \"42 // 7\"\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Dungeon::from_text("d.txt", &utf16).unwrap(), read(clean));
    for variant in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n\n    "),
        clean.replace('\n', "  // a remark\n"),
        clean.replace(": ", " :\t").replace("brass-key", "brass_key"),
        clean.replacen('"', "“", 1).replace('"', "”"),
        clean.to_uppercase(),
        format!("format: 1\n{}", clean.trim_end()),
    ] {
        assert_eq!(read(&variant), read(clean), "{variant:?}");
    }
}

#[test]
fn mistakes_are_reported_with_line_and_column() {
    let mistakes = [
        ("", "1:1: there is no map"),
        ("###\n###", "1:1: there is nowhere to stand"),
        ("###\n#?#", "2:2: `?` is not in the legend"),
        ("###\n\n  #.", "3:5: this row has 2 cells, but the first has 3"),
        ("#.#\n# #", "2:2: a map has no spaces"),
        ("# note: x\n.", "1:2: a map has no spaces"),
        ("..\ntitle: x\n..", "3:1: this level has its map"),
        ("@.@", "1:3: the dungeon already has a start"),
        ("format: 2\n.\nx: warp", "1:9: this is format 2"),
        ("ligth: 3\n.", "1:1: no setting is called `ligth`; the nearest is `light`"),
        ("light: 101\n.", "1:8: expected a number from 0 to 100"),
        (".é\né: lever, torhc", "2:11: no thing is called `torhc`; the nearest is `torch`"),
        (".a\na: cog torch", "2:8: expected a comma before `torch`"),
        (".a\na: cog\nA: torch", "3:1: `a` is given twice"),
        (".a\na: door irn", "2:9: `irn` is not one of: wood, iron"),
        (".a\na: lever opens", "2:15: expected the character of a cell"),
        (".a\na: lever opens b", "2:16: there is no `b` on the map"),
        (".a\na: lever opens .", "2:16: `.` has nothing that opens"),
        (".a\na: inscription \"oh", "2:16: this quotation mark is never closed"),
        (".a\na: lever, cog", "2:4: this is a wall"),
        (".a.\na: lever", "1:2: this wall is seen from several sides"),
        ("...\n.+.", "2:2: a door needs walls on two opposite sides"),
        (".>\nlevel: two\n..", "1:2: these stairs need stairs up on the next level"),
        (".^\nlevel: two\n.#", "1:2: this pit needs floor at 1,0 on the next level"),
        ("..t\nt: teleporter to .", "2:18: `.` stands 2 times on the map"),
        (".t\nt: teleporter to t on 9", "2:18: levels run from 1 to 1"),
        (&".".repeat(257), "1:1: the map is 257×1; the limit is 256×256"),
    ];
    for (text, fault) in mistakes {
        let shown = Dungeon::from_text("d.txt", text.as_bytes()).unwrap_err().to_string();
        assert!(shown.starts_with(&format!("d.txt:{fault}")), "{text:?} gave {shown}");
    }
}

#[test]
fn a_short_file_cannot_ask_for_endless_wiring() {
    let map = format!("{}\n", "pq".repeat(128)).repeat(256);
    let text = format!("{map}p: plate toggles q\nq: pit");
    assert!(
        Dungeon::from_text("d.txt", text.as_bytes()).unwrap_err().to_string().contains("limit")
    );
}

#[test]
fn what_stands_before_the_first_level_holds_for_all() {
    let dungeon = read("light: 7\nx: exit\nlevel: One\n.x\nlevel: Two\nlight: 9\nx: pit\nx.");
    let [one, two] = dungeon.levels() else { panic!() };
    assert_eq!((one.light, two.light, two.name.as_str()), (7, 9, "Two"));
    assert_eq!(one.cell(Pos { x: 1, y: 0 }), Cell::Exit);
    assert_matches!(two.cell(Pos { x: 0, y: 0 }), Cell::Pit(_));
}

#[test]
fn the_sample_of_format_1_keeps_its_meaning() {
    let dungeon = read(include_str!("samples/lever.txt"));
    assert_eq!((&*dungeon.title, &*dungeon.ending), ("A Lever", "Daylight."));
    let [level] = dungeon.levels() else { panic!("the sample has one level") };
    assert_eq!((&*level.name, dungeon.start().0.pos), ("Cellar", Pos { x: 1, y: 1 }));
    assert_matches!(level.cell(Pos { x: 3, y: 1 }), Cell::Door(door) if !door.button);
}
