//! Sets of cells.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of cells, one bit each. The [`Grid`](super::Grid) that made it says which bit is which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(super) u128);

impl Bitboard {
    /// The set with no cell.
    pub const EMPTY: Self = Self(0);

    /// How many bits the largest board uses, rounded up to whole bytes.
    pub(crate) const BITS: usize = 112;

    /// Returns how many cells the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns `true` if the set holds no cell.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns `true` if the two sets share a cell.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Returns `true` if every cell of `other` is in this set.
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// Returns a set that holds only this set's first cell in reading order.
    pub(crate) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Returns the set that holds only the bit with this index.
    pub(crate) fn from_index(index: usize) -> Self {
        Self(1 << index)
    }

    /// Returns the indices of the set's bits, lowest first.
    pub(crate) fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(index)
        })
    }

    /// Returns the set's bits as bytes, lowest byte first.
    pub(crate) fn bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    /// Returns the set with every bit shifted `by` indices higher. The result may hold bits that
    /// are not cells.
    pub(crate) fn shifted_higher(self, by: usize) -> Self {
        Self(self.0 << by)
    }

    /// Returns the set with every bit shifted `by` indices lower. The result may hold bits that are
    /// not cells.
    pub(crate) fn shifted_lower(self, by: usize) -> Self {
        Self(self.0 >> by)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Bitboard> for Bitboard {
    /// Returns the union of the sets.
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}
