//! The three guns. They are always in view and much enlarged, so every pixel is placed.

use self::Blast::*;
use crate::{
    PIXEL_HEIGHT,
    figures::{
        effects::{SMOKE, cloud, flash},
        pixels::Layer,
        sheet::floating,
    },
    sculpt::*,
};

/// What comes out of the muzzle.
#[derive(Clone, Copy)]
enum Blast {
    Nothing,
    /// By its radius.
    Fire(u8),
    Smoke,
}

/// The pistol at rest and in its four frames of attack.
pub fn pistol() -> [Cutout; 5] {
    let frames = [(39, Nothing), (38, Nothing), (38, Nothing), (37, Fire(12)), (35, Smoke)];
    frames.map(|(top, blast)| muzzle(top, blast).under(&PISTOL.cutout(28), 18, top))
}

/// The repeater at rest and in its four frames of attack.
pub fn repeater() -> [Cutout; 5] {
    let frames = [(38, Nothing), (37, Nothing), (37, Nothing), (39, Fire(14)), (38, Smoke)];
    frames.map(|(top, blast)| {
        muzzle(top, blast)
            .under(&PAN.cutout(12), 38, top)
            .under(&REPEATER.cutout(20), 22, top)
            .under(&LEFT_ARM.cutout(20), 8, top + 9)
    })
}

/// The rotary gun at rest and in its four frames of attack.
pub fn rotary_gun() -> [Cutout; 5] {
    let still = ROTARY_GUN.cutout(32);
    let turned = still.under(&TURNED_BARRELS.cutout(32), 0, 0);
    let left_arm = LEFT_ARM.cutout(20);
    let right_arm = Cutout::from_fn(20, 20, |x, y| left_arm.get(19 - x, y));
    let frames = [
        (38, &still, Nothing),
        (37, &turned, Nothing),
        (38, &still, Fire(14)),
        (40, &turned, Fire(18)),
        (38, &still, Smoke),
    ];
    frames.map(|(top, gun, blast)| {
        let gun = muzzle(top, blast).under(gun, 16, top);
        gun.under(&left_arm, 1, top + 14).under(&right_arm, 43, top + 14)
    })
}

/// A sprite with only the blast of a gun whose first row is `top`.
fn muzzle(top: i32, blast: Blast) -> Cutout {
    let model = match blast {
        Nothing => Model::new(),
        Fire(radius) => flash(radius),
        Smoke => cloud(SMOKE, 3.4, 2.8, 4).at(0, 4, 0),
    };
    floating(model.at(0, (33 - top) as f32 * PIXEL_HEIGHT, 0))
}

/// The revolver and the paw that holds it.
#[rustfmt::skip]
const PISTOL: Layer = Layer { top: 0, rows: &[
    "             ##             ",
    "            #wn#            ",
    "          ###gm###          ",
    "          #yY##ob#          ",
    "          #nswgnm#          ",
    "          #nswgnm#          ",
    "          #nswgnm#          ",
    "          #nswgnm#          ",
    "      #####swWgnm#####      ",
    "     #yYBY#swWgnm#oBob#     ",
    "     #yYBY#swWgnm#oBob#     ",
    "     #yYBY#s####m#oBob#     ",
    "     #oyby##wWsg##bBbB#     ",
    "     #######swgn#######     ",
    "     #gwssg##sn##gnnnm#     ",
    "     #nsggnn#gn#nnnmmk#     ",
    "    #####ngn#nm#nmk####     ",
    "   #hiih#mnnn##nmk#ihf#     ",
    "  #Whhffe#kmmmmkk#hiihhf#   ",
    "  #w#eed#########hiihhkke#  ",
    "   #####iiihhhhhiihhkkkhf#  ",
    "  #Whh#Wihhhhhhhhhkkkhhhfe# ",
    "  #wfe#wfffhhhhhhhhhhhhkkd# ",
    "   #####deefffhhhhhhkkkkfe# ",
    "   #Wffe###eeffhhkkkkhhffd# ",
    "    #eedddd#deeffffhhhffe#  ",
    "     ####xRRrrrrrrrrrrRRx#  ",
    "        #xRrrrrrrrrrRRRRx#  ",
    "        #effhhhhhhhhhffed#  ",
]};

