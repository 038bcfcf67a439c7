//! The screen, driven as a player drives it.

use std::{sync::Arc, time::Duration};

use aardwolf_data::{Files, Game, Palette, Picture, limits};
use aardwolf_render::{FrameBuffer, PixelOrder};

use super::{CrawlScreen, LoadedDungeon, Venue};
use crate::{Action, InputEvent, MouseButton, Wake};

/// Three pixels across to each unit of the layout, which just fills it.
const FRAME: (usize, usize) = (960, 576);
const SECOND: Duration = Duration::from_secs(1);

fn free() -> Arc<Game> {
    Arc::new(aardwolf_content::load(None, &[]).unwrap())
}

fn venue() -> Venue {
    let free = free();
    Venue { game: free.clone(), free, pixel_order: PixelOrder::Argb, prints_text: false }
}

fn files(text: &str) -> Files {
    let mut files = Files::new("pack");
    files.insert("dungeon.txt", text.as_bytes().to_vec());
    files
}

fn open(files: &Files) -> CrawlScreen {
    let venue = venue();
    let loaded = LoadedDungeon::load(files, &venue.free).unwrap();
    let mut screen = CrawlScreen::new(loaded, &venue).unwrap();
    picture(&mut screen);
    screen
}

fn picture(screen: &mut CrawlScreen) -> Vec<u32> {
    let mut buffer = FrameBuffer::new(FRAME.0, FRAME.1);
    screen.draw(&mut buffer.frame());
    buffer.pixels().to_vec()
}

/// Clicks at a point of the 320×160 layout.
fn click(screen: &mut CrawlScreen, button: MouseButton, x: f32, y: f32) {
    screen.handle(InputEvent::Pointer { x: x * 3.0, y: y * 3.6 });
    for down in [true, false] {
        assert!(screen.handle(InputEvent::MouseButton { button, down }));
    }
}

fn tap(screen: &mut CrawlScreen, action: Action) {
    screen.action(action, true);
    screen.action(action, false);
}

/// Sleeps as a front end does, and counts the redraws.
fn wait(screen: &mut CrawlScreen, mut time: Duration) -> usize {
    let mut redraws = 0;
    while !time.is_zero() {
        let nap = if let Wake::After(nap) = screen.wake() { nap.min(time) } else { time };
        screen.advance(nap);
        time -= nap;
        if screen.needs_redraw() {
            picture(screen);
            redraws += 1;
        }
    }
    redraws
}

fn figure(screen: &CrawlScreen, name: &str) -> String {
    screen.text_view().figures.into_iter().find(|figure| figure.0 == name).unwrap().1
}

#[test]
fn a_dungeon_is_won_with_the_pointer_alone() {
    let mut screen = open(&files(
        "ending: Well done.\n#l##\n@kd*\nk: brass-key\nl: lock brass-key opens d\nd: door",
    ));
    let (forward, turn_left, turn_right) = ((272.0, 120.0), (242.0, 120.0), (302.0, 120.0));
    let mut press = |(x, y)| {
        click(&mut screen, MouseButton::Left, x, y);
        wait(&mut screen, SECOND);
        figure(&screen, "Item")
    };
    assert_eq!(press((76.0, 105.0)), "1 brass key");
    assert_eq!([forward, turn_left, (112.0, 50.0)].map(&mut press)[2], "1 nothing");
    for spot in [turn_right, forward, forward] {
        press(spot);
    }
    assert_eq!(screen.text_view().page.unwrap().lines[0].text, "Well done.");
    assert!(!screen.can_save() && !screen.is_over());
    click(&mut screen, MouseButton::Left, 9.0, 9.0);
    assert!(screen.is_over());
}

#[test]
fn a_pressed_arrow_lights_briefly_and_a_still_view_is_never_redrawn() {
    let mut screen = open(&files("@"));
    let before = picture(&mut screen);
    assert_eq!(wait(&mut screen, 60 * SECOND), 0);
    tap(&mut screen, Action::Forward);
    assert!(picture(&mut screen) != before);
    assert_eq!(screen.take_sounds().len(), 1);
    assert_eq!(wait(&mut screen, SECOND), 1);
    assert!(picture(&mut screen) == before);
}

