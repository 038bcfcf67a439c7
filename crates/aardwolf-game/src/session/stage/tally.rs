//! The figures after a floor.

use aardwolf_data::{Family, Pic};
use aardwolf_sim::{Tally, Tics, World};

use crate::{
    TextLine, TextPage,
    sound::Cue,
    ui::{Align, Canvas, Theme, block_text},
};

const FIRST_PAUSE: u32 = 30;
const PAUSE: u32 = 30;
const TICS_PER_TICK: u32 = 8;
pub(super) const RATIOS: [&str; 3] = ["Kill", "Secret", "Treasure"];

/// One figure counting up from 0.
#[derive(Clone, Copy)]
struct Counter {
    start: u32,
    length: u32,
    goal: u32,
}

impl Counter {
    fn end(self) -> u32 {
        self.start + self.length
    }

    /// `None` before it begins.
    fn at(self, time: u32) -> Option<u32> {
        Some(self.goal * time.checked_sub(self.start)?.min(self.length) / self.length)
    }
}

/// The seconds under par, then the three ratios. All that shows follows from these and the time,
/// so that a tally can be rewound and sought like anything else.
fn counters(tally: &Tally) -> [Counter; 4] {
    let [kills, secrets, treasure] = tally.percents.map(u32::from);
    let mut next = FIRST_PAUSE;
    [tally.time_bonus() / Tally::PER_SECOND, kills, secrets, treasure].map(|goal| {
        let counter = Counter { start: next, length: (goal / 2).clamp(1, 60), goal };
        next = counter.end() + PAUSE;
        counter
    })
}

/// How long the figures take to count up.
pub(crate) fn counting_time(tally: &Tally) -> Tics {
    Tics(if tally.is_rated { counters(tally)[3].end() + PAUSE } else { FIRST_PAUSE })
}

/// What is heard at this tic of the counting.
pub(super) fn cue(tally: &Tally, time: u32) -> Option<Cue> {
    let mut counters = counters(tally).into_iter().enumerate().filter(|_| tally.is_rated);
    let (which, counter) =
        counters.find(|(_, counter)| (counter.start..=counter.end()).contains(&time))?;
    match (time == counter.end(), which, counter.goal) {
        (_, 0, 0) | (false, _, 0) => None,
        (false, ..) => {
            (time - counter.start).is_multiple_of(TICS_PER_TICK).then_some(Cue::TallyTick)
        }
        (true, _, 0) => Some(Cue::TallyNone),
        (true, 1.., 100) => Some(Cue::TallyAll),
        (true, ..) => Some(Cue::TallyDone),
    }
}

/// The bonus and the ratios as they show after `time` tics of counting.
fn shown(tally: &Tally, time: u32) -> (u32, [String; 3]) {
    let [seconds, ratios @ ..] = counters(tally);
    let full_marks = ratios.iter().filter(|ratio| ratio.goal == 100 && time >= ratio.end()).count();
    let bonus = seconds.at(time).unwrap_or(0) * Tally::PER_SECOND
        + full_marks as u32 * Tally::PER_FULL_MARKS;
    (bonus, ratios.map(|ratio| format!("{}%", ratio.at(time).map_or_default(|n| n.to_string()))))
}

fn clock(seconds: u16) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// What a floor without a rating is called.
fn heading(world: &World) -> &'static [&'static str] {
    match (world.family(), world.level().0) {
        (Family::Spear, 4) => &["Trans", "Grosse", "defeated!"],
        (Family::Spear, 9) => &["Barnacle", "Wilhelm", "defeated!"],
        (Family::Spear, 15) => &["Ubermutant", "defeated!"],
        (Family::Spear, 17) => &["Death", "Knight", "defeated!"],
        (Family::Spear, 18) => &["Secret tunnel", "area", "completed!"],
        (Family::Spear, 19) => &["Secret castle", "area", "completed!"],
        (Family::Wolfenstein, level) if level % 10 == 9 => &["Secret floor", "completed!"],
        _ => &["Floor", "completed!"],
    }
}

pub(super) fn paint(
    tally: &Tally,
    time: u32,
    breath: u8,
    world: &World,
    canvas: &mut Canvas,
    theme: &Theme,
) {
    theme.picture(canvas, 0, 16, Pic::HeroBreathing.nth(breath));
    let mut write = |at, align, text: &str| block_text(canvas, theme, at, align, text);
    if !tally.is_rated {
        let x = if heading(world)[0].len() > 12 { 104 } else { 112 };
        (32..)
            .step_by(16)
            .zip(heading(world))
            .for_each(|(y, line)| write((x, y), Align::Left, line));
        return write((80, 128), Align::Left, &format!("{} bonus!", tally.bonus()));
    }
    let (bonus, ratios) = shown(tally, time);
    write((112, 16), Align::Left, &format!("Floor {}", world.floor_number()));
    write((112, 32), Align::Left, "completed");
    write((112, 56), Align::Left, "Bonus");
    write((if bonus < 100_000 { 288 } else { 304 }, 56), Align::Right, &bonus.to_string());
    write((128, 80), Align::Left, &format!("Time {}", clock(tally.seconds)));
    if let Some(par) = tally.par {
        write((144, 96), Align::Left, &format!("Par {}", clock(par)));
    }
    for (y, (name, ratio)) in (112..).step_by(16).zip(RATIOS.iter().zip(ratios)) {
        write((232, y), Align::Right, &format!("{name} ratio"));
        write((312, y), Align::Right, &ratio);
    }
}

pub(super) fn ratio_lines(ratios: [String; 3]) -> impl Iterator<Item = TextLine> {
    RATIOS
        .iter()
        .zip(ratios)
        .map(|(name, ratio)| TextLine::new(format!("{name} ratio"), ratio, false))
}

pub(super) fn text(tally: &Tally, time: u32, world: &World) -> TextPage {
    let (bonus, ratios) = shown(tally, time);
    let mut page = TextPage::plain(&heading(world).join(" "), [], "Enter goes on");
    if tally.is_rated {
        page.title = format!("Floor {} completed", world.floor_number());
        page.lines.push(TextLine::new("Time", clock(tally.seconds), false));
        page.lines.extend(tally.par.map(|par| TextLine::new("Par", clock(par), false)));
        page.lines.extend(ratio_lines(ratios));
    }
    let bonus = if tally.is_rated { bonus } else { tally.bonus() };
    page.lines.push(TextLine::new("Bonus", bonus.to_string(), false));
    page
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_ends_on_the_bonus_that_is_paid() {
        let tally = Tally {
            is_rated: true,
            seconds: 5,
            par: Some(90),
            percents: [100, 0, 37],
            by_secret_exit: false,
        };
        assert_eq!(shown(&tally, 0), (0, ["%", "%", "%"].map(String::from)));
        let end = counting_time(&tally).0;
        assert_eq!(shown(&tally, end), (tally.bonus(), ["100%", "0%", "37%"].map(String::from)));
        let cues =
            (0..=end).filter_map(|time| cue(&tally, time)).filter(|cue| *cue != Cue::TallyTick);
        assert!(cues.eq([Cue::TallyDone, Cue::TallyAll, Cue::TallyNone, Cue::TallyDone]));
    }
}
