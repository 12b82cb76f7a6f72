//! Geometry Dash's levels.

mod reference_runs;
