//! The hero's face at 24×32, where every pixel has to be placed.

use crate::{figures::pixels::Layer, sculpt::Cutout};

const WIDTH: i32 = 24;
const HEIGHT: i32 = 32;

#[rustfmt::skip]
const HEAD: Layer = Layer { top: 0, rows: &[
    " m         n",
    " nm      n m",
    "emmm     mnm",
    "hemmf    mmk",
    "hedehf  nmkm",
    "hedxehf mmkm",
    "hedxdehfmkmk",
    "fedxxdhhmkkk",
    "fhedxdhhhmkk",
    " fhddhhiihkk",
    " efhhhiiiihk",
    "  ehhhiiiihk",
    "  fhhhhiiiih",
    " efhhhhhhhii",
    " fhhhhhhhhii",
    " fhhhhhhhhhi",
    "efhhhhhhhhhi",
    "kkkfhhhhhfei",
    "fhhhhiihfemn",
    "hfkkhiifemnn",
    "kkfhiihemmng",
    "efhkhihmmk##",
    " ekfhhfmm###",
    "  efhhemmm##",
    "  deffemmmmk",
    "   deemmmmmk",
    "  Rxddmmmmmm",
    " RrRxxdmmmmm",
    " RrrRRxxkmmm",
    "eRRrrrRRxxxx",
    "hfxRRrrrrRRR",
    "kkhfxRRrrrrr",
]};

/// Brows and the whites of the eyes. Pupils go where there is a `W`.
#[rustfmt::skip]
mod eyes {
    use super::Layer;
    pub const KEEN: Layer = Layer { top: 12, rows: &[
        "    kkk     ",
        "    ekkkkk  ",
        "    kWWWWkk ",
        "    kWWWWWk ",
        "     kkkkk  ",
    ]};
    pub const FIERCE: Layer = Layer { top: 11, rows: &[
        "   kk       ",
        "    kkk    e",
        "    kkkkk e ",
        "    kWWWkkk ",
        "    kWWWWWk ",
        "     kkkkk  ",
    ]};
    pub const WEARY: Layer = Layer { top: 11, rows: &[
        "        kk  ",
        "     kkk    ",
        "    keeeee  ",
        "    kkkkkkk ",
        "    kWWWWWk ",
        "     ddddd  ",
    ]};
    pub const WIDE: Layer = Layer { top: 11, rows: &[
        "     kkkk   ",
        "    k    k  ",
        "     WWWW   ",
        "    kWWWWWk ",
        "    kWWWWWk ",
        "     kkkkk  ",
    ]};
    pub const CROSSED: Layer = Layer { top: 12, rows: &[
        "     k   k  ",
        "      k k   ",
        "       k    ",
        "      k k   ",
        "     k   k  ",
    ]};
    pub const ASLEEP: Layer = Layer { top: 12, rows: &[
        "     eeee   ",
        "            ",
        "    k     k ",
        "    kk   kk ",
        "     kkkkk  ",
    ]};
    pub const PATCH: Layer = Layer { top: 9, rows: &[
        "                 ##     ",
        "              ###       ",
        "           ###          ",
        "    #######             ",
        " ####nnm###             ",
        "    #nmmmm#             ",
        "    #mmmmm#             ",
        "    ##mmm##             ",
        "     #####              ",
    ]};
    pub const POISONED: Layer = Layer { top: 13, rows: &[
        "     GGGG   ",
        "     GG#GG  ",
        "     GGGGG  ",
    ]};
}

#[rustfmt::skip]
mod mouths {
    use super::Layer;
    pub const SMIRK: Layer = Layer { top: 24, rows: &[
        "      #          #      ",
        "       ##########       ",
        "        W      W        ",
    ]};
    pub const SET: Layer = Layer { top: 25, rows: &[
        "        ####",
        "       #W   ",
    ]};
    pub const SNARL: Layer = Layer { top: 24, rows: &[
        "      ######",
        "      #WW#w#",
        "      #Wxxxx",
        "      ##xWxR",
        "       #####",
    ]};
    pub const GRIN: Layer = Layer { top: 22, rows: &[
        "    #       ",
        "    ##      ",
        "    #W######",
        "     #WWWWWW",
        "      #wWwWw",
        "       #####",
    ]};
    pub const PANT: Layer = Layer { top: 24, rows: &[
        "        ####",
        "       #W#xx",
        "       #xxRt",
        "       mW#tt",
        "        mmtt",
    ]};
    pub const LOLL: Layer = Layer { top: 25, rows: &[
        "       ##########       ",
        "      #W#xxxRttW#       ",
        "       m####tRt#        ",
        "            tRt         ",
        "            ttt         ",
        "             t          ",
    ]};
}

