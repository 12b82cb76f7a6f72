//! What the rows of a list's control do to a link.

use super::{Draft, Link};
use crate::number::without_float_error;
use crate::param::{FieldKind, List, Record, Value, Values};
use crate::{Error, Result};

/// A change to one record of a list.
pub struct ListEdit<'a> {
    /// What the draft checks as, without its mistakes.
    link: &'a Link,
    /// The list's place among the chart's parameters.
    index: usize,
    run: usize,
    item: Option<usize>,
    cells: &'a [&'a str],
}

impl Draft {
    /// `cells` replace the record at `item` or, with no item, are added. No cells remove that record
    /// or, with no item, add a fresh one. `link` is this draft without its mistakes.
    pub fn edit_list(
        &mut self,
        link: &Link,
        name: &str,
        run: usize,
        item: Option<usize>,
        cells: &[&str],
    ) -> Result<()> {
        let found =
            link.chart.index_of(name).and_then(|at| Some((at, link.chart.param(at).as_list()?)));
        let (index, list) = found.ok_or_else(|| Error::param(name, "is not a list."))?;
        let edit = ListEdit { link, index, run: run.min(link.runs.len() - 1), item, cells };
        (list.code.edit)(list, self, &edit)
    }
}

pub(crate) fn edit(list: &List, draft: &mut Draft, edit: &ListEdit) -> Result<()> {
    let ListEdit { link, index, run, cells, .. } = *edit;
    let (name, values) = (link.chart.param_name(index), link.values(run));
    let mut records = values.all()[index].records().to_vec();
    let item = edit.item.filter(|item| *item < records.len());
    let removed = item.map(|item| records.remove(item));
    if item.is_none() || !cells.is_empty() {
        let mut record = match (cells, list.fresh) {
            ([], Some(fresh)) => fresh(&values).map_err(Error::new)?,
            ([], None) => fresh_record(list, &values, &records),
            _ => list.parse_cells(cells).map_err(|why| {
                Error::new(format!("This {}'s{}", list.noun, why.trim_start_matches("whose")))
            })?,
        };
        if let Some(work_out) = list.automatic {
            record[list.fields.len() - 1] = work_out(&values, &record);
        }
        if let (Some(before), FieldKind::Name { follow, .. }) = (removed, list.fields[0].kind) {
            follow(draft, edit, [&before[0], &record[0]]);
        }
        records.insert(item.unwrap_or(records.len()), record);
    }
    let checked = list.check(records).map_err(|why| Error::param(name, &why).in_run(run))?;
    draft.set(name, run, Some(&list.spell(checked.records())));
    Ok(())
}

/// Takes the records of other lists that name a renamed one along, in each run that shares it.
pub(crate) fn follow_rename(draft: &mut Draft, edit: &ListEdit, [before, after]: [&Value; 2]) {
    let ListEdit { link, index: renamed, run: edited, .. } = *edit;
    let name = link.chart.param_name(renamed);
    for (index, param) in link.chart.params().enumerate() {
        let Some(list) = param.as_list() else { continue };
        let mut inherited = None;
        for (run, spec) in link.runs.iter().enumerate() {
            let Some(value) = &link.written(run)[index] else { continue };
            let shares = run == edited || (edited == 0 && spec.given[renamed].is_none());
            let records =
                list.renamed(value.records(), name, [before, if shares { after } else { before }]);
            let inherits = spec.given[index].is_none();
            let unless_set = inherited.as_deref().filter(|_| inherits).unwrap_or(value.records());
            if records != unless_set {
                draft.set(param.name, run, Some(&list.spell(&records)));
            }
            if run == 0 {
                inherited = Some(records);
            }
        }
    }
}

/// A sensible record to start from: a name that is still free, a position after the last one.
fn fresh_record(list: &List, values: &Values, records: &[Record]) -> Record {
    let mut record = Vec::new();
    for (index, field) in list.fields.iter().enumerate() {
        let free = |name: &str| !list.unique || records.iter().all(|it| it[0].text() != name);
        let last = records.last().and_then(|record| record[index].number());
        record.push(match &field.kind {
            _ if field.default == Some("") => Value::Empty,
            FieldKind::Choice(choices) => {
                let keys = choices.keys();
                Value::Word(keys.iter().find(|key| free(key)).unwrap_or(&keys[0]))
            }
            FieldKind::Name { offered, .. } => {
                let numbered = (1..).map(|number| format!("{}{number}", list.noun));
                let mut names = offered(values).into_iter().map(|(name, _)| name).chain(numbered);
                Value::Text(names.find(|name| free(name)).unwrap_or_default().into())
            }
            FieldKind::Number(number) => Value::Number(match last {
                Some(last) if list.along.is_some() && index + 1 == list.fields.len() => {
                    without_float_error(last + 2.0).min(number.typed[1])
                }
                _ => field
                    .default
                    .and_then(|text| crate::number::parse(text).ok())
                    .unwrap_or(number.min.max(0.0)),
            }),
            FieldKind::Flag => Value::Empty,
        });
    }
    record
}
