//! What happens when things meet, and how one blast leads to the next.

use glyphtube::Point;

use super::field::{distance, in_sight};
use super::mine::{CHAIN_FUSE, Kind, Mine, PROXIMITY_FUSE};
use super::raiders::{Boss, Minelayer};
use super::ship::WRECK_TICKS;
use super::{Event, Game};

/// A chain drops a pick-up at every so many links.
const LINKS_PER_PICKUP: u32 = 12;

impl Game {
    pub(super) fn collide(&mut self) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain(|shot| !self.strike(shot.cell()));
        self.shots = shots;

        if self.wreck.is_none()
            && let Some(mine) = mine_at(&mut self.mines, self.ship.at)
        {
            mine.light(0);
            self.hit_ship();
        }
    }

    /// Lands a shot on whatever is in its cell, and says whether anything was.
    fn strike(&mut self, cell: Point) -> bool {
        if let Some(mine) = mine_at(&mut self.mines, cell) {
            if mine.plates == 0 {
                mine.light(0);
            } else {
                mine.plates -= 1;
                self.events.push(Event::Dented(cell));
            }
        } else if self.minelayer.is_some_and(|minelayer| minelayer.hull.contains(cell)) {
            self.minelayer = None;
            self.score.add(Minelayer::POINTS);
            self.drop_pickup(cell);
            self.events.push(Event::MinelayerDown(cell));
        } else if self.boss.is_some_and(|boss| boss.hull.contains(cell)) {
            self.events.push(Event::Dented(cell));
            self.hurt_boss(1);
        } else {
            return false;
        }
        true
    }

    pub(super) fn burn_fuses(&mut self) {
        for mine in &mut self.mines {
            if let Some(ticks) = &mut mine.fuse {
                *ticks = ticks.saturating_sub(1);
            } else if mine.kind == Kind::Proximity
                && self.wreck.is_none()
                && mine.reaches(self.ship.at)
            {
                mine.light(PROXIMITY_FUSE);
                self.events.push(Event::MineArmed);
            }
        }
        while let Some(due) = self.mines.iter().position(|mine| mine.fuse == Some(0)) {
            let mine = self.mines.swap_remove(due);
            self.detonate(mine);
        }
    }

    fn detonate(&mut self, mine: Mine) {
        let Mine { at, kind, fall, .. } = mine;
        self.score.add_link(mine.points);
        let chain = self.score.chain;
        self.events.push(Event::Blast { at, kind, multiplier: chain.multiplier(), fall });
        if chain.links.is_multiple_of(LINKS_PER_PICKUP) {
            self.drop_pickup(at);
        }

        for neighbour in &mut self.mines {
            if mine.reaches(neighbour.at) {
                neighbour.light(CHAIN_FUSE);
            }
        }
        if self.boss.is_some_and(|boss| mine.reaches(boss.nearest(at))) {
            self.hurt_boss(Boss::BLAST_DAMAGE);
        }
        match kind {
            Kind::Splitter => {
                self.mines.extend([-1, 1].map(|slant| Mine::shard(at, slant, mine.fall.period)));
            }
            Kind::Proximity if mine.reaches(self.ship.at) => self.hit_ship(),
            _ => {}
        }
    }

    /// Sets off all the mines in sight, in a ripple from `centre` quick enough to be one chain.
    pub(super) fn light_every_mine(&mut self, centre: Point) {
        for mine in self.mines.iter_mut().filter(|mine| in_sight(mine.at)) {
            mine.light(distance(centre, mine.at).unsigned_abs() / 2);
        }
    }

    fn hurt_boss(&mut self, damage: u32) {
        let Some(boss) = &mut self.boss else { return };
        boss.health = boss.health.saturating_sub(damage);
        if boss.health == 0 {
            let (at, bounty) = (boss.hatch(), boss.bounty);
            self.boss = None;
            self.score.add(bounty);
            self.light_every_mine(at);
            self.drop_pickup(at);
            self.events.push(Event::BossDown { at, bounty });
        }
    }

    fn hit_ship(&mut self) {
        if self.wreck.is_none() && self.ship.shield == 0 {
            self.ships -= 1;
            self.wreck = Some(WRECK_TICKS);
            self.events.push(Event::ShipLost(self.ship.at));
        }
    }
}

fn mine_at(mines: &mut [Mine], cell: Point) -> Option<&mut Mine> {
    mines.iter_mut().find(|mine| mine.at == cell)
}
