//! Whole frames of the ray-cast looks.

use aardwolf_data::{Game, Level, LevelId, Map, Sprite, Texture, Wall, WallId};
use aardwolf_render::{
    ClassicScreen, FrameBuffer, Labels, Look, PixelOrder, Scene, Simd, Snapshot, Tween, Viewer,
};
use aardwolf_sim::{Angle, Input, Point, Start, TILE, World};
use aardwolf_testing::shared_files;
use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantArray;

const LIGHT: u8 = 15;
const DARK: u8 = 7;
const THING: u8 = 12;
/// The sprite of the `a` in a map.
const CLIP: u16 = 28;

/// A game with plain walls, one square sprite and no weapon, so that pixels tell what they show.
fn plain(map: &str) -> (Game, World) {
    let mut game = Game::default();
    let wall = Wall { light: Texture::from_fn(|_, _| LIGHT), dark: Texture::from_fn(|_, _| DARK) };
    game.walls.insert(WallId::Code(1), wall);
    game.set_sprite(CLIP, Sprite::from_fn(|_, _| Some(THING)));
    game.set_level(LevelId(0), Level::new("test", Map::from_text(map).unwrap()));
    let world = World::new(&game, Start::default()).unwrap();
    (game, world)
}

fn draw(scene: &Scene, width: usize, height: usize) -> FrameBuffer {
    let mut buffer = FrameBuffer::new(width, height);
    Viewer::default().draw(scene, &mut buffer.frame());
    buffer
}

/// How many pixels of each column have the colour `index`.
fn heights(scene: &Scene, (width, height): (usize, usize), index: u8) -> Vec<usize> {
    let (buffer, colour) = (draw(scene, width, height), scene.game.palette().rgb(index));
    let column = |x| {
        buffer.pixels()[x..]
            .iter()
            .step_by(width)
            .filter(|&&pixel| PixelOrder::Argb.unpack(pixel) == colour)
            .count()
    };
    Vec::from_fn(width, column)
}

const WIDE_ROOM: &str =
    "111111111111111\n1.............1\n1.............1\n1......^......1\n111111111111111";

#[test]
fn a_wall_faced_squarely_has_one_height_across_the_screen() {
    let (game, world) = plain(WIDE_ROOM);
    // The eye is 2.84 tiles from the wall. The original's focal length is 218.75 of 200 rows.
    assert_eq!(heights(&Scene::new(&game, &world), (1920, 1080), LIGHT), [416; 1920]);

    let mut screen = ClassicScreen::new();
    let picture = screen.draw(&game, &world, Labels::default());
    let rect = ClassicScreen::view_rect(world.rules().view());
    for x in rect.x..rect.x + rect.width {
        assert_eq!((0..160).filter(|&y| picture.row(y)[x] == LIGHT).count(), 72, "column {x}");
    }
}

#[test]
fn east_and_west_faces_are_the_dark_ones() {
    let (game, world) = plain("1111\n1>.1\n1111");
    let dark = heights(&Scene::new(&game, &world), (320, 240), DARK);
    assert!(dark[160] > 0 && dark[0] == 0 && dark[319] == 0);
}

#[test]
fn a_wider_screen_sees_more_at_the_same_scale_with_tall_pixels() {
    let (game, world) = plain("11111111\n1......1\n1>...a.1\n1......1\n11111111");
    let square = |size| {
        let columns: Vec<_> = heights(&Scene::new(&game, &world), size, THING)
            .into_iter()
            .filter(|&rows| rows > 0)
            .collect();
        (columns.len(), columns[0])
    };
    let (width, height) = square((1440, 1080));
    assert_eq!(square((3440, 1080)), (width, height));
    assert_eq!(square((1440, 2560)), (width, height), "a tall screen keeps the width of the view");
    assert!((height as f32 / width as f32 - 1.2).abs() < 0.01, "{width}×{height}");
}

#[test]
fn a_wall_hides_the_part_of_a_sprite_behind_it() {
    let columns = |map| {
        let (game, world) = plain(map);
        let rows = heights(&Scene::new(&game, &world), (640, 480), THING);
        (0..640).filter(|&x| rows[x] > 0).collect::<Vec<_>>()
    };
    let whole = columns("11111111\n1>.....1\n1....a.1\n11111111");
    let part = columns("11111111\n1>.....1\n1.1..a.1\n11111111");
    assert!(!part.is_empty() && part.len() < whole.len() && whole.starts_with(&part));
    assert!(columns("11111111\n1>..1..1\n1...1a.1\n11111111").is_empty());
}

#[test]
fn a_tween_runs_from_the_last_frame_to_the_next() {
    let (game, mut world) = plain(WIDE_ROOM);
    let wall = |scene: &Scene| heights(scene, (64, 2000), LIGHT)[32];
    let (first, before) = (draw(&Scene::new(&game, &world), 200, 150), Snapshot::of(&world));
    world.place_player(world.player().position - Point::new(0, TILE), Angle::new(90));
    let at = |fraction| Scene {
        tween: Some(Tween { before: &before, fraction }),
        ..Scene::new(&game, &world)
    };
    assert_eq!(draw(&at(0.0), 200, 150).pixels(), first.pixels());
    assert_eq!(
        draw(&at(1.0), 200, 150).pixels(),
        draw(&Scene::new(&game, &world), 200, 150).pixels()
    );
    assert!(wall(&at(0.0)) < wall(&at(0.5)) && wall(&at(0.5)) < wall(&at(1.0)));
}

