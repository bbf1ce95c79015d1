//! Files that people pick by mistake, told by their first bytes so that the message can name them.

use serde::Serialize;

use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ForeignKind {
    #[error("a web page, not the data: download the file itself")]
    WebPage,
    #[error("a Git LFS pointer, not the data: download the file itself")]
    LfsPointer,
    #[error("a PDF: copy its text and paste it")]
    Pdf,
    #[error("a word processor's document: save it as .txt")]
    Document,
    #[error("a workbook (.xlsx): save it as CSV")]
    Workbook,
    #[error("an OpenDocument file: save it as .txt or CSV")]
    OpenDocument,
    #[error("an old Office file (.doc, .xls): save it as .txt or CSV")]
    OldOffice,
    #[error("an EPUB book: use its plain text edition")]
    Ebook,
    #[error("a fastText model (.bin): open the .vec file instead")]
    FastTextModel,
    #[error("a Python object (gensim, PyTorch): export it with save_word2vec_format")]
    PythonObject,
    #[error("an archive (tar, 7z, rar, bz2, xz, zst, or a zip inside another): unpack it first")]
    Archive,
    #[error("binary data, not text")]
    Binary,
}

use ForeignKind::*;

const SIGNATURES: [(&[u8], ForeignKind); 16] = [
    (b"<!doctype html", WebPage),
    (b"<html", WebPage),
    (b"<?xml", WebPage),
    (b"version https://git-lfs", LfsPointer),
    (b"%PDF-", Pdf),
    (b"{\\rtf", Document),
    (b"\xd0\xcf\x11\xe0", OldOffice),
    (b"\xba\x16\x4f\x2f", FastTextModel),
    (b"\x80\x02", PythonObject),
    (b"\x80\x03", PythonObject),
    (b"\x80\x04", PythonObject),
    (b"\x80\x05", PythonObject),
    (b"7z\xbc\xaf", Archive),
    (b"Rar!\x1a", Archive),
    (b"\xfd7zXZ", Archive),
    (b"\x28\xb5\x2f\xfd", Archive),
];

/// Refuses a file whose first bytes show it to be neither text nor vectors.
pub fn refuse_foreign(head: &[u8]) -> Result<()> {
    let start = without_mark(head).trim_ascii_start();
    let has = |at: usize, signature: &[u8]| {
        start.get(at..at + signature.len()).is_some_and(|bytes| bytes.eq_ignore_ascii_case(signature))
    };
    let is_tar_bzip_or_zip =
        has(257, b"ustar\0") || has(257, b"ustar  \0") || has(4, b"1AY&SY") || has(0, b"PK\x03\x04");
    let found = SIGNATURES.iter().find(|(signature, _)| has(0, signature)).map(|&(_, kind)| kind);
    match found.or(is_tar_bzip_or_zip.then_some(Archive)) {
        Some(found) => Err(Error::ForeignFile { found }),
        None => Ok(()),
    }
}

/// Drops UTF-8's byte-order mark.
pub fn without_mark(head: &[u8]) -> &[u8] {
    head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head)
}
