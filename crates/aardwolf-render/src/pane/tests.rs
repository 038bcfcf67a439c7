//! Whole views, checked against geometry and against their own reflections.

use std::sync::Arc;

use aardwolf_crawl::{Cell, Crawl, Dungeon, Facing, Input, Move, Place, Pos, Reach};
use aardwolf_data::{Files, Game, Palette, Picture};
use proptest::prelude::*;
use strum::VariantArray;

use super::{
    layout::{PANES, Sheet, scale_columns},
    *,
};
use crate::{FrameBuffer, PixelOrder, Simd};

const BLACK: u32 = 0xFF00_0000;
const RED: u8 = 32;
const GREEN: u8 = 96;
const BLUE: u8 = 144;

fn art_of(
    pictures: impl IntoIterator<Item = (String, Picture)>,
) -> Result<Arc<Art>, aardwolf_data::LoadError> {
    let mut files = Files::new("pack");
    for (name, picture) in pictures {
        files.insert(format!("{name}.png"), picture.to_png(&Palette::STANDARD, Some(u8::MAX)));
    }
    Art::new(Arc::new(Game::default())).with(&files).map(Arc::new)
}

/// The default theme's wall, floor and ceiling.
fn themed(pictures: [Picture; 3]) -> Arc<Art> {
    let names = ["walls/cellar", "flats/cellar-floor", "flats/cellar-ceiling"];
    art_of(names.map(String::from).into_iter().zip(pictures)).unwrap()
}

fn noise(width: usize, height: usize, seed: usize) -> Picture {
    Picture::from_fn(width, height, |x, y| ((x * x * 7 + y * 13 + x * y + seed) % 250) as u8)
}

fn own_set() -> Vec<(String, Picture)> {
    let sheet = |(seed, &sheet): (usize, &Sheet)| {
        let (across, down) = sheet.bounds();
        let width = if sheet == Sheet::F1 { 50 } else { across.len() };
        (format!("panes/cellar/{}", <&str>::from(sheet)), noise(width, down.len(), seed))
    };
    Sheet::VARIANTS.iter().enumerate().map(sheet).collect()
}

fn built_in() -> Arc<Art> {
    let game = Arc::new(aardwolf_content::load(None, &[]).unwrap());
    Arc::new(Art::new(game).with(&aardwolf_content::dungeon_files()).unwrap())
}

fn typed(text: &str) -> Crawl {
    Crawl::new(Dungeon::from_text("test", text.as_bytes()).unwrap())
}

/// A party at each floor cell of a map and in each facing.
fn stances(rows: &[String]) -> Vec<Crawl> {
    let Ok(dungeon) = Dungeon::from_text("test", rows.join("\n").as_bytes()) else {
        return Vec::new();
    };
    let positions = dungeon.levels()[0].positions();
    let stance = |(pos, facing)| {
        let mut dungeon = dungeon.clone();
        dungeon.start_at(Place { level: 0, pos }, facing).ok().map(|()| Crawl::new(dungeon))
    };
    positions.flat_map(|pos| Facing::ALL.map(|facing| (pos, facing))).filter_map(stance).collect()
}

fn draw(composer: &mut Composer, crawl: &Crawl, (width, height): (usize, usize)) -> Vec<u32> {
    let mut buffer = FrameBuffer::new(width, height);
    composer.draw(&View::new(crawl, &composer.art().clone()), &mut buffer.frame());
    buffer.pixels().to_vec()
}

/// The half-width, top and bottom of the first wall that a ray through `column` meets within three
/// cells. It knows only the planes between cells, and nothing of panes.
fn first_wall(crawl: &Crawl, column: f32) -> Option<[f32; 3]> {
    let planes =
        [[180., -28., 222.], [80., 9., 120.], [52., 20., 91.], [38., 25., 76.], [28., 28., 67.]];
    let (party, aside) = (crawl.party(), (column - 112.0).abs());
    let is_wall = |depth: usize, lane: f32| {
        let lane = (lane * (column - 112.0).signum()) as i16;
        crawl.level().cell(party.place.pos.offset(party.facing, depth as i16, lane)) != Cell::Floor
    };
    (0..4).find_map(|depth| {
        let [near, far]: [[f32; 3]; 2] = [planes[depth], planes[depth + 1]];
        let [from, to] = [near, far].map(|plane| (aside / plane[0] / 2.0).round());
        let half = aside / (2.0 * from + 1.0);
        let part = (half - near[0]) / (far[0] - near[0]);
        let side = [0, 1, 2].map(|n| near[n] + (far[n] - near[n]) * part);
        is_wall(depth, from)
            .then_some(near)
            .or((to > from && is_wall(depth, from + 1.0)).then_some(side))
    })
}

