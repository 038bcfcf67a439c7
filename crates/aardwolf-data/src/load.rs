//! Stacks a game and its mods into one [`Game`].

use crate::{Cause, Files, Game, LoadError, dos, pack::Pack};

impl Game {
    /// Loads `base` and lays each of `mods` over it, in order. Each is a pack, DOS files or both.
    pub fn load(base: &Files, mods: &[Files]) -> Result<Self, LoadError> {
        Self::stack(base, mods, None)
    }

    /// As [`load`](Self::load), with the pack `stand_in` supplying whatever art is left out.
    pub fn load_with_stand_in(
        base: &Files,
        mods: &[Files],
        stand_in: &Files,
    ) -> Result<Self, LoadError> {
        Self::stack(base, mods, Some(&Pack::open(stand_in)?))
    }

    fn stack(base: &Files, mods: &[Files], stand_in: Option<&Pack>) -> Result<Self, LoadError> {
        let mut game = Self { name: base.short_name().to_owned(), ..Self::default() };
        let mut dos_files = dos::Stack::default();
        let pack = Pack::open(base)?;
        if pack.is_empty() || dos::any_in(base) {
            dos_files.lay_base(base, &mut game)?;
        } else {
            pack.found(&mut game)?;
        }
        stand_in.map_or(Ok(()), |stand_in| stand_in.lend_flats(&mut game))?;
        if let Some(name) = pack.lay(&mut game)? {
            game.name = name;
        }
        for files in mods {
            let pack = Pack::open(files)?;
            if pack.is_empty() && !dos::any_in(files) {
                return Err(Cause::NoGame.in_file(files.origin()));
            }
            dos_files.lay_mod(files, &mut game)?;
            let name = pack.lay(&mut game)?;
            game.mods.push(name.unwrap_or_else(|| files.short_name().to_owned()));
        }
        if game.levels.is_empty() {
            let reason = "it has no levels, so it can only be a mod of another game";
            return Err(Cause::invalid(reason).in_file(base.origin()));
        }
        stand_in.map_or(Ok(()), |stand_in| stand_in.stand_in(&mut game))?;
        Ok(game)
    }
}

impl Files {
    /// Whether these are a game of their own, and not a mod to be laid over one.
    pub fn is_whole_game(&self) -> bool {
        dos::is_whole_game(self) || Pack::open(self).is_ok_and(|pack| pack.is_whole_game())
    }
}
