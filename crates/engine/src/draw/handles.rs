//! Where events can be taken hold of.

use super::Handle;
use super::panel_runs::Layer;
use super::window::Window;
use crate::ChartReport;
use crate::param::{List, Value};
use crate::series::nearest;

/// A handle on the curve for each record of a list that lies along this panel's x.
pub(super) fn handles(report: &ChartReport, window: &Window, layers: &[Layer]) -> Vec<Handle> {
    /// More cannot be told apart, and their rows in the controls serve better.
    const MOST: usize = 100;
    const SIZE: f64 = 26.0;
    let mut handles = Vec::new();
    for layer in layers {
        let (xs, values) =
            (layer.outcome.numbers(&layer.plot.x), report.runs[layer.run].values.all());
        let is_first = layer
            .outcome
            .panels
            .iter()
            .filter_map(|it| it.as_plot())
            .find(|it| it.x == layer.plot.x);
        for (param, value) in report.link.chart.params().zip(values) {
            let along = |list: &&List| {
                list.along == Some(&layer.plot.x) && report.link.options.sweep.is_none()
            };
            let Some(list) = param
                .as_list()
                .filter(along)
                .filter(|_| is_first.is_some_and(|it| it.y == layer.plot.y))
            else {
                continue;
            };
            for (item, record) in value.records().iter().enumerate().take(MOST) {
                let x = record.last().and_then(Value::number).unwrap_or_default();
                let at = window.pixel([x, layer.point(nearest(xs, x))[1]]);
                if window.rect().grown(0.5).holds(at) {
                    handles.push(Handle {
                        rect: [at[0] - SIZE / 2.0, at[1] - SIZE / 2.0, SIZE, SIZE],
                        label: list.spell_record(record).replace('@', " at "),
                        run: layer.run,
                        param: param.name.into(),
                        item,
                        cells: record.iter().map(Value::to_string).collect(),
                        per_pixel: window.x.span() / window.rect().width(),
                    });
                }
            }
        }
    }
    handles
}
