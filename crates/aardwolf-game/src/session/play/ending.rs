//! What follows a game.

use aardwolf_data::{Edition, Family, LevelId};
use aardwolf_sim::{Phase, Run};

use crate::{
    context::Context,
    pages::{Article, Dialog, Page, ScoresPage, Slides},
    session::stage::Victory,
    sound::Tune,
};

/// The ending, if `run` was won, and then the high scores.
pub(super) fn pages(run: &Run, context: &mut Context) -> Vec<Box<dyn Page>> {
    let (game, world) = (context.game().clone(), run.world());
    let scores = ScoresPage::after_game(world.status().score, world.level(), context);
    let mut pages: Vec<Box<dyn Page>> = Vec::new();
    match run.phase() {
        Phase::Won(_) if (game.family, game.edition) == (Family::Spear, Edition::Sampler) => {
            let the_end = "The demo ends here.\nThe full game goes on\nfor many more floors.";
            pages.push(Box::new(Dialog::alone(the_end.into())));
        }
        Phase::Won(ending) => {
            let episode = game.episodes.get(usize::from(world.level().0 / LevelId::PER_EPISODE));
            let article = episode.and_then(|episode| episode.ending.as_ref());
            let article = article.map(|text| Article::new(text, Some(Tune::Ending), context));
            pages.extend(Slides::collapse(&game).map(Page::boxed));
            pages.push(Box::new(Victory::new(world.clone(), ending)));
            pages.extend(article.map(Page::boxed));
            pages.extend(Slides::ending(&game).map(Page::boxed));
        }
        _ => {}
    }
    pages.push(Box::new(scores));
    pages
}
