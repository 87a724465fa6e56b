//! Points, chains and extra ships.

/// A chain ends when this long passes with no blast. Any blast keeps it going, so a well-timed
/// shot joins one chain to the next.
pub const CHAIN_TICKS: u32 = 16;
pub const TOP_MULTIPLIER: u32 = 20;
/// The score that earns the first extra ship. Each later one takes longer.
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
        let is_ending = self.chain_ticks_left == 1;
        self.chain_ticks_left = self.chain_ticks_left.saturating_sub(1);
        if is_ending { Some(std::mem::take(&mut self.chain)) } else { None }
    }

    /// Counts one more extra ship as given, if the score has earned one, and says whether it has.
    pub fn claim_ship(&mut self) -> bool {
        let next = self.ships_earned + 1;
        // The ships come at 1, 3, 6, 10 and so on times the points for the first.
        let multiple = next * (next + 1) / 2;
        if self.points / EXTRA_SHIP_POINTS < multiple {
            return false;
        }
        self.ships_earned = next;
        true
    }
}
