//! One word's row, from the windows that fill it to its order by PPMI.

use serde::Serialize;

use super::evidence::CountWindow;
use super::{CellTrace, Chain, Evidence};
use tiquira_core::Result;
use tiquira_core::linalg::descending;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RowTrace {
    pub word: String,
    pub windows: Vec<CountWindow>,
    /// The cells that are not zero, most counted first.
    pub cells: Vec<RowCell>,
    pub row_total: f64,
    pub row_evidence: Vec<Evidence>,
    pub total: f64,
    pub total_evidence: Vec<Evidence>,
    /// The places of `cells`, highest PPMI first.
    pub by_ppmi: Vec<usize>,
    /// The contexts that most others overtake: several when they tie, none when no context is overtaken.
    pub fallen: Vec<String>,
    /// One context is alone at the top by count, and alone at the bottom by PPMI.
    pub first_to_last: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RowCell {
    pub trace: CellTrace,
    /// For each count in this cell, the window that added it.
    pub filled_by: Vec<usize>,
    pub column_evidence: Vec<Evidence>,
    /// How many contexts have a lower count than this one, but a higher PPMI.
    pub overtaken_by: usize,
}

impl Chain {
    pub fn row(&self, word: &str) -> Result<RowTrace> {
        let word = self.index(word)?;
        let mut windows = Vec::new();
        let mut filled_by = vec![Vec::new(); self.size()];
        self.visit_windows(Some(word), |window, tokens| {
            window.contexts().for_each(|place| filled_by[tokens[place] as usize].push(windows.len()));
            windows.push(window);
        });

        let contexts = self.contexts(word);
        let (counts, ppmi) = (&self.counts.cooccurrences, &self.counts.ppmi);
        let overtakes = |a: usize, b: usize| {
            counts.get(word, a) < counts.get(word, b) && ppmi.get(word, a) > ppmi.get(word, b)
        };
        let row_cell = |&context: &usize| RowCell {
            trace: self.cell_at(word, context),
            filled_by: std::mem::take(&mut filled_by[context]),
            column_evidence: self.evidence(None, Some(context)),
            overtaken_by: contexts.iter().filter(|&&other| overtakes(other, context)).count(),
        };
        let cells: Vec<RowCell> = contexts.iter().map(row_cell).collect();

        let most = cells.iter().map(|cell| cell.overtaken_by).max().unwrap_or(0);
        let fallen = cells.iter().filter(|cell| most > 0 && cell.overtaken_by == most);
        Ok(RowTrace {
            word: self.spell(word),
            windows,
            row_total: self.counts.totals.rows[word],
            row_evidence: self.evidence(Some(word), None),
            total: self.counts.totals.all,
            total_evidence: self.evidence(None, None),
            by_ppmi: descending(&cells.iter().map(|cell| cell.trace.cell.ppmi).collect::<Vec<_>>()),
            fallen: fallen.map(|cell| cell.trace.context.clone()).collect(),
            first_to_last: most > 0 && most == cells.len() - 1,
            cells,
        })
    }
}
