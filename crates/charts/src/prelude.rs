//! What every chart's file starts with.

pub(crate) use crate::guide::{Background, Guide};
pub(crate) use tickplot_engine::chart::{FixedChart, Game};
pub(crate) use tickplot_engine::color::Color;
pub(crate) use tickplot_engine::number::{digits, fixed, signed, trimmed};
pub(crate) use tickplot_engine::outcome::{AnswerKind::*, *};
pub(crate) use tickplot_engine::param::*;
pub(crate) use tickplot_engine::series::{highest, lowest};
pub(crate) use tickplot_engine::wording::counted;
pub(crate) use tickplot_engine::{Error, MAX_ROWS, Result, menu};
