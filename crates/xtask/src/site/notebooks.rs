//! Writes the cells that crates/xtask/web/notebooks.ts makes as Jupyter notebooks.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use nbformat::v4::{self, CellId, CellMetadata, KernelSpec, Metadata};
use serde::Deserialize;

use super::bundle::script;
use super::wasm::generated;
use crate::files::{self, Files};

#[derive(Deserialize)]
struct Cell {
    kind: String,
    source: String,
    tags: Vec<String>,
}

/// The site's files. The page gets the same ones from www/generated, so that it can hand them out offline.
pub fn build() -> Result<Files> {
    let made = script("notebooks")?.output()?;
    ensure!(made.status.success(), "the notebooks can't be made: {}", String::from_utf8_lossy(&made.stderr));
    let cells: BTreeMap<String, Vec<Cell>> = serde_json::from_slice(&made.stdout)?;
    let notebooks: BTreeMap<_, _> =
        cells.into_iter().map(|(name, cells)| Ok((name, notebook(cells)?))).collect::<Result<_>>()?;
    files::write(&generated("notebooks.txt"), serde_json::to_string(&notebooks)?)?;
    Ok(notebooks.into_iter().map(|(name, text)| (format!("notebooks/{name}"), text.into())).collect())
}

fn notebook(cells: Vec<Cell>) -> Result<String> {
    let convert = |(at, cell): (usize, Cell)| {
        let id = CellId::new(&format!("cell-{at}")).map_err(|error| anyhow!(error))?;
        let metadata =
            CellMetadata { tags: Some(cell.tags).filter(|tags| !tags.is_empty()), ..Default::default() };
        let source = cell.source.split_inclusive('\n').map(String::from).collect();
        Ok(match cell.kind.as_str() {
            "markdown" => v4::Cell::Markdown { id, metadata, source, attachments: None },
            _ => v4::Cell::Code { id, metadata, source, execution_count: None, outputs: Vec::new() },
        })
    };
    let kernel = KernelSpec {
        display_name: "Python 3".into(),
        name: "python3".into(),
        language: Some("python".into()),
        additional: Default::default(),
    };
    let notebook = v4::Notebook {
        metadata: Metadata { kernelspec: Some(kernel), ..Default::default() },
        nbformat: 4,
        nbformat_minor: 5,
        cells: cells.into_iter().enumerate().map(convert).collect::<Result<_>>()?,
    };
    Ok(nbformat::serialize_notebook(&nbformat::Notebook::V4(notebook))?)
}
