//! The starter vectors: BERT's input table, cut to whole words and reduced with our own SVD.

use std::io::{Read, Seek, SeekFrom};

use anyhow::{Context, Result, ensure};
use ndarray::{Array2, Axis};
use serde::Deserialize;
use tiquira_core::Space;
use tiquira_core::formats::stored::{self, Precision};
use tiquira_core::linalg::exact_svd;

use crate::download::PATIENCE;
use crate::download::remote_file::{self, ReadSeek};
use crate::files;

const MODEL: &str =
    "https://huggingface.co/google-bert/bert-base-uncased/resolve/86b5e0934494bd15c9632b12f734a8a67f723594";
const TABLE: &str = "bert.embeddings.word_embeddings.weight";
const DIMENSIONS: usize = 100;
/// Rounding to this step moves a cosine by about 0.001, and keeps tiquira.html small.
const STEP: f32 = 1.0 / 512.0;

/// A tensor's entry in the header of a safetensors file.
#[derive(Deserialize)]
struct Tensor {
    dtype: String,
    shape: (usize, usize),
    data_offsets: (u64, u64),
}

pub fn build() -> Result<Vec<u8>> {
    let mut vocabulary = String::new();
    open("vocab.txt")?.read_to_string(&mut vocabulary)?;
    let is_whole_word = |token: &str| token.len() >= 2 && token.bytes().all(|byte| byte.is_ascii_lowercase());
    let tokens = vocabulary.lines().map(String::from).enumerate();
    let (rows, words): (Vec<usize>, Vec<String>) = tokens.filter(|(_, token)| is_whole_word(token)).unzip();

    let mut table = input_table(open("model.safetensors")?)?.select(Axis(0), &rows);
    for mut row in table.rows_mut() {
        row /= row.dot(&row).sqrt();
    }
    table -= &table.mean_axis(Axis(0)).context("the vocabulary has no whole words")?;
    let reduced = exact_svd(table.view(), DIMENSIONS).coordinates.mapv(|value| (value / STEP).round() * STEP);
    Ok(stored::write(&Space::new(words, reduced)?, Precision::Half))
}

fn open(file: &str) -> Result<Box<dyn ReadSeek>> {
    let url = format!("{MODEL}/{file}");
    remote_file::open(&url, &files::scratch("starter").join(file), PATIENCE, || eprintln!("Reading {url}"))
        .with_context(|| format!("can't get {url}"))
}

/// Reads one tensor, 94 MB of the model's 440.
fn input_table(mut model: Box<dyn ReadSeek>) -> Result<Array2<f32>> {
    let mut length = [0; 8];
    model.read_exact(&mut length)?;
    let mut header: serde_json::Value =
        serde_json::from_reader(model.by_ref().take(u64::from_le_bytes(length)))?;
    let Tensor { dtype, shape, data_offsets: (start, end) } = serde_json::from_value(header[TABLE].take())?;
    ensure!(dtype == "F32", "{TABLE} holds {dtype}, not F32");

    model.seek(SeekFrom::Start(8 + u64::from_le_bytes(length) + start))?;
    let mut bytes = vec![0; (end - start) as usize];
    model.read_exact(&mut bytes)?;
    Ok(Array2::from_shape_vec(
        shape,
        bytes.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value)).collect(),
    )?)
}
