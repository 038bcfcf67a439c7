//! Input within the limits, on a machine with too little memory for it. This is one test in a
//! program of its own, since the cap holds for every thread.

use aardwolf_data::{Files, Game, Sample};

const MIB: usize = 1 << 20;

#[global_allocator]
static ALLOCATOR: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, 64 * MIB);

/// The fault of a pack whose one file is `start` and then zeros.
fn fault_of(name: &str, start: &[u8], len: usize) -> String {
    let mut bytes = vec![0; len];
    bytes[..start.len()].copy_from_slice(start);
    let mut files = Files::new("big");
    files.insert(name, bytes);
    Game::load(&files, &[]).unwrap_err().to_string()
}

#[test]
fn what_does_not_fit_is_named_with_the_memory_that_it_takes() {
    let refusal = |file, mebibytes| {
        format!("{file}: loading it takes up to {mebibytes} MiB of memory, more than is free")
    };
    let listing = Vec::from_fn(8, |n| (format!("music/{n}.imf"), 63 * MIB as u64));
    let fault = Files::gather("big", &listing, |_| panic!("a file was read")).unwrap_err();
    assert_eq!(fault.to_string(), refusal("big", 568));

    assert_eq!(fault_of("music/long.imf", &[], 40 * MIB), refusal("big/music/long.imf", 40));

    let mut header = Sample { rate: 8000, values: [].into() }.to_wav();
    let count_at = header.len() - 4;
    header[count_at..].copy_from_slice(&(30 * MIB as u32).to_le_bytes());
    let fault = fault_of("sounds/bump.wav", &header, header.len() + 30 * MIB);
    assert_eq!(fault, refusal("big/sounds/bump.wav", 180));

    let listing = [("maps/1.txt".to_owned(), MIB as u64)];
    assert!(Files::gather("small", &listing, |_| Ok(vec![0; MIB])).is_ok());
}
