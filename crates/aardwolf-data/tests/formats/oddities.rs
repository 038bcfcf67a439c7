//! What editors and released mods do to DOS files. None of it may change the game that is read.

use aardwolf_data::{dos::Target, *};

use crate::support::*;

fn word(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

fn words(values: impl IntoIterator<Item = usize>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_le_bytes()).collect()
}

fn assert_harmless(name: &str, edit: impl FnOnce(&mut Vec<u8>)) {
    let plain = dos_set();
    let odd = edited(&plain, name, edit);
    assert_ne!(odd, plain);
    assert!(Game::load(&odd, &[]).unwrap() == Game::load(&plain, &[]).unwrap());
}

/// Takes VSWAP apart into walls, sprites and sounds, and packs what `edit` leaves with no gaps.
fn assert_harmless_in_pages(edit: impl FnOnce(&mut [Vec<Vec<u8>>; 3])) {
    assert_harmless("VSWAP.WL1", |file| {
        let [count, sprites, sounds] = [0, 2, 4].map(|at| word(file, at));
        let page = |n| {
            let start = word(file, 6 + 4 * n) + (word(file, 8 + 4 * n) << 16);
            file[start..][..word(file, 6 + 4 * count + 2 * n)].to_vec()
        };
        let mut groups =
            [0..sprites, sprites..sounds, sounds..count].map(|it| it.map(page).collect());
        edit(&mut groups);
        let pages = groups.concat();
        *file = words([pages.len(), groups[0].len(), groups[0].len() + groups[1].len()]);
        let mut start = 6 + 6 * pages.len();
        for page in &pages {
            file.extend(words(if page.is_empty() { [0, 0] } else { [start, start >> 16] }));
            start += page.len();
        }
        file.extend(words(pages.iter().map(Vec::len)).into_iter().chain(pages.concat()));
    });
}

#[test]
fn the_map_index_may_be_cut_to_the_maps_in_use() {
    assert_harmless("MAPHEAD.WL1", |index| index.truncate(42));
}

#[test]
fn minus_one_is_no_map_too() {
    assert_harmless("MAPHEAD.WL1", |index| index[42..].fill(0xFF));
}

#[test]
fn planes_may_start_at_byte_8_and_hold_no_copies() {
    let files = dos_set();
    let maps = files.get("GAMEMAPS.WL1").unwrap();
    let header = word(files.get("MAPHEAD.WL1").unwrap(), 2);
    assert_eq!((word(maps, header), word(maps, 8) + 2), (8, word(maps, header + 12)));
    assert_eq!(Game::load(&files, &[]).unwrap().levels[&LevelId(0)].map.things()[65], 20);
}

#[test]
fn sprite_pages_may_be_padded_or_have_their_runs_at_odd_offsets() {
    assert_harmless_in_pages(|[_, sprites, _]| {
        sprites[7].resize(4096, 0xEE);
        let page = &mut sprites[9];
        let columns = word(page, 2) - word(page, 0) + 1;
        let lists = words((0..columns).map(|column| word(page, 4 + 2 * column) + 1));
        page.insert(word(page, 4), 0xEE);
        page[4..][..2 * columns].copy_from_slice(&lists);
    });
}

#[test]
fn the_sound_list_may_have_spare_entries_and_a_sample_spare_bytes() {
    assert_harmless_in_pages(|[_, _, sounds]| {
        sounds.last_mut().unwrap().extend([0xFF; 40]);
        let tail = sounds.iter_mut().find(|page| page.len() == 5000 - 4096).unwrap();
        tail.resize(4096, 0);
    });
}

#[test]
fn what_a_mod_adds_for_its_own_program_is_passed_over() {
    assert_harmless_in_pages(|[_, sprites, sounds]| {
        sprites.resize(459, sprites[3].clone());
        sounds.last_mut().unwrap().extend(words([5, 100]).repeat(7));
    });
    assert_harmless("AUDIOHED.WL1", |index| index.extend(index[index.len() - 4..].repeat(2)));
}

#[test]
fn doors_are_the_last_wall_pages_however_many_there_are() {
    let mut made = numbered_game(Family::Wolfenstein, 1);
    made.walls.insert(WallId::Code(63), made.walls[&WallId::Code(2)].clone());
    let files = dos::write(&made, Target::Shareware).unwrap();
    assert_eq!(word(files.get("VSWAP.WL1").unwrap(), 2), 134);
    assert!(Game::load(&files, &[]).unwrap().walls == made.walls);
}

#[test]
fn the_picture_table_may_state_its_compressed_size() {
    assert_harmless("VGAGRAPH.WL1", |file| file[..2].copy_from_slice(&363_u16.to_le_bytes()));
}

#[test]
fn a_song_may_pass_32_kilobytes() {
    let mut made = numbered_game(Family::Wolfenstein, 1);
    let record = SongRecord { register: 0xA1, value: 3, wait: 1 };
    made.songs.insert(SongId(3), Song(vec![record; 64_008 / 4].into()));
    let game = Game::load(&dos::write(&made, Target::Shareware).unwrap(), &[]).unwrap();
    assert_eq!(game.songs[&SongId(3)].0.len(), 16_002);
}

#[test]
fn loose_files_and_mixed_letter_case_change_nothing() {
    let plain = dos_set();
    let mut odd = renamed(&plain, |it| {
        Some(if it.starts_with("VGA") { it.to_lowercase() } else { it.into() })
    });
    for name in ["HELPART.WL1", "ENDART1.WL1", "DEMO0.WL1", "README.TXT"] {
        odd.insert(name, b"junk".to_vec());
    }
    assert!(Game::load(&odd, &[]).unwrap() == Game::load(&plain, &[]).unwrap());
}

#[test]
fn a_mod_may_hold_one_group_of_files_and_withhold_pages() {
    let mut other = numbered_game(Family::Wolfenstein, 2);
    other.sprites[28] = None;
    other.sprites[29] = other.sprites[30].clone();
    let other = dos::write(&other, Target::Activision).unwrap();
    let only = |stems: &[&str]| {
        renamed(&other, |it| stems.iter().any(|stem| it.starts_with(stem)).then(|| it.into()))
    };
    let base = Game::load(&dos_set(), &[]).unwrap();

    let game = Game::load(&dos_set(), &[only(&["VSWAP"])]).unwrap();
    assert_eq!((game.sprite(28), game.sprite(29)), (base.sprite(28), base.sprite(30)));
    assert_eq!(game.levels.len(), 10);
    let game = Game::load(&dos_set(), &[only(&["MAPHEAD", "GAMEMAPS"])]).unwrap();
    assert_eq!((game.levels.len(), game.sprite(29)), (2, base.sprite(29)));
}
