//! Before a layout gave an island a label, its history went under the name of its region.

use std::collections::BTreeMap;

use super::{HistoryQuery, HistoryReply, Series, Subject};
use crate::{Layout, is_same_name, name_key};

impl HistoryQuery {
    /// The same question about its island's region, if that is another name for the island.
    pub fn about_region(&self, layout: &Layout) -> Option<Self> {
        let Subject::Island(label) = &self.subject else { return None };
        let slot = layout.find(label)?;
        let region = layout.islands()[slot].region.clone()?;
        let is_alias = !is_same_name(label, &region) && layout.find(&region) == Some(slot);
        is_alias.then(|| Self { subject: Subject::Island(region), ..self.clone() })
    }
}

impl HistoryReply {
    /// Joins the series that are about one island, under its label.
    pub fn under_labels(self, layout: &Layout) -> Self {
        let mut joined = BTreeMap::<String, Series>::new();
        for mut series in self.series {
            if let Some(slot) = layout.find(&series.island) {
                series.island.clone_from(&layout.islands()[slot].name);
            }
            let key = name_key(&series.island);
            series.rows.extend(joined.remove(&key).into_iter().flat_map(|earlier| earlier.rows));
            series.rows.sort_by_key(|row| row.span.from);
            joined.insert(key, series);
        }
        Self { series: joined.into_values().collect() }
    }
}
