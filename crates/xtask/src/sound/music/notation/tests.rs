use super::read;

const HEAD: &str = "format 1\ntempo 120 beats 2 steps 2\nvoice lead flute 0 c3\ntrio pad harp -6 g3\nvoice kit drums 0\n";

/// The start, length and key of each note.
fn notes(body: &str) -> Vec<(u32, u32, i32)> {
    let score = read(&format!("{HEAD}{body}")).unwrap();
    score.notes.iter().map(|note| (note.start, note.length, note.key)).collect()
}

#[test]
fn lengths_carry_over_and_ties_cross_bars() {
    let found = notes("part a\nchords C | C\nlead c4:1 f#4 r bb4 | -:2 a4\nplay a");
    assert_eq!(found, [(0, 1, 60), (1, 1, 66), (3, 3, 70), (6, 2, 69)]);
}

#[test]
fn degrees_and_chords_follow_the_harmony_and_short_lines_repeat() {
    let found = notes("part a\nchords Dm | G7\nlead 3:2 -5\npad *:4\nplay a");
    let keys: Vec<_> = found.iter().map(|note| note.2).collect();
    assert_eq!(keys, [53, 45, 59, 50, 65, 57, 62, 59, 62, 65]);
}

#[test]
fn a_part_can_be_varied_and_raised_but_drums_keep_their_pitch() {
    let found =
        notes("part a\nchords C\nlead c4:4\nkit K...\npart b like a\nlead e4:4\nplay a b+2");
    assert_eq!(found, [(0, 1, 34), (0, 4, 60), (4, 1, 34), (4, 4, 66)]);
}

#[test]
fn an_echo_wraps_round_the_loop() {
    let found = notes("echo lead 3 -9\npart a\nchords C\nlead c4:2 d4\nplay a");
    assert_eq!(found[2..], [(3, 1, 60), (1, 2, 62)]);
}

#[test]
fn a_mark_line_ends_and_comments_change_nothing() {
    let text =
        format!("\u{feff}; A tune\n\n{HEAD}part a ; the only one\nchords C\nlead C4:4\nplay a\n");
    assert_eq!(read(&text.replace('\n', "\r\n")).unwrap().notes[0].key, 60);
}

#[test]
fn mistakes_are_named_with_their_line() {
    let cases = [
        ("lead c4:3", "`c4:3` on line 8: it lasts 3 steps, not 4"),
        ("lead h4:4", "on line 8: `h4` is not a note"),
        ("lead *:4", "on line 8: only a `trio`"),
        ("lead @kazoo c4:4", "on line 8: there is no instrument `kazoo`"),
        ("lead r:4 | r:4", "line 8: 2 bars of `lead` do not repeat to fill 1"),
        ("kit K.Z.", "on line 8: `Z` is not a drum"),
        ("tuba c2:4", "line 8: `tuba c2:4` is not a setting"),
        ("trio more harp 0\necho lead 1 0", "line 9: the voices need more than 8 channels"),
    ];
    for (line, expected) in cases {
        let error = read(&format!("{HEAD}part a\nchords C\n{line}\nplay a")).err().unwrap();
        assert!(format!("{error:#}").contains(expected), "{error:#}");
    }
}
