//! Reading and writing the user's files.

use tiquira_core::formats::{self, Budget, Dialect, Format, Layout, Notice, Output, TableHead, Tensor};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, list_to_js, to_js};
use crate::space::Space;

/// How much of a file `fileFormat` needs to see.
#[wasm_bindgen(js_name = headBytes)]
pub fn head_bytes() -> usize {
    formats::HEAD_BYTES
}

#[wasm_bindgen(js_name = fileFormat)]
pub fn file_format(head: &[u8]) -> Result<Ts<Format>> {
    Ok(to_js(&formats::detect(head)?.format))
}

#[wasm_bindgen(js_name = tableHead)]
pub fn table_head(text: &[u8], is_whole: bool, separators: &str) -> Option<Ts<TableHead>> {
    formats::read_head(text, is_whole, separators).as_ref().map(to_js)
}

#[wasm_bindgen(js_name = tableColumn)]
pub fn table_column(
    text: &[u8],
    dialect: Ts<Dialect>,
    column: usize,
    width: usize,
    skipped: &[usize],
) -> Result<Vec<String>> {
    Ok(formats::read_column(text, from_js(dialect)?, column, width, skipped)?)
}

#[wasm_bindgen(js_name = refuseForeign)]
pub fn refuse_foreign(head: &[u8]) -> Result<()> {
    Ok(formats::refuse_foreign(head)?)
}

#[wasm_bindgen]
pub struct VectorReader(formats::VectorReader);

#[wasm_bindgen]
impl VectorReader {
    /// `labels` has a word a line.
    #[wasm_bindgen(constructor)]
    pub fn new(
        budget: Ts<Budget>,
        layout: Option<Ts<Layout>>,
        labels: Option<String>,
        tensor: Option<Ts<Tensor>>,
    ) -> Result<Self> {
        let budget = from_js(budget)?;
        let labels = labels.map(|labels| labels.split('\n').map(String::from).collect());
        Ok(Self(match (labels, tensor) {
            (Some(labels), Some(tensor)) => {
                formats::VectorReader::with_tensor(budget, labels, from_js(tensor)?)?
            }
            (labels, _) => formats::VectorReader::new(budget, layout.map(from_js).transpose()?, labels),
        }))
    }

    /// Returns false once it has all the words that were asked for.
    pub fn push(&mut self, piece: &[u8]) -> Result<bool> {
        Ok(self.0.push(piece)?)
    }

    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    pub fn finish(self) -> Result<OpenedFile> {
        Ok(OpenedFile(self.0.finish()?))
    }
}

#[wasm_bindgen]
pub struct OpenedFile(formats::Opened);

#[wasm_bindgen]
impl OpenedFile {
    pub fn space(&self) -> Space {
        Space(self.0.space.clone())
    }

    #[wasm_bindgen(js_name = lastWord)]
    pub fn last_word(&self) -> String {
        self.0.space.words().word(self.0.space.len() - 1).into()
    }

    pub fn notices(&self) -> Vec<Ts<Notice>> {
        list_to_js(&self.0.notices)
    }
}

#[wasm_bindgen]
impl Space {
    /// The part of a file that holds the rows from `start` up to `end`.
    #[wasm_bindgen(js_name = writeRows)]
    pub fn write_rows(&self, format: Ts<Output>, start: usize, end: usize) -> Result<Vec<u8>> {
        Ok(formats::write_rows(&self.0, from_js(format)?, start..end))
    }
}