fn maps() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[.#.]{6}", 5)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn panes_put_wall_just_where_rays_would(rows in maps(), size in (224..420_usize, 136..200_usize)) {
        let art = themed([RED, GREEN, BLUE].map(|colour| Picture::filled(1, 1, colour)));
        let mut composer = Composer::new(art, PixelOrder::Argb);
        for crawl in stances(&rows) {
            let pixels = draw(&mut composer, &crawl, size);
            prop_assert!(pixels.iter().all(|pixel| pixel & BLACK == BLACK), "a pixel is unpainted");
            for x in 0..size.0 {
                let column = (x as f32 + 0.5) * 224.0 / size.0 as f32;
                let walls = [-0.02, 0.02].map(|nudge| first_wall(&crawl, column + nudge));
                let is_red = |y: usize| pixels[y * size.0 + x] & 0xFF_0000 != 0;
                let red: Vec<_> = (0..size.1).filter(|&y| is_red(y)).collect();
                let fits = |wall: &Option<[f32; 3]>| match *wall {
                    None => red.is_empty(),
                    // The last half cell fades to nothing.
                    Some([half, ..]) if half < 33.0 => true,
                    Some([_, top, bottom]) => {
                        let [top, bottom] = [top, bottom].map(|row| row.clamp(0.0, 136.0) * size.1 as f32 / 136.0);
                        !red.is_empty()
                            && (red[0] as f32 - top).abs() < 1.0
                            && (red[red.len() - 1] as f32 + 1.0 - bottom).abs() < 1.0
                            && red.len() == red[red.len() - 1] + 1 - red[0]
                    }
                };
                prop_assert!(walls.iter().any(fits), "column {x} from {:?}: {walls:?} {red:?}", crawl.party());
            }
        }
    }

    #[test]
    fn a_mirrored_view_is_the_flip_of_the_plain_view_of_the_flipped_map(
        rows in maps(), size in (1..300_usize, 1..90_usize), own: bool,
    ) {
        let baked = || themed([1, 2, 3].map(|seed| noise(64, 64, seed)));
        let mut composer = Composer::new(if own { art_of(own_set()).unwrap() } else { baked() }, PixelOrder::Argb);
        // With an even width, flipping a map changes the parity of every stance.
        let flipped = stances(&rows.iter().map(|row| row.chars().rev().collect()).collect::<Vec<_>>());
        for crawl in stances(&rows) {
            let (pos, facing) = (crawl.party().place.pos, crawl.party().facing);
            let twin = (Pos { x: 5 - pos.x, ..pos }, if facing.is_north_south() { facing } else { facing.reversed() });
            let other = flipped.iter().find(|it| (it.party().place.pos, it.party().facing) == twin).unwrap();
            prop_assert_ne!(Panes::new(crawl.level(), pos, facing).mirrored, Panes::new(other.level(), twin.0, twin.1).mirrored);
            let mut reflection = draw(&mut composer, other, size);
            reflection.chunks_mut(size.0).for_each(<[u32]>::reverse);
            prop_assert!(draw(&mut composer, &crawl, size) == reflection, "{pos:?} {facing:?}");
        }
    }
}

#[test]
fn panes_are_listed_far_to_near_after_the_mirror_flag() {
    let listed = |text: &str| {
        let crawl = typed(text);
        Panes::new(crawl.level(), crawl.party().place.pos, crawl.party().facing).to_string()
    };
    assert_eq!(listed("#...#\n.....\n..#..\n..@..\n@: start facing north"), "0 ll3 rr3 ff1");
    assert_eq!(
        listed("@"),
        "1 ll3 rr3 l3 r3 fl3 ff3 fr3 l2 r2 fl2 ff2 fr2 l1 r1 fl1 ff1 fr1 l0 r0"
    );
}

#[test]
fn every_pane_has_a_twin_that_mirrors_it_at_every_width() {
    for (pane, width) in PANES.iter().flat_map(|pane| (1..500).map(move |width| (pane, width))) {
        let is_twin = |other: &&_| {
            let other: &layout::Pane = other;
            (other.depth, -other.lane, other.sheet.twin()) == (pane.depth, pane.lane, pane.sheet)
        };
        let twin = scale_columns(&PANES.iter().find(is_twin).unwrap().columns, width);
        assert_eq!(scale_columns(&pane.columns, width), width - twin.end..width - twin.start);
    }
}

#[test]
fn a_packs_own_bitmaps_are_shown_pixel_for_pixel_and_must_all_be_there() {
    let mut composer = Composer::new(art_of(own_set()).unwrap(), PixelOrder::Argb);
    let pixels = draw(&mut composer, &typed("...\n.#.\n.@.\n@: start facing north"), VIEW_SIZE);
    let shown =
        |picture: Picture, x, y| PixelOrder::Argb.pack(Palette::STANDARD.rgb(picture.row(y)[x]));
    assert_eq!(pixels[130 * 224 + 7], shown(noise(224, 136, 0), 7, 130));
    assert_eq!(pixels[(9 + 20) * 224 + 160], shown(noise(50, 111, 1), 160 % 50, 20));
    let fault = art_of(own_set().into_iter().take(7)).unwrap_err();
    assert_eq!(fault.to_string(), "pack/panes/cellar/xr.png: the file is missing");
}

