//! DOS files that are missing, cut short or from another game give one line that names them.

use aardwolf_data::{dos::Target, *};

use crate::support::*;

fn fault(files: &Files) -> String {
    let fault = Game::load(files, &[]).unwrap_err().to_string();
    assert!(!fault.contains('\n'), "{fault}");
    fault
}

#[test]
fn each_missing_file_is_named() {
    let set = dos_set();
    for (missing, _) in set.iter() {
        let rest = renamed(&set, |name| (name != missing).then(|| name.into()));
        assert_eq!(fault(&rest), format!("{missing}: the file is missing"));
    }
}

#[test]
fn each_cut_file_is_named() {
    let set = dos_set();
    for (name, bytes) in set.iter() {
        // A map index that is cut between entries is a whole one, of fewer maps.
        let half = if name.starts_with("MAPHEAD") { 21 } else { bytes.len() / 2 };
        for len in [0, 5, half] {
            let fault = fault(&edited(&set, name, |bytes| bytes.truncate(len)));
            assert!(fault.contains(name), "{name} cut to {len} bytes: {fault}");
        }
    }
}

#[test]
fn a_cut_page_file_says_where_it_ends() {
    let set = edited(&dos_set(), "VSWAP.WL1", |bytes| bytes.truncate(65_536));
    let header = 6 + 6 * (106 + 436 + 48);
    let expected = format!(
        "VSWAP.WL1: page 15 ends at byte {}, but the file has 65536 bytes",
        header + 16 * 4096
    );
    assert_eq!(fault(&set), expected);
}

#[test]
fn a_map_that_claims_a_huge_size_is_refused() {
    let set = dos_set();
    let header =
        usize::from(u16::from_le_bytes([2, 3].map(|at| set.get("MAPHEAD.WL1").unwrap()[at])));
    let huge = edited(&set, "GAMEMAPS.WL1", |bytes| bytes[header + 18..][..4].fill(0xFF));
    assert_eq!(fault(&huge), "GAMEMAPS.WL1: level 1: the map is 65535×65535; the limit is 256×256");
}

#[test]
fn files_of_the_other_family_are_refused() {
    let spear = dos::write(&numbered_game(Family::Spear, 1), Target::Spear).unwrap();
    for (group, named) in [("VSWAP", "VSWAP"), ("VGA", "VGAGRAPH"), ("AUDIO", "AUDIOT")] {
        let part = renamed(&spear, |name| name.starts_with(group).then(|| name.into()));
        assert_eq!(
            Game::load(&dos_set(), &[part]).unwrap_err().to_string(),
            format!(
                "{named}.SOD: it is made for Spear of Destiny, but the game is like Wolfenstein 3D"
            )
        );
    }
}

#[test]
fn a_graphics_file_cannot_fill_the_memory() {
    let set = dos_set();
    let long_index = edited(&set, "VGAHEAD.WL1", |bytes| *bytes = vec![0; 60 << 20]);
    assert!(fault(&long_index).starts_with("VGAGRAPH.WL1: it holds 0 pictures"));

    let font =
        usize::from(u16::from_le_bytes([3, 4].map(|at| set.get("VGAHEAD.WL1").unwrap()[at])));
    let long_font = edited(&set, "VGAGRAPH.WL1", |bytes| bytes[font..][..4].fill(0xFF));
    assert_eq!(
        fault(&long_font),
        "VGAGRAPH.WL1: chunk 1 is damaged: it claims 4294967295 bytes; the limit is 16 MiB"
    );
}
