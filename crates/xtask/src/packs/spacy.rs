//! The word vectors inside a spaCy model: its wheel, or a folder that holds it at any depth.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ndarray::Array2;
use ndarray_npy::ReadNpyExt;
use tiquira_core::Space;
use tiquira_core::space::SpaceBuilder;
use walkdir::WalkDir;

use crate::download::Download;
use crate::files;

const VECTORS: &str = "vocab/vectors";
const ROWS: &str = "vocab/key2row";
const STRINGS: &str = "vocab/strings.json";

/// The model's vectors file, or else its wheel. Among several models, one that has the right name.
pub fn locate(folder: &Path, name: &str) -> Result<PathBuf> {
    let is_named = |path: &Path| path.to_string_lossy().contains(name);
    let is_wheel = |path: &Path| is_named(path) && path.extension().is_some_and(|ending| ending == "whl");
    (WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().flatten())
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .filter(|path| path.ends_with(VECTORS) || is_wheel(path))
        .min_by_key(|path| !is_named(path))
        .with_context(|| format!("{} holds neither {VECTORS} nor the wheel of {name}", folder.display()))
}

/// Refuses any other model: the course quotes figures about this one.
pub fn read(path: &Path, download: &Download) -> Result<Space> {
    let parts: BTreeMap<&str, Vec<u8>> = match path.ancestors().nth(2).filter(|_| path.ends_with(VECTORS)) {
        Some(model) => ([VECTORS, ROWS, STRINGS].into_iter())
            .map(|part| Ok((part, files::read(&model.join(part))?)))
            .collect::<Result<_>>()?,
        None => download.parts_of(&files::read(path)?)?,
    };
    ensure!(
        download.has_parts(&parts),
        "this is not the published {}. To explore other vectors, open their file in the page",
        download.file_name()
    );
    space_of(&parts[VECTORS], &parts[ROWS], &parts[STRINGS])
}

/// Only the first key of a row owns it: the others borrow a neighbour's vector, and would show cosines of 1.
/// Keeps the owners that are all letters, in lower case, where the commoner spelling wins.
fn space_of(vectors: &[u8], mut rows: &[u8], strings: &[u8]) -> Result<Space> {
    let vectors = Array2::<f32>::read_npy(vectors).context(VECTORS)?.as_standard_layout().into_owned();
    let strings: Vec<String> = serde_json::from_slice(strings).context(STRINGS)?;
    let by_key: HashMap<u64, &String> = strings.iter().map(|word| (key_of(word), word)).collect();

    let (mut owned, mut space) = (HashSet::new(), SpaceBuilder::new(vectors.ncols()));
    for _ in 0..rmp::decode::read_map_len(&mut rows).context(ROWS)? {
        let key: u64 = rmp::decode::read_int(&mut rows).context(ROWS)?;
        let row: usize = rmp::decode::read_int(&mut rows).context(ROWS)?;
        ensure!(row < vectors.nrows(), "{ROWS} names row {row}, of {}", vectors.nrows());
        let owner = owned.insert(row).then(|| by_key.get(&key)).flatten();
        if let Some(word) = owner.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic)) {
            space.push(&word.to_lowercase(), &vectors.row(row).to_vec())?;
        }
    }
    Ok(space.finish()?)
}

fn key_of(word: &str) -> u64 {
    murmur2::murmur64a(word.as_bytes(), 1)
}

#[cfg(test)]
mod tests {
    use ndarray::array;
    use ndarray_npy::WriteNpyExt;

    use super::*;
    use crate::download::DigestOf;

    fn small_model() -> [(&'static str, Vec<u8>); 3] {
        let keys = [("Rei", 0), ("monarca", 0), ("2027", 1), ("rei", 2), ("maçã", 3), ("pera", 3)];
        let (mut vectors, mut rows) = (Vec::new(), Vec::new());
        array![[1.0f32, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]].write_npy(&mut vectors).unwrap();
        rmp::encode::write_map_len(&mut rows, keys.len() as u32).unwrap();
        for (word, row) in keys {
            rmp::encode::write_uint(&mut rows, key_of(word)).unwrap();
            rmp::encode::write_uint(&mut rows, row).unwrap();
        }
        let strings = serde_json::to_vec(&keys.map(|(word, _)| word)).unwrap();
        [(VECTORS, vectors), (ROWS, rows), (STRINGS, strings)]
    }

    fn download() -> Download {
        Download {
            url: "http://127.0.0.1/pt_small-1.0.whl".into(),
            member: "pt_small".into(),
            digest_of: DigestOf::Parts,
            parts: small_model().map(|(name, bytes)| (name.into(), files::sha256(bytes))).into(),
            ..Download::default()
        }
    }

    fn wheel(parts: &[(&str, Vec<u8>)]) -> Vec<u8> {
        files::zip(parts.iter().map(|(name, bytes)| (format!("pt_small/pt_small-1.0/{name}"), bytes)))
    }

    fn read_from_folder(contents: Vec<(String, Vec<u8>)>) -> Result<Space> {
        let folder = tempfile::tempdir()?;
        for (path, bytes) in contents {
            files::write(&folder.path().join(path), bytes)?;
        }
        read(&locate(folder.path(), "pt_small")?, &download())
    }

    #[test]
    fn a_key_is_spacys() {
        assert_eq!(key_of("coffee"), 3_197_928_453_018_144_401);
    }

    #[test]
    fn keeps_the_owners_from_a_wheel_or_a_folder_among_other_models() {
        let unpacked = small_model().map(|(name, bytes)| (format!("lib/a/pt_small/v1/{name}"), bytes));
        let other = (format!("lib/a/en_other/{VECTORS}"), b"no".to_vec());
        let packed = ("downloads/pt_small-1.0.whl".into(), wheel(&small_model()));
        for contents in [[&unpacked[..], &[other]].concat(), vec![packed]] {
            let space = read_from_folder(contents).unwrap();
            assert_eq!(space.words().to_vec(), ["rei", "maçã"]);
            assert_eq!(space.vectors(), array![[1.0, 2.0], [7.0, 8.0]]);
        }
    }

    #[test]
    fn names_what_is_wrong() {
        let mut altered = small_model();
        altered[2].1.push(b' ');
        assert!(
            download().is_published(&wheel(&small_model())) && !download().is_published(&wheel(&altered))
        );
        for (name, bytes, cause) in [
            ("notes.txt", b"no".to_vec(), "holds neither vocab/vectors nor the wheel"),
            ("pt_small.whl", wheel(&altered), "not the published pt_small-1.0.whl"),
            ("pt_small.whl", wheel(&altered[..2]), "doesn't hold vocab/strings.json"),
            ("pt_small.whl", wheel(&altered)[..90].to_vec(), "cut off"),
            ("vocab/vectors", altered[0].1.clone(), "key2row"),
        ] {
            let message = format!("{:#}", read_from_folder(vec![(name.into(), bytes)]).err().unwrap());
            assert!(message.contains(cause), "{message}");
        }
    }
}
