//! Turns the manifest's sources into the files that the page fetches.

pub mod manifest;
pub mod sources;
mod spacy;
#[cfg(test)]
mod tests;
mod text8;
mod vectors;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tiquira_core::Space;
use tiquira_core::formats::stored;
use tiquira_core::text::{Corpus, Vocabulary};
use tiquira_core::train::{Method, Settings};

use self::manifest::{About, Entry, Kind, Manifest, Source};
pub use self::sources::Sources;
use crate::cache;
use crate::download::{DigestOf, Download};
use crate::files::{self, Files, SiteFile};

/// A pack as the page sees it.
#[derive(Serialize, Deserialize, Clone)]
pub struct Pack {
    #[serde(flatten)]
    pub about: About,
    /// Of the whole pack, even where a site carries fewer parts. For questions, how many there are.
    words: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    dimensions: Option<usize>,
    parts: Vec<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    presets: Option<Part>,
}

#[derive(Serialize, Deserialize, Clone)]
struct Part {
    #[serde(flatten)]
    file: SiteFile,
    words: usize,
}

impl Pack {
    pub fn paths(&self) -> Vec<&str> {
        self.parts.iter().chain(&self.presets).map(|part| part.file.path.as_str()).collect()
    }

    /// The few kilobytes that the explorer opens with.
    pub fn explorer_files(&self) -> Vec<&SiteFile> {
        let Some(presets) = &self.presets else { return Vec::new() };
        vec![&self.parts[0].file, &presets.file]
    }

    /// What tiquira.html has room for: the common words of vectors, and the first part of a text.
    pub fn abridged(mut self) -> Self {
        self.parts.truncate(if self.about.kind == Kind::Vectors { 2 } else { 1 });
        self
    }
}

/// The packs that `sources` allow, and their files by path.
pub fn build(sources: &Sources) -> Result<(Vec<Pack>, Files)> {
    let mut inputs = vec![std::env::current_exe()?];
    inputs.extend(files::root().join("assets").read_dir()?.flatten().map(|entry| entry.path()));
    inputs.retain(|input| input.is_file());
    inputs.sort();
    let given = sources::DOWNLOADED.map(|pack| sources.get(pack).map(cache::stamp).transpose());
    let given: Vec<_> = given.into_iter().collect::<Result<_>>()?;
    let assets: String = inputs.iter().map(|input| cache::stamp(input)).collect::<Result<_>>()?;
    let key = format!("{assets}{given:?}");

    let folder = cache::folder("packs", &key, |folder| {
        eprintln!("Packing the data");
        files::write(&folder.join("packs.json"), serde_json::to_vec(&write_all(sources, folder)?)?)
    })?;
    let packs: Vec<Pack> = serde_json::from_slice(&files::read(&folder.join("packs.json"))?)?;
    let read = |path: &str| Ok((path.to_owned(), files::read(&folder.join(path))?));
    let contents = packs.iter().flat_map(Pack::paths).map(read).collect::<Result<_>>()?;
    Ok((packs, contents))
}

fn write_all(sources: &Sources, folder: &Path) -> Result<Vec<Pack>> {
    let manifest = Manifest::read()?;
    let mut packer = Packer { folder, lab_words: HashMap::new() };
    // Texts go first: the cut of the vectors depends on their vocabularies.
    let (vectors, texts): (Vec<_>, Vec<_>) =
        manifest.entries.iter().partition(|entry| entry.about.kind == Kind::Vectors);
    let mut packs = Vec::new();
    for entry in texts.into_iter().chain(vectors) {
        packs.extend(packer.pack(entry, sources)?);
    }
    packs.sort_by_key(|pack| pack.about.kind);
    Ok(packs)
}

struct Packer<'a> {
    folder: &'a Path,
    /// The vocabularies that the lab gets by default from the English corpora, and its Portuguese questions'.
    lab_words: HashMap<String, Vec<String>>,
}

