//! Items, creatures and scenery.

use aardwolf_crawl::{Creature, Item, Lying, Ornament, Place, Quarter, Reach};

use super::{Aim, Scene};
use crate::pane::{
    art::ImageId,
    bake::Quad,
    piece::{Figure, Thing, image_or_grey},
};

/// How the items of a heap are spread, in hundredths of a cell: to the right, and ahead. No more
/// than these are shown.
const HEAP: [[i8; 2]; 5] = [[0, 4], [-7, 2], [6, 0], [-3, -2], [3, -4]];
/// The heights, in hundredths of a wall, of an alcove's shelf and of a thrown item.
const SHELF: i8 = 27;
const FLIGHT: i8 = 55;

impl Scene<'_> {
    fn add_figure(&mut self, depth: i8, lane: i8, figure: Figure, aim: Option<Aim>) {
        /// Small items are easier to hit with this much more round them, in pixels of the view.
        const SLACK: f32 = 4.0;
        if let Some(aim) = aim {
            let quad =
                Quad::new(figure.shape(depth, lane, self.art), &image_or_grey(self.art, None));
            self.view
                .targets
                .push((quad.bounds().map(|[from, to]| [from - SLACK, to + SLACK]), aim));
        }
        self.add(depth, lane, Thing::Figure(figure));
    }

    fn item(&self, item: Item, foot: [i8; 3]) -> Option<Figure> {
        let image = self.art.find(&format!("items/{}", item.name()))?;
        Some(Figure { image, foot, flipped: false })
    }

    /// Adds the top of a heap of items.
    fn add_heap(
        &mut self,
        depth: i8,
        lane: i8,
        items: &[Item],
        [x, y, z]: [i8; 3],
        aim: Option<Aim>,
    ) {
        let shown = &items[items.len().saturating_sub(HEAP.len())..];
        for (&item, [right, ahead]) in shown.iter().zip(HEAP) {
            let foot = if y == 0 { [x + right, y, z + ahead] } else { [x + right, y, z] };
            self.item(item, foot)
                .into_iter()
                .for_each(|figure| self.add_figure(depth, lane, figure, aim));
        }
    }

    pub(super) fn add_shelved(&mut self, depth: i8, lane: i8, items: &[Lying]) {
        let items: Vec<_> = items.iter().map(|lying| lying.item).collect();
        self.add_heap(depth, lane, &items, [0, SHELF, 0], None);
    }

    /// Adds what lies on, or flies over, the far or the near half of a cell.
    pub(super) fn add_quarters(&mut self, depth: i8, lane: i8, far: bool) {
        let place = Place { pos: self.pos_of(depth, lane), ..self.crawl.party().place };
        let lying = self.level.on_floor(place.pos).map_or(&[][..], |floor| &floor.items);
        for right in if lane > 0 { [true, false] } else { [false, true] } {
            let quarter = Quarter::new(self.facing, far, right);
            let (x, z) = (if right { 25 } else { -25 }, if far { 75 } else { 25 });
            let in_reach = lane == 0 && depth == i8::from(!far);
            let aim = in_reach.then_some(Aim::Item(Reach { next_cell: depth == 1, right }));
            let items: Vec<_> =
                lying.iter().filter(|l| l.quarter == quarter).map(|l| l.item).collect();
            self.add_heap(depth, lane, &items, [x, 0, z], aim);
            for missile in
                self.crawl.missiles().iter().filter(|m| (m.place, m.quarter) == (place, quarter))
            {
                if let Some(figure) = self.item(missile.item, [x, FLIGHT, z]) {
                    self.add_figure(depth, lane, Figure { flipped: far, ..figure }, None);
                }
            }
        }
    }

    /// Adds the scenery and the creature in the middle of a cell.
    pub(super) fn add_standing(&mut self, depth: i8, lane: i8) {
        let pos = self.pos_of(depth, lane);
        if let Some(Ornament::Prop { name, .. }) =
            self.level.on_floor(pos).and_then(|f| f.ornament.as_ref())
            && let Some(image) = self.art.find(&format!("props/{name}"))
        {
            self.add_figure(depth, lane, Figure { image, foot: [0, 0, 50], flipped: false }, None);
        }
        let Some(creature) = self.level.creature(pos) else { return };
        let turns = self.facing.turns_from(creature.facing);
        let Some(image) = self.pose(creature, turns) else { return };
        // A blow is a lunge, and a hit knocks it back. It sways from foot to foot.
        let z = 40 - 15 * i8::from(creature.striking) + 22 * i8::from(creature.flinching);
        let sways = turns.is_multiple_of(2) && creature.guise.is_none() && self.flicker() >= 2;
        let figure = Figure { image, foot: [0, 0, z], flipped: turns == 1 || sways };
        self.add_figure(depth, lane, figure, ((depth, lane) == (1, 0)).then_some(Aim::Creature));
    }

    /// `turns` is 0 from behind and 2 from the front. A side view faces right.
    fn pose(&self, creature: &Creature, turns: u8) -> Option<ImageId> {
        let (own, sprite_view) =
            [("back", 5), ("side", 7), ("front", 1), ("side", 7)][usize::from(turns)];
        let attacks = creature.striking && turns == 2;
        let names = match creature.guise {
            None => {
                let kind = creature.kind.name();
                [if attacks { "attack" } else { own }, "front"]
                    .map(|pose| format!("creatures/{kind}-{pose}"))
                    .to_vec()
            }
            Some(enemy) => {
                let views = ["stand", "walk1"].map(|pose| format!("{pose}-{sprite_view}"));
                let attack = ["attack-2", "attack"].into_iter().filter(|_| attacks);
                let poses = attack.chain(views.iter().map(String::as_str)).chain(["walk-1"]);
                poses.map(|pose| format!("sprites/{}/{pose}", <&str>::from(enemy))).collect()
            }
        };
        names.iter().find_map(|name| self.art.find(name))
    }
}
