//! What `Console::random` can pick from.

use std::ops::{Bound, Range, RangeBounds, RangeInclusive};

use rand::RngExt;

pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// Games can't name this trait, so the implementations below are the only ones.
#[diagnostic::on_unimplemented(
    message = "`random` takes a range of `i32`, a range of `f32`, or a reference to a list"
)]
pub trait Random<T> {
    fn pick(self, generator: &mut Generator) -> T;
}

impl<R: RangeBounds<i32>> Random<i32> for R {
    fn pick(self, generator: &mut Generator) -> i32 {
        let low = match self.start_bound() {
            Bound::Included(&low) => low,
            Bound::Excluded(&low) => low.saturating_add(1),
            Bound::Unbounded => i32::MIN,
        };
        let high = match self.end_bound() {
            Bound::Included(&high) => high,
            Bound::Excluded(&high) => high.saturating_sub(1),
            Bound::Unbounded => i32::MAX,
        };
        generator.random_range(low..=high.max(low))
    }
}

impl Random<f32> for Range<f32> {
    fn pick(self, generator: &mut Generator) -> f32 {
        (self.start..=self.end.next_down()).pick(generator)
    }
}

impl Random<f32> for RangeInclusive<f32> {
    fn pick(self, generator: &mut Generator) -> f32 {
        let (low, high) = self.into_inner();
        let share: f64 = generator.random();
        if !(low < high && low.is_finite() && high.is_finite()) {
            return low;
        }
        // In doubles, the widest range doesn't overflow.
        (f64::from(low) + share * (f64::from(high) - f64::from(low))) as f32
    }
}

impl<'a, T> Random<Option<&'a T>> for &'a [T] {
    fn pick(self, generator: &mut Generator) -> Option<&'a T> {
        // A 64-bit index gives the same choice on every machine.
        let last = (self.len() as u64).checked_sub(1)?;
        self.get(generator.random_range(0..=last) as usize)
    }
}

impl<'a, T, const N: usize> Random<Option<&'a T>> for &'a [T; N] {
    fn pick(self, generator: &mut Generator) -> Option<&'a T> {
        self.as_slice().pick(generator)
    }
}

impl<'a, T> Random<Option<&'a T>> for &'a Vec<T> {
    fn pick(self, generator: &mut Generator) -> Option<&'a T> {
        self.as_slice().pick(generator)
    }
}