/// The left half of the repeater.
#[rustfmt::skip]
const REPEATER: Layer = Layer { top: 0, rows: &[
    "         #",
    "        #w",
    "      ###g",
    "      #yYy",
    "      #gws",
    "      #kwk",
    "      #gws",
    "     #gswW",
    "     #gkwk",
    "     #gswW",
    "     #gkwk",
    "    #ngswW",
    "    #oyYYy",
    "   #Bboooo",
    "   #bo####",
    "   #oy#gsw",
    "  #boy#s##",
    "  #boy#s##",
    "  #byY#ngg",
    "  #byYy###",
    " #BoyYyyoy",
    " #BoyYy#nw",
    " #BoyYy#nw",
    " #BoyYy#nw",
    "#BboyYy#nw",
    "#BboyYy#nw",
    "#BboyYy#nw",
    "#BboyYy#nw",
]};

/// The repeater's cartridges.
#[rustfmt::skip]
const PAN: Layer = Layer { top: 13, rows: &[
    "   ######   ",
    " ##nsggnm## ",
    "#nYyn#yonmk#",
    "#gyo#Yo#obk#",
    "#n##n##m##k#",
    "#Yyo#rR#yob#",
    "#oob#Rx#bbB#",
    "#m##m##k##k#",
    "#nyo#yo#obk#",
    " #ob#ob#bB# ",
    "  ##kkkk##  ",
    "    ####    ",
]};

/// The left half of the rotary gun.
#[rustfmt::skip]
const ROTARY_GUN: Layer = Layer { top: 0, rows: &[
    "          ######",
    "         #oyYYYy",
    "         #Bboooo",
    "         #gws#sW",
    "         #gws#sW",
    "        #ngws#sW",
    "        #gws#gwW",
    "       #boyYYYyy",
    "       #BBbooooo",
    "       #ngws#gwW",
    "       #gwsg#gwW",
    "      #ngws#gswW",
    "      #gwsg#gswW",
    "    ############",
    "   #boyYYYyyy###",
    "   #Bbooyyoo#oyY",
    "  #xxRRRRRR#oy##",
    "  #xRrrtrR#oy#mG",
    " #xRrrtrrR#o#mnG",
    " #xRrrtrrR#o#mmW",
    " #RrrtrrrRR#bo##",
    "#xRrrtrrrrRx#Bbb",
    "#xRrrtrrrrrRx###",
    "#oyYYYyyyyyyyyyy",
    "#Bbooooooooooooo",
    "#xRrrtrrrrrrrrrr",
    "#xRrrtrrrrrrrrrr",
    "#xRrrtrrrrrrrrrr",
]};

/// The rotary gun's barrels, half a step on.
#[rustfmt::skip]
const TURNED_BARRELS: Layer = Layer { top: 3, rows: &[
    "          n#wWs#",
    "          n#wWs#",
    "         ng#wWs#",
    "         n#swWs#",
    "                ",
    "                ",
    "        ng#swWs#",
    "        ng#swWs#",
    "       ng#gswWs#",
    "       ng#gswWs#",
]};

/// A paw that reaches in from the left.
#[rustfmt::skip]
const LEFT_ARM: Layer = Layer { top: 0, rows: &[
    "              ####  ",
    "             #hiih# ",
    "            #hiiihW#",
    "            #kkhf###",
    "           #hiiihhW#",
    "          #hkkkhff##",
    "         ##hiiihhhW#",
    "        #rR#hhhffe# ",
    "       ##rrR#ffed#  ",
    "      #hh#rrR#ed#   ",
    "     #kiih#RRx##    ",
    "    #hkkkhf#xx#     ",
    "   #hiihkkke##      ",
    "  #kkihhhfkk#       ",
    " #hhkkkhffe#        ",
    "#hiihhkkke#         ",
    "#iihhhffkk#         ",
    "#kkhhhfed#          ",
    "#hkkkffed#          ",
]};