/// Each band of health adds the next.
#[rustfmt::skip]
const WOUNDS: [Layer; 6] = [
    Layer { top: 17, rows: &[
        "                   r    ",
        "                  r     ",
        "                 R      ",
    ]},
    Layer { top: 3, rows: &[
        "__                      ",
        "__R                     ",
        "_Rr                     ",
        "  r                     ",
    ]},
    Layer { top: 8, rows: &[
        "               Rr       ",
        "              Rrr       ",
        "               r        ",
        "               r        ",
    ]},
    Layer { top: 13, rows: &[
        "   ppppppp              ",
        "   ppppppp              ",
        "   p                    ",
        "    pppppp              ",
        "     ppp                ",
    ]},
    Layer { top: 0, rows: &[
        "                     ___",
        "                    ____",
        "                   _____",
        "                  ______",
        "                    ff__",
        "                   fhhf_",
        "                   Rfhhe",
        "                    Remm",
        "     wWw             _mk",
        "    wWWWWWw           __",
        "  wWWrrWWw              ",
        "  wwWRw                 ",
    ]},
    Layer { top: 12, rows: &[
        "           r       r    ",
        "           r       rR   ",
        "                    r   ",
        "                    r   ",
        "                   Rr   ",
        "  r                     ",
        "  rR                    ",
        "   r R                  ",
        "   r                    ",
        "                        ",
        "                        ",
        "             r          ",
        "             r          ",
    ]},
];

/// Seven bands of health, best first, each glancing ahead, left and right.
pub fn living() -> Vec<Cutout> {
    let bands = [
        (&eyes::KEEN, &mouths::SMIRK),
        (&eyes::KEEN, &mouths::SET),
        (&eyes::FIERCE, &mouths::SET),
        (&eyes::FIERCE, &mouths::SNARL),
        (&eyes::KEEN, &mouths::SNARL),
        (&eyes::WEARY, &mouths::PANT),
        (&eyes::WEARY, &mouths::LOLL),
    ];
    let glances =
        |(wounds, (eyes, mouth))| [0, -1, 1].map(|glance| face(eyes, glance, mouth, wounds));
    bands.into_iter().enumerate().flat_map(glances).collect()
}

/// At no health.
pub fn dead() -> Cutout {
    face(&eyes::CROSSED, 0, &mouths::LOLL, 3).under(&WOUNDS[4].cutout(WIDTH), 0, 0)
}

/// On finding the rotary gun.
pub fn grin() -> Cutout {
    face(&eyes::FIERCE, 0, &mouths::GRIN, 0)
}

/// Killed by the doctor's syringe, and turned to verdigris.
pub fn mutated() -> Cutout {
    let face = face(&eyes::WIDE, 0, &mouths::SNARL, 0).under(&eyes::POISONED.cutout(WIDTH), 0, 0);
    // The palette's run of teals is about as long as its run of tans, and darkens with it.
    let green = |colour: u8| match colour {
        56 => 244,
        196..=219 => 242 + (colour - 196) / 2,
        _ => colour,
    };
    Cutout::from_fn(WIDTH, HEIGHT, |x, y| face.get(x, y).map(green))
}

/// The four difficulties, easiest first.
pub fn skills() -> Vec<Cutout> {
    vec![
        face(&eyes::ASLEEP, 0, &mouths::SMIRK, 0),
        face(&eyes::WIDE, 0, &mouths::SMIRK, 0),
        face(&eyes::KEEN, 0, &mouths::SET, 1),
        face(&eyes::FIERCE, 0, &mouths::SNARL, 2).under(&eyes::PATCH.cutout(WIDTH), 0, 0),
    ]
}

/// `glance` is -1 for the viewer's left and 1 for the right.
fn face(eyes: &Layer, glance: i32, mouth: &Layer, wounds: usize) -> Cutout {
    let whites = eyes.cutout(WIDTH);
    let pupils = [[5, 14], [7, 15], [8, 17]][(glance + 1) as usize];
    let looking = Cutout::from_fn(WIDTH, HEIGHT, |x, y| {
        let in_pupil = y >= 14 && pupils.iter().any(|left| (*left..left + 2).contains(&x));
        if in_pupil && eyes.letter(WIDTH, x, y) == b'W' { Some(0) } else { whites.get(x, y) }
    });
    let layers = [looking, mouth.cutout(WIDTH)]
        .into_iter()
        .chain(WOUNDS[..wounds].iter().map(|wound| wound.cutout(WIDTH)));
    layers.fold(HEAD.cutout(WIDTH), |face, layer| face.under(&layer, 0, 0))
}
