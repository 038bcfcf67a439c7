//! A player for tests, which acts only through [`Crawl::step`].
#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::{BTreeMap, VecDeque};

use aardwolf_crawl::{Cell, Crawl, Dungeon, Event, Facing, Input, Item, Move, Pos};

pub const FORWARD: Input = Input::Move(Move::Forward);

pub struct Player {
    pub crawl: Crawl,
    /// Every input so far, and all that came of them.
    pub inputs: Vec<Input>,
    pub events: Vec<Event>,
}

pub fn pos(x: i16, y: i16) -> Pos {
    Pos { x, y }
}

/// The input that a letter stands for in a script.
pub fn input_of(letter: char) -> Input {
    match letter {
        'w' => FORWARD,
        's' => Input::Move(Move::Back),
        'a' => Input::Move(Move::StepLeft),
        'd' => Input::Move(Move::StepRight),
        'q' => Input::Move(Move::TurnLeft),
        'e' => Input::Move(Move::TurnRight),
        'u' => Input::Use,
        'x' => Input::Strike,
        't' => Input::Throw,
        'g' => Input::Drop,
        'r' => Input::Apply,
        '.' => Input::Wait,
        digit => Input::Choose(digit.to_digit(10).expect("a letter of the script") as usize),
    }
}

impl Player {
    pub fn new(dungeon: Dungeon) -> Self {
        Self { crawl: Crawl::new(dungeon), inputs: Vec::new(), events: Vec::new() }
    }

    pub fn typed(text: &str) -> Self {
        Self::new(Dungeon::from_text("test", text.as_bytes()).unwrap())
    }

    pub fn step(&mut self, input: Input) {
        assert!(self.inputs.len() < 100_000, "the player is stuck at {:?}", self.crawl.party());
        self.inputs.push(input);
        self.events.extend(self.crawl.step(input));
    }

    pub fn play(&mut self, script: &str) -> &mut Self {
        script
            .chars()
            .filter(|&letter| letter != ' ')
            .for_each(|letter| self.step(input_of(letter)));
        self
    }

    /// The level, column and row.
    pub fn at(&self) -> (u8, i16, i16) {
        let place = self.crawl.party().place;
        (place.level, place.pos.x, place.pos.y)
    }

    pub fn blocks(&self, x: i16, y: i16) -> bool {
        self.crawl.level().blocks(pos(x, y))
    }

    pub fn face(&mut self, way: Facing) -> &mut Self {
        self.play(["", "e", "ee", "q"][usize::from(way.turns_from(self.crawl.party().facing))])
    }

    pub fn choose(&mut self, item: Item) -> &mut Self {
        let slot = self.crawl.party().slot_of(item).unwrap_or_else(|| panic!("no {item:?}"));
        self.step(Input::Choose(slot));
        self
    }

    /// Strikes at whatever stands next to the party until nothing does. It never dodges.
    pub fn fight(&mut self) -> &mut Self {
        loop {
            let (party, level) = (self.crawl.party(), self.crawl.level());
            assert!(party.health > 0, "died at {:?}", party.place);
            let foe = Facing::ALL
                .into_iter()
                .find(|&way| level.creature(party.place.pos.step(way)).is_some());
            let Some(way) = foe else { return self };
            let cure =
                [Item::Ration, Item::Tonic].into_iter().find(|&item| party.slot_of(item).is_some());
            match cure.filter(|_| party.health < 40) {
                Some(cure) => self.choose(cure).play("r"),
                None => self.face(way).play("x"),
            };
        }
    }

    /// For each cell that can be reached on foot, the way from it toward `goal`. Doors count as
    /// open if they have a button, and pits, stairs and visible teleporters are kept clear of.
    pub fn ways_to(&self, goal: Pos) -> BTreeMap<Pos, Facing> {
        let level = self.crawl.level();
        let is_safe = |at: Pos| match level.cell(at) {
            _ if at == self.crawl.party().place.pos => true,
            Cell::Door(door) if door.button => {
                door.lock.is_none_or(|key| self.crawl.party().slot_of(key).is_some())
            }
            Cell::Pit(pit) => !pit.open || pit.imaginary,
            Cell::Teleporter(field) => !field.open || field.to.pos == at,
            Cell::Stairs(_) => false,
            _ => !level.blocks(at),
        };
        let (mut ways, mut queue) =
            (BTreeMap::from([(goal, Facing::North)]), VecDeque::from([goal]));
        while let Some(at) = queue.pop_front() {
            for (way, from) in Facing::ALL.map(|way| (way, at.step(way.reversed()))) {
                if is_safe(from) && !ways.contains_key(&from) {
                    ways.insert(from, way);
                    queue.push_back(from);
                }
            }
        }
        ways
    }

    /// Walks to a cell of this level, opening doors and fighting on the way, and steps into it.
    pub fn walk(&mut self, x: i16, y: i16) -> &mut Self {
        loop {
            let here = self.fight().crawl.party().place.pos;
            if here == pos(x, y) {
                return self;
            }
            let way = *self
                .ways_to(pos(x, y))
                .get(&here)
                .unwrap_or_else(|| panic!("no way from {here:?} to {x},{y}"));
            let next = here.step(way);
            self.face(way);
            if self.crawl.level().blocks(next) {
                self.play("u...");
            } else if self.crawl.level().creature(next).is_none()
                && self.play("w").at() != (self.at().0, here.x, here.y)
                && next == pos(x, y)
            {
                return self;
            }
        }
    }

    /// Walks to a cell, and works what is on one side of it.
    pub fn work(&mut self, x: i16, y: i16, way: Facing) -> &mut Self {
        self.walk(x, y).fight().face(way).play("u")
    }
}
