//! The packs as built, read back as the page reads them.

use std::collections::HashSet;
use std::path::PathBuf;

use serde_json::Value;
use tiquira_core::Space;
use tiquira_core::formats::stored;
use tiquira_core::text::{Corpus, Vocabulary};

use super::manifest::{Manifest, Source};
use super::{Pack, Sources, build, vectors};
use crate::files::{self, Files};

struct Built(Vec<Pack>, Files);

impl Built {
    fn from(sources: &Sources) -> Self {
        let (packs, contents) = build(sources).unwrap();
        Self(packs, contents)
    }

    fn pack(&self, name: &str) -> &Pack {
        self.0.iter().find(|pack| pack.about.name == name).unwrap()
    }

    fn part(&self, name: &str, number: usize) -> Vec<u8> {
        files::gunzip(&self.1[&self.pack(name).parts[number].file.path]).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.part(name, 0)).unwrap()
    }

    fn space(&self, name: &str, number: usize) -> Space {
        stored::read(&self.part(name, number)).unwrap()
    }

    fn vocabulary(&self, name: &str) -> Vec<String> {
        Vocabulary::new(&Corpus::from_text(&self.text(name)).unwrap(), 10).words().to_vec()
    }

    fn presets(&self, name: &str) -> Value {
        let path = &self.pack(name).presets.as_ref().unwrap().file.path;
        serde_json::from_slice(&files::gunzip(&self.1[path]).unwrap()).unwrap()
    }

    /// The best answers to those of the lesson's analogies that come out wrong.
    fn misses(&self, name: &str) -> Vec<String> {
        let presets = self.presets(name);
        let analogies = presets["analogies"].as_array().unwrap();
        let wrong = analogies.iter().filter(|analogy| analogy["excluding"][0]["word"] != analogy["expected"]);
        wrong.map(|analogy| analogy["excluding"][0]["word"].as_str().unwrap().to_owned()).collect()
    }
}

fn with_glove(text8: Option<PathBuf>) -> Built {
    let glove = std::env::var_os("TIQUIRA_GLOVE").expect("`cargo xtask test` sets TIQUIRA_GLOVE");
    Built::from(&Sources { glove: Some(glove.into()), text8, portuguese: None })
}

#[test]
fn the_embedded_files_are_intact_and_small() {
    let mut total = 0;
    for entry in Manifest::read().unwrap().entries {
        if let Source::Embedded(embedded) = entry.source {
            embedded.read().unwrap();
            let bytes = embedded.path().metadata().unwrap().len();
            assert!(bytes < 5_000_000, "{}", embedded.file);
            total += bytes;
        }
    }
    assert!((1..10_000_000).contains(&total), "{total}");
}

#[test]
fn the_embedded_packs_make_a_course() {
    let built = Built::from(&Sources::default());
    assert_eq!(built.0.len(), 6);
    assert_eq!((built.space("starter", 0).len(), built.space("starter", 1).len()), (138, 21_719));
    // Nine of the twelve analogies: one more can't be asked, for lack of "brasilia".
    assert_eq!(built.presets("starter")["analogies"].as_array().unwrap().len(), 11);
    assert_eq!(built.misses("starter"), ["mexican", "shoe"]);

    assert!((1_000_000..1_020_000).contains(&built.pack("machado").words));
    assert_eq!(built.text("wikipedia").split("\n\u{1c}\n").count(), 106);
    for leftover in ["{{", "[[", "<ref", "&amp;", "http", "Texto-fonte", "Nova Aguilar", "ÍNDICE", "\u{97}"]
    {
        assert!(
            !built.text("wikipedia").contains(leftover) && !built.text("machado").contains(leftover),
            "{leftover}"
        );
    }

    assert_eq!((built.pack("questions-en").words, built.pack("wordsim").words), (19_544, 353));
    let (vocabulary, questions) = (built.vocabulary("machado"), built.text("questions-pt"));
    let (_, of_form) = questions.split_once(": gender-people").unwrap();
    for word in of_form.lines().filter(|line| !line.starts_with(':')).flat_map(str::split_whitespace) {
        assert!(vocabulary.iter().any(|known| known == word), "{word}");
    }
}

