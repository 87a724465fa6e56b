//! Points, chains and extra ships.

/// A chain ends when this long passes with no blast. Any blast keeps it going, so a well-timed
/// shot joins one chain to the next.
pub const CHAIN_TICKS: u32 = 16;
pub const TOP_MULTIPLIER: u32 = 20;
/// The first extra ship. Each gap after it is longer by as much again.
pub const EXTRA_SHIP_POINTS: u32 = 15_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub links: u32,
    pub points: u32,
}

impl Chain {
    pub fn multiplier(self) -> u32 {
        self.links.min(TOP_MULTIPLIER)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub points: u32,
    pub chain: Chain,
    pub longest_chain: u32,
    chain_ticks_left: u32,
    ships_earned: u32,
}

impl Score {
    pub fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }

    /// Scores a blast: the nth of a chain is worth n times its points.
    pub fn add_link(&mut self, points: u32) {
        self.chain.links += 1;
        let worth = points * self.chain.multiplier();
        self.chain.points += worth;
        self.add(worth);
        self.longest_chain = self.longest_chain.max(self.chain.links);
        self.chain_ticks_left = CHAIN_TICKS;
    }

    /// Lets one tick pass, and returns the chain if it has just ended.
    pub fn tick(&mut self) -> Option<Chain> {
        self.chain_ticks_left = self.chain_ticks_left.checked_sub(1)?;
        (self.chain_ticks_left == 0).then(|| std::mem::take(&mut self.chain))
    }

    /// True once for each extra ship that the score has earned.
    pub fn claim_ship(&mut self) -> bool {
        let next = self.ships_earned + 1;
        let earned = self.points / EXTRA_SHIP_POINTS >= next * (next + 1) / 2;
        self.ships_earned += u32::from(earned);
        earned
    }
}
