//! The ground: directions, walls, and how tanks and shells get past them.

use glyphtube::Point;

pub const WIDTH: i32 = 24;
pub const HEIGHT: i32 = 22;

/// The map of an arena.
struct Plan {
    name: &'static str,
    /// `#` is steel and `%` is brick. The bottom half is the same, turned through half a circle,
    /// so neither side has the better ground.
    top_half: [&'static str; HEIGHT as usize / 2],
}

const PLANS: [Plan; 5] = [
    Plan {
        name: "THE YARD",
        top_half: [
            "########################",
            "#                      #",
            "#                      #",
            "#          ##          #",
            "#   ###    ##    %%%   #",
            "#     #    ##    %%%   #",
            "#     #                #",
            "#                      #",
            "#                      #",
            "#       %%    %%   ##  #",
            "#       %%    %%       #",
        ],
    },
    Plan {
        name: "PILLARS",
        top_half: [
            "########################",
            "#                      #",
            "#                      #",
            "#    ##    %%    ##    #",
            "#    ##    %%    ##    #",
            "#                      #",
            "#                      #",
            "#       ##    ##       #",
            "#       ##    ##       #",
            "#                      #",
            "#  %%      ##      %%  #",
        ],
    },
    Plan {
        name: "BRICKWORKS",
        top_half: [
            "########################",
            "#      %%              #",
            "#      %%              #",
            "#      %%   %%%%%%%%   #",
            "#    ##%%   %%%%%%%%   #",
            "#    #            %%   #",
            "#                 %%   #",
            "#                      #",
            "#%%%%%   %%%%%%        #",
            "#%%%%%   %%%%%%   #    #",
            "#        %%##%%   #    #",
        ],
    },
    Plan {
        name: "THE KEEP",
        top_half: [
            "########################",
            "#                    ###",
            "#                     ##",
            "#                      #",
            "#                      #",
            "#    #####%%%%#####    #",
            "#    #            #    #",
            "#    #            #    #",
            "#    %                 #",
            "#    %                 #",
            "#          ##          #",
        ],
    },
    Plan {
        name: "ALLEYS",
        top_half: [
            "########################",
            "#      #               #",
            "#      #               #",
            "#      %    ####%%##   #",
            "#      %           #   #",
            "#   ####           #   #",
            "#          #           #",
            "#          #           #",
            "####%%#    #####   %%%%#",
            "#                      #",
            "#      ##      ##      #",
        ],
    },
];

/// One of eight directions, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading(i32);

impl Heading {
    pub const NORTH: Self = Self(0);
    pub const EAST: Self = Self(2);
    pub const WEST: Self = Self(6);
    const OFFSETS: [(i32, i32); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    /// Clockwise, by so many eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        Self((self.0 + eighths).rem_euclid(8))
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// One cell in this direction.
    pub fn offset(self) -> Point {
        Self::OFFSETS[self.index()].into()
    }

    pub fn step(self, from: Point) -> Point {
        from + self.offset()
    }
}

/// Where a tank or a shell is, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub at: Point,
    pub heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open,
    Brick,
    Steel,
}

#[derive(Clone)]
pub struct Arena {
    pub name: &'static str,
    tiles: Vec<Tile>,
}

impl Arena {
    pub const COUNT: usize = PLANS.len();
    pub const STARTS: [Pose; 2] = [
        Pose { at: Point::new(2, 2), heading: Heading::EAST },
        Pose { at: Point::new(WIDTH - 3, HEIGHT - 3), heading: Heading::WEST },
    ];

    /// The numbers go round: after the last arena comes the first.
    pub fn new(number: usize) -> Self {
        let Plan { name, top_half } = PLANS[number % Self::COUNT];
        let top = top_half.iter().flat_map(|row| row.chars()).map(|ch| match ch {
            '#' => Tile::Steel,
            '%' => Tile::Brick,
            _ => Tile::Open,
        });
        Self { name, tiles: top.clone().chain(top.rev()).collect() }
    }

    /// Every arena is walled in with steel, so nothing gets to a cell that has no index.
    pub fn index(at: Point) -> usize {
        (at.y * WIDTH + at.x) as usize
    }

    pub fn tile(&self, at: Point) -> Tile {
        self.tiles[Self::index(at)]
    }

    /// The cells in a straight line, from the pose's own up to the first wall.
    pub fn open_ground(&self, from: Pose) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(from.at), move |&at| Some(from.heading.step(at)))
            .take_while(|&at| self.tile(at) == Tile::Open)
    }

    /// Returns whether there was a brick to break.
    pub fn break_brick(&mut self, at: Point) -> bool {
        let is_brick = self.tile(at) == Tile::Brick;
        if is_brick {
            self.tiles[Self::index(at)] = Tile::Open;
        }
        is_brick
    }

    /// Where a tank gets to in one move. If it meets a wall at a slant, it scrapes along.
    pub fn drive(&self, from: Pose) -> Option<Point> {
        self.advance(from, |tile| tile == Tile::Open).map(|pose| pose.at)
    }

    /// Where a shell gets to in one move, which may be into a brick. If it meets steel at a
    /// slant, it glances off.
    pub fn fly(&self, from: Pose) -> Option<Pose> {
        self.advance(from, |tile| tile != Tile::Steel)
    }

    fn advance(&self, Pose { at, heading }: Pose, passable: fn(Tile) -> bool) -> Option<Pose> {
        let is_clear = |eighths| passable(self.tile(heading.turned(eighths).step(at)));
        let straight_on = Pose { at: heading.step(at), heading };
        let glance =
            |side| Pose { at: heading.turned(side).step(at), heading: heading.turned(2 * side) };
        if !heading.is_diagonal() {
            return is_clear(0).then_some(straight_on);
        }
        // These are the cells ahead to the left, straight ahead, and ahead to the right.
        match [-1, 0, 1].map(is_clear) {
            [true, true, _] | [_, true, true] => Some(straight_on),
            [true, false, false] => Some(glance(-1)),
            [false, false, true] => Some(glance(1)),
            // A corner, or the crack between two walls that touch at their corners.
            _ => None,
        }
    }
}
