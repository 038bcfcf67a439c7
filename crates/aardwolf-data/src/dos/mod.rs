//! The files of the DOS games.

use crate::{Cause, Files, Game, LoadError};

#[derive(Default)]
pub(crate) struct Stack;

impl Stack {
    pub(crate) fn lay_base(&mut self, files: &Files, _: &mut Game) -> Result<(), LoadError> {
        Err(Cause::Missing.in_file(files.path_of("VSWAP")))
    }

    pub(crate) fn lay_mod(&mut self, files: &Files, game: &mut Game) -> Result<(), LoadError> {
        self.lay_base(files, game)
    }
}
