//! Input within the limits can still be more than a small machine holds.

use std::hint::black_box;

use crate::Cause;

/// Refuses input that needs more `bytes` than can be had. An allocation that fails later would end
/// the program without naming the file.
pub(crate) fn check_room(bytes: usize) -> Result<(), Cause> {
    let mut room = Vec::<u8>::new();
    // An allocation that is never used could be optimised away.
    black_box(&mut room).try_reserve_exact(bytes).map_err(|_| {
        let mebibytes = bytes.div_ceil(1 << 20);
        Cause::TooLarge(format!(
            "loading it takes up to {mebibytes} MiB of memory, more than is free"
        ))
    })
}
