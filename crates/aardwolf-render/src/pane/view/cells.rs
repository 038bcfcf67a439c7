//! What each kind of cell shows.

use aardwolf_crawl::{Cell, Door, DoorStyle, Facing, Fixture, Item, Ornament, Pit, Teleporter};

use super::{Aim, Scene};
use crate::pane::{
    art::ImageId,
    perspective::Plane,
    piece::{DoorLook, Surface, Thing},
};

impl Scene<'_> {
    pub(super) fn add_cell(&mut self, depth: i8, lane: i8) {
        let cell = self.level.cell(self.pos_of(depth, lane));
        let is_next = (depth, lane) == (1, 0);
        if cell.wall().is_some() && (depth, lane) != (0, 0) {
            if lane != 0 {
                self.add_face(
                    depth,
                    lane,
                    Surface::Side,
                    self.facing.turned(if lane < 0 { 1 } else { 3 }),
                );
            }
            if depth > 0 {
                self.add_face(depth, lane, Surface::Front, self.facing.reversed());
            }
            if is_next {
                self.aim_at_section(1.0);
            }
            return;
        }
        self.add_ground(depth, lane, cell);
        self.add_quarters(depth, lane, true);
        match cell {
            Cell::Door(door) if door.north_south == self.facing.is_north_south() => {
                let look = self.door_look(door);
                if lane == 0 {
                    // Straight ahead the frame hides nothing of the leaves. Apart from it, their
                    // rows repeat, and only they are baked again as they move.
                    let frame = DoorLook { control: look.control, ..DoorLook::default() };
                    self.add(depth, lane, Thing::Door(frame));
                    self.add(depth, lane, Thing::Leaves(look));
                } else {
                    self.add(depth, lane, Thing::Door(look));
                }
                if is_next {
                    self.aim_at_section(1.44);
                }
            }
            Cell::Door(_) if (depth, lane) == (0, 0) => self.add(depth, lane, Thing::Jamb),
            _ => {}
        }
        if depth > 0 {
            self.add_standing(depth, lane);
            self.add_quarters(depth, lane, false);
        }
        if let Cell::Teleporter(Teleporter { open: true, visible: true, .. }) = cell {
            self.add(depth, lane, Thing::Haze(self.flicker()));
        }
    }

    /// Makes the next cell's cross-section at depth `z` something to point at.
    fn aim_at_section(&mut self, z: f32) {
        let plane = Plane::at(z);
        let bounds = [[-0.5, 0.5].map(|x| plane.column(x)), [plane.top, plane.bottom]];
        self.view.targets.push((bounds, Aim::Wall));
    }

    fn add_decal(&mut self, depth: i8, lane: i8, surface: Surface, image: Option<ImageId>) {
        if let Some(image) = image {
            self.add(depth, lane, Thing::Decal(surface, image));
        }
    }

    /// Adds what belongs to the floor and the ceiling.
    fn add_ground(&mut self, depth: i8, lane: i8, cell: Cell) {
        let (wall, fixture) = (self.wall_art(0), self.level.on_floor(self.pos_of(depth, lane)));
        match cell {
            Cell::Stairs(stairs) => {
                let turns = stairs.exit.reversed().turns_from(self.facing);
                self.add(depth, lane, Thing::Stairs { up: stairs.up, turns, wall });
            }
            Cell::Pit(Pit { open: true, hidden: false, .. }) => {
                self.add_shaft(depth, lane, Surface::Floor);
            }
            Cell::Pit(Pit { open: true, .. }) if depth < 3 => {
                self.add_decal(depth, lane, Surface::Floor, self.art.find("parts/hidden-pit"));
            }
            Cell::Exit => self.add(depth, lane, Thing::Daylight),
            _ => {}
        }
        let Some(fixture) = fixture else { return };
        self.add_decal(depth, lane, Surface::Floor, self.ornament("marks", fixture));
        let above = fixture.pit_above.map(|place| self.crawl.dungeon().cell(place));
        if let Some(Cell::Pit(Pit { open: true, .. })) = above {
            self.add_shaft(depth, lane, Surface::Ceiling);
        }
    }

    fn add_shaft(&mut self, depth: i8, lane: i8, surface: Surface) {
        let (above, wall) = (surface == Surface::Ceiling, self.wall_art(0));
        self.add(depth, lane, Thing::Shaft { above, wall });
        self.add_decal(depth, lane, surface, self.art.find("parts/pit-rim"));
    }

    fn add_face(&mut self, depth: i8, lane: i8, surface: Surface, face: Facing) {
        let Some(fixture) = self.level.on_wall(self.pos_of(depth, lane), face) else { return };
        if let Some(text) = fixture.text().filter(|_| fixture.ornament.is_none()) {
            self.add_decal(depth, lane, surface, self.art.find("parts/plaque"));
            self.add(depth, lane, Thing::Lettering(surface, text.to_uppercase()));
        }
        let sticks_out = surface == Surface::Side && fixture.ornament == Some(Ornament::Sconce);
        let mount = if sticks_out { Surface::Bracket } else { surface };
        self.add_decal(depth, lane, mount, self.ornament("ornaments", fixture));
        if (surface, &fixture.ornament) == (Surface::Front, &Some(Ornament::Alcove)) {
            self.add_shelved(depth, lane, &fixture.items);
        }
    }

    /// The picture of a fixture's ornament. One that is on has its own, if the art gives one.
    fn ornament(&self, folder: &str, fixture: &Fixture) -> Option<ImageId> {
        let (name, on) = match fixture.ornament.as_ref()? {
            Ornament::Lever => ("lever", fixture.thrown),
            Ornament::Button => ("button", fixture.thrown),
            Ornament::LooseBrick => ("loose-brick", fixture.thrown),
            Ornament::Lock(Item::Jewel) => ("socket", fixture.thrown),
            Ornament::Lock(_) => ("keyhole", fixture.thrown),
            Ornament::Alcove => ("alcove", false),
            Ornament::Sconce => ("sconce", !fixture.items.is_empty()),
            Ornament::Fountain => ("fountain", false),
            Ornament::Plate => ("plate", fixture.thrown),
            Ornament::Decor(name) => (name.as_str(), false),
            Ornament::Prop { .. } => return None,
        };
        let lit = on.then(|| self.art.find(&format!("{folder}/{name}-on"))).flatten();
        lit.or_else(|| self.art.find(&format!("{folder}/{name}")))
    }

    fn door_look(&self, door: Door) -> DoorLook {
        let panel = match door.style {
            DoorStyle::Wood if door.flimsy => "doors/flimsy",
            DoorStyle::Wood => "doors/wood",
            DoorStyle::Iron => "doors/iron",
            DoorStyle::Portcullis => "doors/portcullis",
            DoorStyle::Energy => "doors/energy",
            DoorStyle::Wolfenstein(lock) => &format!("walls/{}", <&str>::from(lock.face())),
        };
        let control = match door.lock {
            Some(key) => {
                let own = self.art.find(&format!("parts/{}-lock", key.name()));
                own.or_else(|| self.art.find("parts/iron-key-lock"))
            }
            None => self.art.find("parts/door-button").filter(|_| door.button),
        };
        let flickers = door.style == DoorStyle::Energy && door.shut > 0;
        let Door { shut, parts, smashed, .. } = door;
        DoorLook {
            panel: self.art.find(panel),
            control,
            shut,
            parts,
            smashed,
            flicker: flickers.then(|| self.flicker()),
        }
    }
}
