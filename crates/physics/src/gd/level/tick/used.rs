//! Remembers the pads, orbs, portals and breakable blocks that are spent.
//!
//! The player only goes forward, so those that it has passed are forgotten, and the state stays
//! small whatever the level's size.

use super::Tick;
use crate::gd::level::object::ObjectIndex;

/// Half the largest player, and room for a stair to pull it back.
const OUT_OF_REACH: f64 = 20.0;

pub type Used = FewObjects<32>;

/// A short list that needs no allocation. Its spare places are 0, so that equal lists compare equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FewObjects<const MOST: usize> {
    count: usize,
    objects: [ObjectIndex; MOST],
}

impl<const MOST: usize> Default for FewObjects<MOST> {
    fn default() -> Self {
        FewObjects { count: 0, objects: [0; MOST] }
    }
}

impl<const MOST: usize> FewObjects<MOST> {
    pub(super) fn as_slice(&self) -> &[ObjectIndex] {
        &self.objects[..self.count]
    }

    pub(super) fn has(&self, object: ObjectIndex) -> bool {
        self.as_slice().contains(&object)
    }

    /// Returns whether there was room.
    pub fn add(&mut self, object: ObjectIndex) -> bool {
        let Some(place) = self.objects.get_mut(self.count) else { return false };
        *place = object;
        self.count += 1;
        true
    }

    fn remove(&mut self, place: usize) {
        self.objects.copy_within(place + 1..self.count, place);
        self.count -= 1;
        self.objects[self.count] = 0;
    }
}

impl Tick<'_> {
    /// A reusable pad or portal works again once the player has left it.
    pub(super) fn forget_used_objects(&mut self) {
        let mut place = self.player.used.count;
        while place > 0 {
            place -= 1;
            let object = self.level.object(self.player.used.objects[place]);
            let is_passed = object.bounds.right < self.player.x() - OUT_OF_REACH;
            if is_passed || (object.reusable && !self.touches(object)) {
                self.player.used.remove(place);
            }
        }
    }
}
