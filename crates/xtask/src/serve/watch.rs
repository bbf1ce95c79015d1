//! Builds the site again when a source changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::Result;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::files;
use crate::packs::Sources;
use crate::site::Builder;

/// An editor saves in several writes.
const SETTLING: Duration = Duration::from_millis(30);

/// How much must be made again, in ascending order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Change {
    FrontEnd,
    Everything,
}

/// `path` is from the repository's root.
fn change_at(path: &Path) -> Option<Change> {
    let name = path.file_name()?.to_string_lossy();
    if path.starts_with("www/generated") || name.starts_with('.') || name.ends_with('~') {
        return None;
    }
    let is_front_end = path.starts_with("www") || path.starts_with("assets/course");
    Some(if is_front_end { Change::FrontEnd } else { Change::Everything })
}

pub struct Changes {
    changes: Receiver<Change>,
    _watcher: RecommendedWatcher,
}

impl Changes {
    pub fn watch() -> Result<Self> {
        let (sender, changes) = channel();
        let change_of = |path: &PathBuf| change_at(path.strip_prefix(files::root()).ok()?);
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let paths =
                event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            if let Some(change) = paths.filter_map(|path| change_of(&path)).max() {
                sender.send(change).ok();
            }
        })?;
        for folder in ["www", "assets", "crates"] {
            watcher.watch(&files::root().join(folder), RecursiveMode::Recursive)?;
        }
        Ok(Self { changes, _watcher: watcher })
    }

    /// Runs until xtask ends. A build that fails is reported, and leaves the last good site in place.
    pub fn rebuild(self, mut builder: Builder, sources: &Sources, out: &Path, announce: impl Fn(String)) {
        let mut due = Change::FrontEnd;
        while let Ok(first) = self.changes.recv() {
            let others = std::iter::from_fn(|| self.changes.recv_timeout(SETTLING).ok());
            due = others.fold(due.max(first), Change::max);
            let mut build = || {
                if due == Change::Everything {
                    builder = Builder::new(sources)?;
                    due = Change::FrontEnd;
                }
                builder.write(out)
            };
            match build() {
                Ok(release) => announce(release),
                Err(error) => eprintln!("error: {error:#}"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rust_and_data_cost_a_whole_build() {
        let change = |path| change_at(Path::new(path));
        assert_eq!(["www/main.tsx", "assets/course/pt/basic.md"].map(change), [Some(Change::FrontEnd); 2]);
        assert_eq!(
            ["crates/core/src/lib.rs", "assets/packs.toml"].map(change),
            [Some(Change::Everything); 2]
        );
        assert_eq!(["www/generated/engine.js", "www/.main.tsx.swp"].map(change), [None; 2]);
    }
}
