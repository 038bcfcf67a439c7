//! The recent past, for rewinding: a stored run now and then, and every input since.

use std::collections::VecDeque;

use aardwolf_data::Game;
use aardwolf_sim::{Input, Run};

/// Going back replays at most one chapter, so this sets the cost of rewinding.
const STEPS_PER_CHAPTER: usize = 140;
/// Two minutes, and the chapter in progress.
const MOST_CHAPTERS: usize = 61;

struct Chapter {
    /// In bytes, which take less than half the room of a clone.
    opening: Box<[u8]>,
    inputs: Vec<Input>,
}

#[derive(Default)]
pub(super) struct History(VecDeque<Chapter>);

impl History {
    /// Notes that `before` is about to be stepped with `input`.
    pub fn push(&mut self, before: &Run, input: Input) {
        match self.0.back_mut().filter(|last| last.inputs.len() < STEPS_PER_CHAPTER) {
            Some(last) => last.inputs.push(input),
            None => {
                self.0.retain_back(MOST_CHAPTERS - 1);
                self.0.push_back(Chapter {
                    opening: super::to_bytes(before).into(),
                    inputs: vec![input],
                });
            }
        }
    }

    /// Forgets up to `steps` steps. Gives how many it did, and the run before them.
    pub fn go_back(&mut self, game: &Game, steps: usize) -> Option<(usize, Run)> {
        let mut undone = 0;
        while undone < steps {
            if self.0.back_mut()?.inputs.pop().is_some() {
                undone += 1;
            } else if self.0.len() > 1 {
                self.0.pop_back();
            } else {
                break;
            }
        }
        let last = self.0.back().filter(|_| undone > 0)?;
        let mut run: Run = postcard::from_bytes(&last.opening).ok()?;
        for &input in &last.inputs {
            run.step(game, input).ok()?;
        }
        Some((undone, run))
    }
}
