//! The keys of an object's record.

use super::LevelError;
use super::pairs::{self, Pair, Pairs};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Fields<'a> {
    pub x: f64,
    pub y: f64,
    pub flipped_x: bool,
    pub flipped_y: bool,
    /// Clockwise.
    pub rotation_deg: f64,
    scale: f64,
    scale_x: f64,
    scale_y: f64,
    pub skewed: bool,
    pub no_touch: bool,
    pub passable: bool,
    pub reusable: bool,
    pub reverses: bool,
    pub free_mode: bool,
    pub exit_height: f64,
    pub target_group: u16,
    pub fires_on_touch: bool,
    pub fires_when_spawned: bool,
    /// Numbers joined by `.`. Old levels have two more keys, for one group each.
    groups: [&'a [u8]; 3],
}

/// All that is needed of decoration. The game writes these two first.
pub(super) fn id_and_x(mut pairs: Pairs) -> Result<(u32, f64), LevelError> {
    let (mut id, mut x) = (None, None);
    while id.is_none() || x.is_none() {
        let Some(pair) = pairs.next_pair()? else { break };
        match pair.key {
            b"1" if id.is_none() => id = Some(pair.number()? as u32),
            b"2" if x.is_none() => x = Some(pair.number()?),
            _ => {}
        }
    }
    Ok((id.unwrap_or(0), x.unwrap_or(0.0)))
}

impl<'a> Fields<'a> {
    pub fn read(mut pairs: Pairs<'a>) -> Result<Self, LevelError> {
        let mut fields = Fields::default();
        while let Some(pair) = pairs.next_pair()? {
            if !fields.set(&pair)? {
                fields.set_groups(&pair);
            }
        }
        Ok(fields)
    }

    /// Returns whether the key is one of these.
    pub fn set(&mut self, pair: &Pair) -> Result<bool, LevelError> {
        match pair.key {
            b"2" => self.x = pair.number()?,
            b"3" => self.y = pair.number()?,
            b"4" => self.flipped_x = pair.is_on()?,
            b"5" => self.flipped_y = pair.is_on()?,
            b"6" => self.rotation_deg = pair.number()?,
            b"11" => self.fires_on_touch = pair.is_on()?,
            b"32" => self.scale = pair.number()?,
            b"51" => self.target_group = pair.number()? as u16,
            b"54" => self.exit_height = pair.number()?,
            b"62" => self.fires_when_spawned = pair.is_on()?,
            b"99" => self.reusable = pair.is_on()?,
            b"111" => self.free_mode = pair.is_on()?,
            b"117" => self.reverses = pair.is_on()?,
            b"121" => self.no_touch = pair.is_on()?,
            b"128" => self.scale_x = pair.number()?,
            b"129" => self.scale_y = pair.number()?,
            b"131" | b"132" => self.skewed |= pair.is_on()?,
            b"134" => self.passable = pair.is_on()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn set_groups(&mut self, pair: &Pair<'a>) {
        match pair.key {
            b"57" => self.groups[0] = pair.value,
            b"33" => self.groups[1] = pair.value,
            b"26" => self.groups[2] = pair.value,
            _ => {}
        }
    }

    pub fn for_each_group(&self, visit: &mut dyn FnMut(u16)) {
        for list in self.groups.iter().filter(|list| !list.is_empty()) {
            let groups = list.split(|&byte| byte == b'.').filter_map(pairs::number);
            groups.filter(|&group| group >= 1.0).for_each(|group| visit(group as u16));
        }
    }

    /// Along its own x and y. We assume that a scale for one axis replaces the one for both,
    /// and that 0 means none.
    pub fn scales(&self) -> (f64, f64) {
        let both = if self.scale == 0.0 { 1.0 } else { self.scale };
        let or_both = |scale: f64| if scale == 0.0 { both } else { scale };
        (or_both(self.scale_x), or_both(self.scale_y))
    }

    pub fn largest_scale(&self) -> f64 {
        let (x, y) = self.scales();
        x.abs().max(y.abs())
    }
}
