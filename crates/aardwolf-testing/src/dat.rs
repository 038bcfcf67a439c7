//! Writes a small `DUNGEON.DAT` of our own that uses most of the format.
//!
//! The upper map is one row: a wall with a lever, the start, a door, a teleporter that leads two
//! cells on, a wall, floor, stairs down and a pit. The lower map lies under the last four: a wall
//! with an inscription, floor, stairs up and floor.

const END: u16 = 0xFFFE;
const EAST: u16 = 1 << 14;

const fn thing(kind: u16, index: u16) -> u16 {
    kind << 10 | index
}

/// The plain file, in either byte order.
pub fn plain(big_endian: bool) -> Vec<u8> {
    let words = |words: &[u16]| -> Vec<u8> {
        words
            .iter()
            .flat_map(|&word| if big_endian { word.to_be_bytes() } else { word.to_le_bytes() })
            .collect()
    };
    // Squares, then the upper map's one wall ornament: a lever.
    let upper = [0x10, 0x30, 0x94, 0xBC, 0x00, 0x20, 0x60, 0x48, 44];
    let lower = [0x10, 0x20, 0x64, 0x20];
    let lists = [thing(3, 0) | EAST, thing(10, 0), thing(0, 0), thing(1, 0), thing(2, 0) | EAST];
    let text = [7 << 10 | 8 << 5 | 31];
    let mut counts = [0; 16];
    for kind in [0, 1, 2, 3, 5, 10] {
        counts[kind] = 1;
    }
    let records = [
        &[END, 1 << 5][..],
        &[END, 3 << 13 | 5, 0],
        &[END, 1],
        &[END, 1, 1 << 12 | 2 << 3, 2 << 6],
        &[END, 0],
        &[thing(5, 0), 10],
    ];
    let map = |offset, x: u8, level: u16, width: u16, ornaments| {
        [
            words(&[offset, 0, 0]),
            vec![x, 0],
            words(&[level | (width - 1) << 6, ornaments, 0, 0x0100]),
        ]
        .concat()
    };
    let mut file = [
        words(&[0, 13]),
        vec![2, 0],
        words(&[1, 1 | 3 << 10, 5]),
        words(&counts),
        map(0, 0, 0, 8, 1),
        map(9, 4, 1, 4, 0),
        words(&[0; 12]),
        words(&lists),
        words(&text),
        words(&records.concat()),
        [&upper[..], &lower].concat(),
    ]
    .concat();
    file.extend(words(&[file.iter().map(|&byte| u16::from(byte)).sum()]));
    file
}

/// The big-endian file, packed with all three lengths of code.
pub fn packed() -> Vec<u8> {
    let (plain, commonest, common) = (plain(true), [0, 0xFF, 0xFE, 1], [0x20; 16]);
    let code = |byte: &u8| match commonest.iter().position(|known| known == byte) {
        Some(index) => format!("0{index:02b}"),
        None if *byte == common[9] => "101001".to_owned(),
        None => format!("11{byte:08b}"),
    };
    let bits: String = plain.iter().map(code).chain(["0".repeat(7)]).collect();
    let stream = (0..bits.len() / 8).map(|at| u8::from_str_radix(&bits[8 * at..][..8], 2).unwrap());
    let size = (plain.len() as u32).to_be_bytes();
    [&[0x81, 0x04][..], &size, &[0, 0], &commonest, &common]
        .concat()
        .into_iter()
        .chain(stream)
        .collect()
}
