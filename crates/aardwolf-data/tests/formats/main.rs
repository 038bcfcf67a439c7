//! Every format that the crate reads and writes.

mod damage;
mod gathering;
mod mutation;
mod oddities;
mod packs;
mod releases;
mod support;
mod text_maps;
mod tiled;

/// Input that makes a reader ask for far more memory than it needs ends the tests.
#[global_allocator]
static ALLOCATOR: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, 512 << 20);
