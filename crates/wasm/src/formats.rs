//! Reading and writing the user's files.

use tiquira_core::formats::{self, Budget, Notice, Output, Role, Tensor};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, list_to_js, to_js};
use crate::space::Space;

/// How much of a file `fileRole` needs to see.
#[wasm_bindgen(js_name = headBytes)]
pub fn head_bytes() -> usize {
    formats::HEAD_BYTES
}

#[wasm_bindgen(js_name = fileRole)]
pub fn file_role(head: &[u8]) -> Result<Ts<Role>> {
    Ok(to_js(&formats::role(head)?))
}

#[wasm_bindgen(js_name = refuseForeign)]
pub fn refuse_foreign(head: &[u8]) -> Result<()> {
    Ok(formats::refuse_foreign(head)?)
}

#[wasm_bindgen]
pub struct VectorReader(formats::VectorReader);

#[wasm_bindgen]
impl VectorReader {
    #[wasm_bindgen(constructor)]
    pub fn new(budget: Ts<Budget>, labels: Option<String>, tensor: Option<Ts<Tensor>>) -> Result<Self> {
        let budget = from_js(budget)?;
        Ok(Self(match (labels, tensor) {
            (Some(labels), Some(tensor)) => {
                formats::VectorReader::with_tensor(budget, &labels, from_js(tensor)?)?
            }
            (Some(labels), None) => formats::VectorReader::with_labels(budget, &labels),
            (None, _) => formats::VectorReader::new(budget),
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
