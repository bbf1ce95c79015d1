//! Finds the packs that aren't embedded: given with a flag, cached or downloaded.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::manifest::Manifest;
use super::spacy;
use crate::download::{DigestOf, PATIENCE};
use crate::files;

/// The files behind the packs that aren't embedded. The default is none.
#[derive(Default)]
pub struct Sources {
    pub glove: Option<PathBuf>,
    pub text8: Option<PathBuf>,
    pub portuguese: Option<PathBuf>,
}

pub const DOWNLOADED: [&str; 3] = ["glove", "text8", "portuguese"];

impl Sources {
    /// Adds what is cached, or can be downloaded, to what was given.
    pub fn gather(given: &Self, may_download: bool) -> Result<Self> {
        // A mistyped path should fail before any download starts.
        let [glove, text8, portuguese] =
            DOWNLOADED.map(|pack| given.get(pack).map(|path| locate(pack, path)).transpose());
        let (glove, text8, portuguese) = (glove?, text8?, portuguese?);
        let [glove, text8, portuguese] = std::thread::scope(|scope| {
            [("glove", glove), ("text8", text8), ("portuguese", portuguese)]
                .map(|(pack, path)| scope.spawn(move || obtain(pack, path.as_deref(), may_download)))
                .map(|job| job.join().expect("a download doesn't panic"))
        });
        let sources = Self { glove: glove?, text8: text8?, portuguese: portuguese? };
        // A download that failed has said so itself.
        if sources.portuguese.is_none() && !may_download {
            eprintln!(
                "No Portuguese vectors, so the course uses English words; add them with --portuguese PATH"
            );
        }
        Ok(sources)
    }

    /// The course's right answers depend on its packs, so a published site must not lose one by accident.
    pub fn require_all(&self) -> Result<()> {
        for pack in DOWNLOADED {
            ensure!(
                self.get(pack).is_some(),
                "--require-packs: {pack} is missing. Try again, or give --{pack} PATH"
            );
        }
        Ok(())
    }

    pub fn get(&self, pack: &str) -> Option<&Path> {
        match pack {
            "glove" => self.glove.as_deref(),
            "text8" => self.text8.as_deref(),
            "portuguese" => self.portuguese.as_deref(),
            _ => None,
        }
    }
}

/// A source that can't be reached is reported and left out: the embedded packs still make a course.
pub fn obtain(pack: &str, given: Option<&Path>, may_download: bool) -> Result<Option<PathBuf>> {
    if let Some(path) = given {
        return locate(pack, path).map(Some);
    }
    let manifest = Manifest::read()?;
    let download = manifest.download(pack)?;
    let cache = std::env::var_os("TIQUIRA_DOWNLOADS")
        .map_or_else(|| Ok(files::scratch("downloads")), std::path::absolute)?;
    if !may_download {
        return Ok(download.cached(&cache));
    }
    Ok(download.fetch(&cache, &format!("--{pack}"), PATIENCE).inspect_err(|line| eprintln!("{line}")).ok())
}

/// The file itself, or the one in a folder that goes by the pack's usual names.
fn locate(pack: &str, path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let metadata = fs::metadata(&path).with_context(|| format!("--{pack}: can't read {}", path.display()))?;
    if !metadata.is_dir() {
        return Ok(path);
    }
    let manifest = Manifest::read()?;
    let download = manifest.download(pack)?;
    if matches!(download.digest_of, DigestOf::Parts) {
        return spacy::locate(&path, &download.member).with_context(|| format!("--{pack}"));
    }
    let (member, archive) = (&download.member, download.file_name());
    let endings = ["", ".txt", ".gz", ".txt.gz", ".zip"];
    let names = endings.iter().map(|ending| format!("{member}{ending}")).chain([archive.to_owned()]);
    names
        .map(|name| path.join(name))
        .find(|file| file.is_file())
        .with_context(|| format!("--{pack}: {} holds neither {member} nor {archive}", path.display()))
}

/// The bytes of a plain or gzipped file, or of a zip's `member` (or its only file).
pub fn read(path: &Path, member: &str) -> Result<Vec<u8>> {
    let mut file = fs::File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(2).read_to_end(&mut bytes)?;
    if bytes == b"PK" {
        return unzip(ZipArchive::new(file).context("the zip archive is damaged or cut off")?, member);
    }
    file.read_to_end(&mut bytes)?;
    if bytes.starts_with(&[0x1f, 0x8b]) {
        files::gunzip(&bytes).context("the gzip file is damaged or cut off")
    } else {
        Ok(bytes)
    }
}

fn unzip(mut archive: ZipArchive<fs::File>, member: &str) -> Result<Vec<u8>> {
    let mut names = archive.file_names().map(|name| name.map(String::from)).collect::<Result<Vec<_>, _>>()?;
    names.retain(|name| !name.ends_with('/') && !name.starts_with("__MACOSX/"));
    if names.len() > 1 {
        names.retain(|name| name.rsplit('/').next() == Some(member));
    }
    ensure!(!names.is_empty(), "the archive doesn't hold {member}");
    let mut bytes = Vec::new();
    archive.by_name(&names[0])?.read_to_end(&mut bytes).context("the zip archive is damaged")?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves a file, then reads GloVe from the folder that holds it.
    fn read_from_folder(name: &str, bytes: &[u8]) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(name), bytes)?;
        read(&locate("glove", folder.path())?, "glove.6B.50d.txt")
    }

    #[test]
    fn reads_a_file_however_it_is_packed() {
        let stanford = files::zip([("glove.6B.100d.txt", "no"), ("glove/glove.6B.50d.txt", "the 1 2")]);
        let finder = files::zip([("renamed.txt", "the 1 2"), ("__MACOSX/._renamed.txt", "no")]);
        for (name, bytes) in [
            ("glove.6B.50d.txt", b"the 1 2".to_vec()),
            ("glove.6B.50d.txt.gz", files::gzip(b"the 1 2")),
            ("glove.6B.zip", stanford),
            ("glove.6B.50d.txt.zip", finder),
        ] {
            assert_eq!(read_from_folder(name, &bytes).unwrap(), b"the 1 2", "{name}");
        }
    }

    #[test]
    fn a_build_can_insist_on_every_pack() {
        let (glove, text8) = (Some(PathBuf::from("a")), Some(PathBuf::from("b")));
        let message = Sources { glove: None, text8: text8.clone(), portuguese: None }
            .require_all()
            .unwrap_err()
            .to_string();
        assert!(message.contains("glove is missing"), "{message}");
        Sources { glove, portuguese: text8.clone(), text8 }.require_all().unwrap();
    }

    #[test]
    fn names_what_is_wrong() {
        let others = files::zip([("a.txt", "no"), ("b.txt", "no")]);
        for (name, bytes, cause) in [
            ("notes.txt", &b"no"[..], "holds neither glove.6B.50d.txt nor glove.6B.zip"),
            ("glove.6B.zip", &others, "doesn't hold glove.6B.50d.txt"),
            ("glove.6B.zip", &others[..40], "cut off"),
            ("glove.6B.50d.txt.gz", &files::gzip(b"the 1 2")[..14], "cut off"),
        ] {
            let message = read_from_folder(name, bytes).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
