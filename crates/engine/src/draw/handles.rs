//! Where events can be taken hold of.

use super::Handle;
use super::panel_runs::Layer;
use super::window::Window;
use crate::ChartReport;
use crate::outcome::RecordPlace;
use crate::param::{List, Value};
use crate::series::nearest;

/// A handle for each record of a list that lies along this panel's x.
pub(super) fn handles(report: &ChartReport, window: &Window, layers: &[Layer]) -> Vec<Handle> {
    /// More cannot be told apart, and their rows in the controls serve better.
    const MOST: usize = 100;
    const SIZE: f64 = 26.0;
    let (mut handles, per_pixel) = (Vec::new(), window.x.span() / window.rect().width());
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
                let (rect, place) = (window.rect(), layer.outcome.record_place(param.name, item));
                let (mut at, mut size) = (window.pixel([x, layer.point(nearest(xs, x))[1]]), SIZE);
                let mut label = list.spell_record(record).replace('@', " at ");
                let mut row_pixels = None;
                match place {
                    RecordPlace::OnCurve => {}
                    RecordPlace::InRow(row) => {
                        label = format!("{label}, {}", layer.outcome.row_in_words(row));
                        let step = xs.get(1).map_or(0.0, |second| second - xs[0]);
                        row_pixels = Some([window.x.pixel(xs[row]), step / per_pixel]);
                    }
                    RecordPlace::Object([left, bottom, right, top]) => {
                        at = window.pixel([(left + right) / 2.0, (bottom + top) / 2.0]);
                        size = SIZE.max((right - left) / per_pixel);
                    }
                }
                // While the axes are frozen, the curve may leave them. Its handles must not.
                let [x, y] = [at[0], at[1].max(rect.top).min(rect.bottom)];
                if rect.grown(0.5).holds([x, y]) {
                    handles.push(Handle {
                        rect: [x - size / 2.0, y - size / 2.0, size, size],
                        label,
                        run: layer.run,
                        param: param.name.into(),
                        item,
                        cells: record.iter().map(Value::to_string).collect(),
                        per_pixel,
                        axis: window.x.pixels,
                        row_pixels,
                    });
                }
            }
        }
    }
    handles
}