impl Packer<'_> {
    fn pack(&mut self, Entry { about, source }: &Entry, sources: &Sources) -> Result<Option<Pack>> {
        let pack = match (source, sources.get(&about.name)) {
            (Source::Download(_), None) => return Ok(None),
            (Source::Download(download), Some(path)) => self
                .downloaded(about, download, path)
                .with_context(|| format!("--{} {}", about.name, path.display()))?,
            (Source::Embedded(embedded), _) => match about.kind {
                Kind::Vectors => self.vectors(about, &stored::read(&embedded.read()?)?)?,
                _ => {
                    self.text(about, &String::from_utf8(embedded.read()?)?, &files::read(&embedded.path())?)?
                }
            },
        };
        Ok(Some(pack))
    }

    fn downloaded(&mut self, about: &About, download: &Download, path: &Path) -> Result<Pack> {
        if matches!(download.digest_of, DigestOf::Parts) {
            return self.vectors(about, &spacy::read(path, download)?);
        }
        let bytes = sources::read(path, &download.member)?;
        match about.kind {
            Kind::Vectors => self.vectors(about, &vectors::read_glove(&bytes, download)?),
            _ => self.long_line(about, &text8::parts(&bytes, &download.content_sha256)?),
        }
    }

    fn vectors(&self, about: &About, space: &Space) -> Result<Pack> {
        let cut = vectors::cut(space, &about.language, &self.lab_words[&about.language])?;
        let parts = self.compressed_parts(about, &cut.parts)?;
        let presets =
            self.part(&format!("{}-presets", about.name), &files::gzip(&cut.presets), parts[0].words)?;
        let dimensions = Some(space.dimensions());
        Ok(Pack { about: about.clone(), words: space.len(), dimensions, parts, presets: Some(presets) })
    }

    fn long_line(&mut self, about: &About, parts: &[(&str, usize)]) -> Result<Pack> {
        self.read_corpus(about, parts[0].0)?;
        Ok(text_pack(about, self.compressed_parts(about, parts)?))
    }

    fn text(&mut self, about: &About, text: &str, gzipped: &[u8]) -> Result<Pack> {
        if about.kind == Kind::Questions && about.language == "pt" {
            self.note(about, text.split_whitespace());
        }
        let words = match about.kind {
            Kind::Questions => text.lines().filter(|line| !line.starts_with(':')).count(),
            _ => self.read_corpus(about, text)?,
        };
        Ok(text_pack(about, vec![self.part(&about.name, gzipped, words)?]))
    }

    fn note<'w>(&mut self, about: &About, words: impl Iterator<Item = &'w str>) {
        self.lab_words.entry(about.language.clone()).or_default().extend(words.map(String::from));
    }

    /// Notes the corpus's vocabulary, and returns how many words it has.
    fn read_corpus(&mut self, about: &About, text: &str) -> Result<usize> {
        let corpus = Corpus::from_text(text)?;
        if about.language == "en" {
            let min_count = Settings::new(Method::PpmiSvd).min_count;
            self.note(about, Vocabulary::new(&corpus, min_count).words().iter());
        }
        Ok(corpus.tokens().len())
    }

    fn compressed_parts(
        &self,
        about: &About,
        parts: &[(impl AsRef<[u8]> + Sync, usize)],
    ) -> Result<Vec<Part>> {
        std::thread::scope(|scope| {
            let mut jobs = Vec::new();
            for (number, (bytes, words)) in parts.iter().enumerate() {
                let name = format!("{}-{number}", about.name);
                jobs.push(scope.spawn(move || self.part(&name, &files::gzip(bytes.as_ref()), *words)));
            }
            jobs.into_iter().map(|job| job.join().expect("compressing doesn't panic")).collect()
        })
    }

    /// Not named `.gz`, which some hosts would serve with a Content-Encoding of their own.
    fn part(&self, name: &str, gzipped: &[u8], words: usize) -> Result<Part> {
        let file = SiteFile::named_by_content(&format!("packs/{name}"), "bin", gzipped);
        files::write(&self.folder.join(&file.path), gzipped)?;
        Ok(Part { file, words })
    }
}

fn text_pack(about: &About, parts: Vec<Part>) -> Pack {
    let words = parts.iter().map(|part| part.words).sum();
    Pack { about: about.clone(), words, dimensions: None, parts, presets: None }
}
