use super::{Action, Event, Setup, Size, Speed, UNITS_PER_BLOCK};

/// A floor spike's hitbox in units, from gd-sim: 6 wide, from 9 to 21 up, in the middle of its cell.
const SPIKE_HALF_WIDTH: f64 = 3.0;
const SPIKE_BOTTOM: f64 = 9.0;
const SPIKE_TOP: f64 = 21.0;

impl Setup {
    /// The corners of the hitbox of a floor spike whose cell starts at `cell_blocks`:
    /// left, bottom, right and top, in blocks from the floor.
    pub fn spike_hitbox_blocks(cell_blocks: f64) -> [f64; 4] {
        let centre = (cell_blocks + 0.5) * UNITS_PER_BLOCK;
        [centre - SPIKE_HALF_WIDTH, SPIKE_BOTTOM, centre + SPIKE_HALF_WIDTH, SPIKE_TOP]
            .map(|units| units / UNITS_PER_BLOCK)
    }

    /// Whether the player at (x, y) touches the floor spike whose cell starts at `cell_blocks`.
    pub fn touches_spike(&self, x_blocks: f64, y_blocks: f64, cell_blocks: f64) -> bool {
        let half = self.hitbox_units() / 2.0;
        let centre_y = y_blocks * UNITS_PER_BLOCK + self.body_units() / 2.0;
        let apart = (x_blocks - cell_blocks - 0.5).abs() * UNITS_PER_BLOCK;
        apart <= half + SPIKE_HALF_WIDTH
            && centre_y - half <= SPIKE_TOP
            && centre_y + half >= SPIKE_BOTTOM
    }
}

/// The ticks on which a click clears a row of spikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClickWindow {
    /// The earliest.
    pub first_tick: u32,
    /// The latest.
    pub last_tick: u32,
    /// How many there are.
    pub ticks: u32,
}

/// A cube's height in blocks on each tick from its click, for as long as it is in the air.
pub fn jump_arc(speed: Speed, size: Size) -> Vec<f64> {
    let events = vec![Event { action: Action::Jump, x_blocks: 0.0 }];
    let cube = Setup { speed, size, events, ..Setup::default() };
    let flight = cube.engine().take_while(|state| state.tick == 0 || !state.touched_ground);
    flight.map(|state| state.y_blocks).collect()
}

/// When a cube can click to clear `spikes` floor spikes, one to a block, whose first cell starts
/// `distance_blocks` from the start. `None` if no click does.
pub fn click_window(
    speed: Speed,
    size: Size,
    distance_blocks: f64,
    spikes: u32,
) -> Option<ClickWindow> {
    // The arc is the same whenever it starts, so one flight serves every click.
    let (cube, arc) = (Setup { speed, size, ..Setup::default() }, jump_arc(speed, size));
    let hit = |tick: u32, y: f64| {
        let x = f64::from(tick) * speed.blocks_per_tick();
        (0..spikes).any(|spike| cube.touches_spike(x, y, distance_blocks + f64::from(spike)))
    };
    let tick_at = |x_blocks: f64| (x_blocks / speed.blocks_per_tick()) as u32;
    let near = tick_at(distance_blocks - 1.0)..tick_at(distance_blocks + f64::from(spikes) + 1.0);
    let clears = |click: &u32| {
        near.clone().all(|tick| {
            let y = tick.checked_sub(*click).and_then(|flown| arc.get(flown as usize));
            !hit(tick, y.copied().unwrap_or(0.0))
        })
    };
    let earliest = near.start.saturating_sub(arc.len() as u32);
    let clicks: Vec<u32> = (earliest..near.end).filter(clears).collect();
    let (&first_tick, &last_tick) = clicks.first().zip(clicks.last())?;
    Some(ClickWindow { first_tick, last_tick, ticks: clicks.len() as u32 })
}