#[test]
#[ignore = "needs GloVe: run `cargo xtask test`"]
fn glove_is_cut_so_that_the_common_part_serves_the_lesson() {
    let built = with_glove(None);
    assert_eq!(built.misses("glove"), ["larger", "daughter", "days", "50,000-square", "amorim"]);
    assert_eq!(built.presets("glove")["neighbours"]["python"][0]["word"], "reticulated");
    assert_eq!(built.space("glove", 0).len(), 143);

    let parts = &built.pack("glove").parts;
    assert!(parts.iter().all(|part| part.file.bytes < 20_000_000));
    let all: Vec<String> =
        (1..parts.len()).flat_map(|number| built.space("glove", number).words().to_vec()).collect();
    let distinct: HashSet<&str> = all.iter().map(String::as_str).collect();
    assert_eq!((all.len(), distinct.len()), (400_000, 400_000));

    let (common, lesson) =
        (built.space("glove", 1), files::read_text(&files::asset("lesson-words.txt")).unwrap());
    let lab = built.vocabulary("wikipedia");
    for word in
        vectors::listed(&lesson).chain(lab.iter().map(String::as_str).filter(|word| distinct.contains(word)))
    {
        assert!(common.index(word).is_some(), "{word}");
    }
}

#[test]
#[ignore = "needs text8"]
fn the_common_part_holds_the_words_of_text8s_first_million() {
    let built = with_glove(Some(std::env::var_os("TIQUIRA_TEXT8").expect("TIQUIRA_TEXT8 is set").into()));
    let lab = built.vocabulary("text8");
    assert_eq!((lab.len(), built.space("glove", 1).restrict(&lab).len()), (8_412, 8_383));
}

#[test]
fn only_glove_passes_for_glove_however_it_is_spelt() {
    let mut manifest = Manifest::read().unwrap();
    let Source::Download(download) = &mut manifest.entries[0].source else { panic!("GloVe comes first") };
    let small = b"the 0.5 1\nof 1 -2\n";
    let message = vectors::read_glove(small, download).err().unwrap().to_string();
    assert!(message.contains("2 words × 2 numbers are not glove.6B.50d.txt"), "{message}");

    download.content_sha256 = vectors::content_digest(&tiquira_core::formats::read_vectors(small).unwrap());
    let respelt = vectors::read_glove(b"the 0.50 1.0\r\nof 1e0 -2\r\n<unk> 1 -2\r\n", download).unwrap();
    assert_eq!(respelt.words().to_vec(), ["the", "of"]);
}

#[test]
#[ignore = "needs the Portuguese vectors"]
fn portuguese_is_cut_so_that_its_first_part_serves_the_lesson() {
    let model = std::env::var_os("TIQUIRA_PORTUGUESE").expect("TIQUIRA_PORTUGUESE is set");
    let built = Built::from(&Sources { portuguese: Some(model.into()), ..Sources::default() });
    let pack = built.pack("portuguese");
    assert_eq!((pack.words, pack.dimensions), (16_220, Some(300)));
    assert_eq!(built.misses("portuguese"), ["milão", "filha", "mês", "bota"]);
    assert_eq!(built.presets("portuguese")["analogies"][0]["including"][0]["word"], "rainha");

    let list = |name| files::read_text(&files::asset(name)).unwrap();
    let (map, first) = (list("explorer-words-pt.txt"), built.space("portuguese", 0));
    assert_eq!(first.words().to_vec()[..143], vectors::listed(&map).collect::<Vec<_>>());
    for word in vectors::listed(&(list("lesson-words-pt.txt") + &list("lesson-analogies-pt.txt"))) {
        assert!(first.index(word).is_some(), "{word}");
    }
    assert_eq!(built.space("portuguese", 1).len() + built.space("portuguese", 2).len(), 16_220);
}