#[test]
fn a_held_step_repeats_until_it_meets_a_wall() {
    let mut screen = open(&files("@...n\nn: note \"Far end\""));
    screen.action(Action::Forward, true);
    wait(&mut screen, 2 * SECOND);
    assert_eq!(screen.text_view().notices, ["Far end"]);
    assert_eq!(screen.take_sounds().len(), 1, "one bump");
}

#[test]
fn a_stall_is_not_played_and_a_door_on_the_left_sounds_there() {
    let mut screen = open(&files("dp\n#@\n#m\np: plate opens d\nd: door\nm: governor"));
    screen.advance(600 * SECOND);
    assert_eq!(figure(&screen, "Health"), "100%");
    tap(&mut screen, Action::Forward);
    assert!(screen.take_sounds().iter().any(|sound| sound.1 == Some([-1, 0])));
}

#[test]
fn a_save_brings_back_the_same_picture_with_the_dungeons_own_art() {
    let mut pack = files("walls: pink\n@c...\nc: cog");
    pack.insert(
        "walls/Pink.png",
        Picture::from_fn(8, 8, |x, y| (176 + x + y) as u8).to_png(&Palette::STANDARD, None),
    );
    let mut screen = open(&pack);
    [Action::Use, Action::Forward].into_iter().for_each(|action| tap(&mut screen, action));
    wait(&mut screen, 5 * SECOND);
    let (venue, mut saved) = (venue(), screen.save());
    let restore = |bytes: &[u8]| CrawlScreen::restore("a.save", bytes, &venue);
    assert!(picture(&mut restore(&saved).unwrap()) == picture(&mut screen));
    assert_eq!(restore(&saved[..40]).err().unwrap().to_string(), "a.save: its dungeon is damaged");
    saved[0] += 1;
    assert!(restore(&saved).err().unwrap().to_string().contains("another version"));
}

#[test]
fn a_save_with_more_pictures_than_a_pack_can_have_is_refused() {
    let (venue, saved) = (venue(), open(&files("@")).save());
    let restore_with = |count| {
        let pictures = postcard::to_stdvec(&vec![("", ""); count]).unwrap();
        let bytes = [saved.strip_suffix(&[0]).unwrap(), &pictures].concat();
        CrawlScreen::restore("a.save", &bytes, &venue).is_ok()
    };
    assert!(restore_with(limits::PACK_FILES) && !restore_with(limits::PACK_FILES + 1));
}

#[test]
fn a_wrong_name_of_art_is_reported_where_it_stands() {
    let fault = LoadedDungeon::load(&files("@x\nx: decor gauje"), &free()).unwrap_err();
    assert_eq!(
        fault.to_string(),
        "pack/dungeon.txt:2:10: no picture is called `gauje`; the nearest is `gauge`"
    );
}

#[test]
fn the_built_in_dungeon_is_small_and_names_only_art_that_is_there() {
    let files = aardwolf_content::dungeon_files();
    assert!(files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < 300 << 10);
    assert_eq!(
        LoadedDungeon::load(&files, &free()).unwrap().dungeon,
        LoadedDungeon::built_in().unwrap().dungeon
    );
}

#[test]
fn the_classic_look_has_large_pixels() {
    let mut screen = open(&files("@...."));
    let is_chunky = |pixels: Vec<u32>| {
        let mut rows = pixels.chunks(FRAME.0).take(480);
        rows.all(|row| row[..3 * 224].chunks(3).all(|three| three[0] == three[2]))
    };
    assert!(!is_chunky(picture(&mut screen)));
    screen.set_classic(true);
    assert!(is_chunky(picture(&mut screen)));
}

#[test]
fn every_pixel_of_any_frame_is_drawn() {
    let mut screen = open(&files("@.m\nm: mite"));
    for map in [false, true] {
        for (width, height) in [(0, 0), (1, 1), (3, 200), (200, 3), (80, 48), (390, 844)] {
            let mut buffer = FrameBuffer::new(width, height);
            screen.draw(&mut buffer.frame());
            assert!(!buffer.pixels().contains(&0), "{width}×{height}, map {map}");
        }
        tap(&mut screen, Action::Map);
    }
}