const FIXTURES: [&str; 38] = [
    "door wood",
    "door iron",
    "door portcullis",
    "door energy",
    "door flimsy",
    "door open",
    "door button",
    "door lock gold-key",
    "stairs up",
    "stairs down",
    "pit",
    "teleporter to .",
    "exit",
    "plate",
    "mark grate",
    "prop barrel",
    "torch",
    "ration",
    "tonic",
    "cog",
    "wrench",
    "hammer",
    "jewel",
    "coins",
    "brass-key",
    "mite",
    "moth",
    "stoker",
    "governor",
    "lever",
    "button",
    "loose-brick",
    "lock jewel",
    "alcove",
    "alcove cog",
    "sconce",
    "fountain",
    "inscription \"Hello\"",
];

#[test]
fn each_fixture_looks_different_at_each_depth_with_every_instruction_set() {
    let art = built_in();
    let mut composers: Vec<_> = Simd::VARIANTS
        .iter()
        .map(|&simd| Composer::new(art.clone(), PixelOrder::Argb).with_simd(simd))
        .collect();
    for depth in 1..=3 {
        let mut seen = Vec::new();
        for fixture in ["floor", "wall"].iter().chain(&FIXTURES) {
            let text = format!(
                "@{}x#.\n@: start facing east\n-: floor\nx: {fixture}",
                "-".repeat(depth - 1)
            );
            let crawl = typed(&text);
            let pictures: Vec<_> =
                composers.iter_mut().map(|it| draw(it, &crawl, VIEW_SIZE)).collect();
            assert!(pictures.iter().all(|picture| *picture == pictures[0]), "{fixture}");
            assert!(!seen.contains(&pictures[0]), "{fixture} at depth {depth}");
            seen.push(pictures[0].clone());
        }
    }
}

#[test]
fn holes_in_the_art_of_walls_and_ground_leave_nothing_unpainted() {
    let holed = || Picture::from_fn(64, 64, |x, y| if (x + y) % 5 == 0 { u8::MAX } else { RED });
    let mut composer = Composer::new(themed([(); 3].map(|()| holed())), PixelOrder::Argb);
    let pixels = draw(&mut composer, &typed("@..\n@: start facing east"), (301, 170));
    assert!(pixels.iter().all(|pixel| pixel & BLACK == BLACK));
}

#[test]
fn a_nearer_wall_hides_what_is_behind_it() {
    let mut composer = Composer::new(built_in(), PixelOrder::Argb);
    let [empty, occupied] = ["floor", "governor"].map(|x| {
        draw(&mut composer, &typed(&format!("@#x\nx: {x}\n@: start facing east")), VIEW_SIZE)
    });
    assert!(empty == occupied);
}

#[test]
fn a_failing_torch_dims_the_view_and_a_still_one_is_equal_to_itself() {
    let (art, mut crawl) = (built_in(), typed("light: 0\n@.."));
    let mut composer = Composer::new(art.clone(), PixelOrder::Argb);
    let mut brightness = |crawl: &Crawl| {
        draw(&mut composer, crawl, VIEW_SIZE).iter().map(|p| p >> 8 & 0xFF).sum::<u32>()
    };
    let (first, view) = (brightness(&crawl), View::new(&crawl, &art));
    crawl.step(Input::Wait);
    assert_eq!(View::new(&crawl, &art), view);
    (0..2000).for_each(|_| drop(crawl.step(Input::Wait)));
    assert!((first / 8..first / 3).contains(&brightness(&crawl)));
    crawl.step(Input::Move(Move::Forward));
    assert_ne!(View::new(&crawl, &art).mirrored, view.mirrored);
}

#[test]
fn the_pointer_finds_items_creatures_walls_and_floor() {
    let art = built_in();
    let aim = |text: &str, column, row| View::new(&typed(text), &art).aim(column, row);
    assert_eq!(aim("@c\nc: cog", 76.0, 104.0), Aim::Item(Reach { next_cell: true, right: false }));
    assert_eq!(
        aim("@c\nc: cog", 150.0, 130.0),
        Aim::Floor(Reach { next_cell: false, right: true })
    );
    assert_eq!(aim("@m\nm: stoker", 112.0, 60.0), Aim::Creature);
    assert_eq!(aim("@+.", 168.0, 50.0), Aim::Wall);
    assert_eq!(aim("@..", 112.0, 50.0), Aim::Distance);
}