#[test]
fn a_tenth_of_a_degree_ahead_moves_the_picture_to_the_left() {
    let (game, world) = plain("11111111\n1......1\n1>...a.1\n1......1\n11111111");
    let left_edge = |turn_ahead| {
        heights(&Scene { turn_ahead, ..Scene::new(&game, &world) }, (1920, 1080), THING)
            .iter()
            .position(|&rows| rows > 0)
    };
    assert!(left_edge(0.1) < left_edge(0.0));
}

#[test]
fn a_moving_pushwall_is_a_block_from_every_side() {
    let (game, mut world) =
        plain("111111111\n1.......1\n1.>P....1\n1.......1\n1.......1\n1.......1\n111111111");
    world.step(Input { operate: true, ..Input::default() });
    for _ in 0..64 {
        world.step(Input::default());
    }
    assert_eq!(world.pushwall_offset(), 32);
    // Half a tile on, its middle is at x = 4, and from due south it is one tile wide and square on.
    world.place_player(Point::new(4 * TILE, 11 * TILE / 2), Angle::new(90));
    let rows = heights(&Scene::new(&game, &world), (1440, 1080), LIGHT);
    let block: Vec<_> = (0..1440).filter(|&x| rows[x] == 416).collect();
    assert_eq!((block.len(), block[0] + block[block.len() - 1]), (346, 1439));
}

fn random_input(seed: &mut u32) -> Input {
    *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    let [buttons, turn, forward, _] = seed.to_be_bytes();
    aardwolf_data::DosRecord { buttons, side: turn.cast_signed(), fore: forward.cast_signed() }
        .into()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The maps are unsealed, with things inside walls and codes that mean nothing.
    #[test]
    fn any_map_at_any_size_gives_the_same_pixels_at_every_level_and_leaves_play_alone(
        cases in prop::collection::vec((
            prop::collection::vec(prop_oneof![12 => Just(108_u16), 2 => 1..64_u16, 1 => 0..300_u16], 144),
            prop::collection::vec(prop_oneof![3 => Just(0_u16), 1 => Just(98), 2 => 0..300_u16], 144),
            (1..200_usize, 1..120_usize, any::<u32>()),
        ), 60),
    ) {
        let mut game = aardwolf_content::load(None, &[]).unwrap();
        for (tiles, mut things, (width, height, mut seed)) in cases {
            things[seed as usize % 144] = 19;
            game.set_level(LevelId(0), Level::new("random", Map::new(12, 12, tiles, things).unwrap()));
            let mut world = World::new(&game, Start::default()).unwrap();
            let mut unseen = world.clone();
            for &look in Look::VARIANTS {
                let mut before = Snapshot::of(&world);
                for _ in 0..40 {
                    let input = random_input(&mut seed);
                    before = Snapshot::of(&world);
                    world.step(input);
                    unseen.step(input);
                }
                let scene = Scene { look, tween: Some(Tween { before: &before, fraction: 0.3 }), ..Scene::new(&game, &world) };
                let expected = draw(&scene, width, height);
                prop_assert!(!expected.pixels().contains(&0), "{look:?} left a pixel unpainted");
                for &simd in Simd::VARIANTS {
                    let mut buffer = FrameBuffer::new(width, height);
                    Viewer::new(simd, 1, PixelOrder::Argb).draw(&scene, &mut buffer.frame());
                    prop_assert!(buffer.pixels() == expected.pixels(), "{look:?} {simd:?} {width}×{height}");
                }
            }
            prop_assert!(world == unseen);
        }
    }
}

#[test]
fn a_huge_frame_is_the_same_with_threads_and_without_vectors() {
    let game = aardwolf_content::load(None, &[]).unwrap();
    let world = World::new(&game, Start::default()).unwrap();
    let scene = Scene { look: Look::Modern, ..Scene::new(&game, &world) };
    let mut buffer = FrameBuffer::new(3848, 2001);
    Viewer::new(Simd::Scalar, 3, PixelOrder::Argb).draw(&scene, &mut buffer.frame());
    assert!(buffer.pixels() == draw(&scene, 3848, 2001).pixels());
}

#[test]
fn every_level_of_every_release_draws_in_every_look() {
    let releases = ["shareware", "shareware-1.0", "shareware-1.1", "shareware-1.2", "spear-demo"];
    for (base, laid_over) in
        releases.map(|base| (base, None)).into_iter().chain([("shareware", Some("fan-maps"))])
    {
        let Some(base) = shared_files(base) else { return };
        let game =
            aardwolf_content::load(Some(&base), &Vec::from_iter(laid_over.and_then(shared_files)))
                .unwrap();
        for &level in game.levels.keys() {
            let mut world = World::new(&game, Start { level, ..Start::default() }).unwrap();
            let mut seed = level.0.into();
            for &look in Look::VARIANTS.iter().cycle().take(12) {
                (0..50).for_each(|_| _ = world.step(random_input(&mut seed)));
                let mut colours =
                    draw(&Scene { look, ..Scene::new(&game, &world) }, 160, 100).pixels().to_vec();
                colours.sort_unstable();
                colours.dedup();
                assert!(colours.len() > 4, "{} level {level} is blank", game.name);
            }
        }
    }
}
