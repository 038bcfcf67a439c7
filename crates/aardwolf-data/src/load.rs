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
        let stand_in = Pack::open(stand_in)?;
        let mut game = Self::stack(base, mods, Some(&stand_in))?;
        stand_in.stand_in(&mut game)?;
        Ok(game)
    }

    /// As [`load`](Self::load), but levels may name the floors and ceilings of the pack `lender`.
    pub fn load_with_flats(
        base: &Files,
        mods: &[Files],
        lender: &Files,
    ) -> Result<Self, LoadError> {
        Self::stack(base, mods, Some(&Pack::open(lender)?))
    }

    fn stack(base: &Files, mods: &[Files], lender: Option<&Pack>) -> Result<Self, LoadError> {
        let mut game = Self { name: base.short_name().to_owned(), ..Self::default() };
        let mut dos_files = dos::Stack::default();
        let pack = Pack::open(base)?;
        if pack.is_empty() || dos::any_in(base) {
            dos_files.lay_base(base, &mut game)?;
        } else {
            pack.found(&mut game)?;
        }
        if let Some(name) = pack.lay(&mut game, lender)? {
            game.name = name;
        }
        for files in mods {
            let pack = Pack::open(files)?;
            if pack.is_empty() && !dos::any_in(files) {
                return Err(Cause::NoGame.in_file(files.origin()));
            }
            dos_files.lay_mod(files, &mut game)?;
            let name = pack.lay(&mut game, lender)?;
            game.mods.push(name.unwrap_or_else(|| files.short_name().to_owned()));
        }
        if game.levels.is_empty() {
            let reason = "it has no levels, so it can only be a mod of another game";
            return Err(Cause::invalid(reason).in_file(base.origin()));
        }
        Ok(game)
    }
}

impl Files {
    /// Whether these are a game of their own, and not a mod to be laid over one.
    pub fn is_whole_game(&self) -> bool {
        dos::is_whole_game(self) || Pack::open(self).is_ok_and(|pack| pack.is_whole_game())
    }
}
