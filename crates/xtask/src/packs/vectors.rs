//! Cuts a space into the parts that the page loads one by one, and answers the presets over all of it.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use serde::Serialize;
use tiquira_core::Space;
use tiquira_core::formats::read_vectors;
use tiquira_core::formats::stored::{self, Precision};
use tiquira_core::space::Neighbour;

use crate::download::Download;
use crate::files;

/// How many of the commonest words tiquira.html has room for, in each language.
const COMMONEST: usize = 50_000;
const COMMONEST_PORTUGUESE: usize = 6_000;

/// About 12 MB of GloVe.
const LATER_PARTS: usize = 120_000;
const NEIGHBOURS: usize = 10;
const ANSWERS: usize = 5;

pub struct Cut {
    /// Stored files, each with its number of words: the explorer's, the common ones, then the rest.
    pub parts: Vec<(Vec<u8>, usize)>,
    /// JSON.
    pub presets: Vec<u8>,
}

#[derive(Serialize)]
struct Presets<'a> {
    neighbours: BTreeMap<&'a str, Vec<Neighbour>>,
    analogies: Vec<Analogy<'a>>,
}

#[derive(Serialize)]
struct Analogy<'a> {
    a: &'a str,
    b: &'a str,
    c: &'a str,
    expected: &'a str,
    excluding: Vec<Neighbour>,
    including: Vec<Neighbour>,
}

/// Refuses any other vectors: the page would call them GloVe and quote the lesson's figures about them.
pub fn read_glove(bytes: &[u8], download: &Download) -> Result<Space> {
    let space = read_vectors(bytes)?;
    let space = space.restrict(space.words().iter().filter(|&word| word != "<unk>"));
    ensure!(
        download.is_published(bytes) || content_digest(&space) == download.content_sha256,
        "these {} words × {} numbers are not {}. To explore other vectors, open their file in the page",
        space.len(),
        space.dimensions(),
        download.member
    );
    Ok(space)
}

pub fn content_digest(space: &Space) -> String {
    let words = space.words().iter().flat_map(|word| word.bytes().chain([b'\n']));
    let mut bytes: Vec<u8> = words.collect();
    bytes.extend(space.vectors().iter().flat_map(|value| value.to_le_bytes()));
    files::sha256(bytes)
}

pub fn cut(space: &Space, language: &str, lab_words: &[String]) -> Result<Cut> {
    // The presets must agree with what the page computes from the rounded values.
    let space = stored::read(&stored::write(space, Precision::Half))?;
    let is_english = language == "en";
    let (ending, commonest) = if is_english { ("", COMMONEST) } else { ("-pt", COMMONEST_PORTUGUESE) };
    let list = |name| files::read_text(&files::asset(&format!("{name}{ending}.txt")));
    let (explorer, lesson, analogies) =
        (list("explorer-words")?, list("lesson-words")?, list("lesson-analogies")?);

    let explorer: Vec<&str> = listed(&explorer).filter(|word| space.index(word).is_some()).collect();
    let presets = presets(&space, &explorer, &analogies)?;
    let answers = presets.analogies.iter().flat_map(|analogy| [&analogy.excluding, &analogy.including]);
    let mentioned =
        presets.neighbours.values().chain(answers).flatten().map(|neighbour| neighbour.word.as_str());
    let needed: HashSet<&str> = (space.words().iter().take(commonest))
        .chain(explorer.iter().copied())
        .chain(listed(&lesson).chain(listed(&analogies)))
        .chain(mentioned)
        .chain(lab_words.iter().map(String::as_str))
        .collect();
    let (common, rest): (Vec<&str>, Vec<&str>) = space.words().iter().partition(|word| needed.contains(word));

    let store = |words: &[&str]| (stored::write(&space.restrict(words), Precision::Half), words.len());
    // The Portuguese lesson needs few words beyond the map's, and with them no slide waits for a download.
    let first = (listed(&lesson).filter(|word| !is_english && !explorer.contains(word))).collect::<Vec<_>>();
    let first = [explorer.clone(), first].concat();
    let parts =
        [&first, &common].map(Vec::as_slice).into_iter().chain(rest.chunks(LATER_PARTS)).map(store).collect();
    Ok(Cut { parts, presets: serde_json::to_vec(&presets)? })
}

/// The words of a list whose lines may start with a `group:` name.
pub fn listed(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| !word.ends_with(':'))
}

fn presets<'a>(space: &Space, explorer: &[&'a str], analogies: &'a str) -> Result<Presets<'a>> {
    let mut presets = Presets { neighbours: BTreeMap::new(), analogies: Vec::new() };
    for word in explorer {
        presets.neighbours.insert(word, space.neighbours(word, NEIGHBOURS)?);
    }
    for line in analogies.lines() {
        let known: Vec<&str> = listed(line).filter(|word| space.index(word).is_some()).collect();
        if let [a, b, c, expected] = known[..] {
            let answer = |exclude_inputs| space.analogy(a, b, c, exclude_inputs, ANSWERS);
            presets.analogies.push(Analogy {
                a,
                b,
                c,
                expected,
                excluding: answer(true)?,
                including: answer(false)?,
            });
        }
    }
    Ok(presets)
}
