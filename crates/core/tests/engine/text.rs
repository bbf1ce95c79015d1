use proptest::prelude::*;
use tiquira_core::text::{
    Corpus, DocumentUnit, Documents, Reading, Sentences, Vocabulary, close_spellings, completions,
};
use tiquira_core::{Error, Lexicon};
use unicode_normalization::UnicodeNormalization;

use crate::common::seeded;

fn read(text: &str, sentences: Sentences) -> Vec<String> {
    let corpus = Corpus::read(text, Reading { sentences, ..Reading::default() }).unwrap();
    corpus.sentences().map(|sentence| corpus.spell(sentence).join(" ")).collect()
}

#[test]
fn words_are_lower_case_and_composed_with_punctuation_dropped() {
    let text = "\u{feff}“O GUARDA-CHUVA—d’A\u{301}gua”,--disse:\u{a0}R$ 10 (ca\u{ad}sa) -x- ΟΔΟΣ";
    assert_eq!(read(text, Sentences::Lines), ["o guarda-chuva d'água disse r 10 casa x οδος"]);
}

#[test]
fn every_kind_of_line_end_ends_a_sentence() {
    assert_eq!(read("a b\r\nc\rd\n\n \ne. F\u{2028}g", Sentences::Lines), ["a b", "c", "d", "e f", "g"]);
}

#[test]
fn prose_is_cut_at_full_stops_and_not_at_line_ends() {
    let text = "O Sr. Bento e D. Glória\r\nviram 3.5 gatos. Oh! disse ela... e saiu.” Fim\n\nOutro. sim";
    let expected = ["o sr bento e d glória viram 3 5 gatos", "oh disse ela e saiu", "fim", "outro", "sim"];
    assert_eq!(read(text, Sentences::Prose), expected);
}

#[test]
fn what_is_no_part_of_the_writing_is_mended_or_dropped() {
    let book = "Terms.\n*** START OF THIS PROJECT GUTENBERG EBOOK A LONG\nTITLE ***\nO farol.\n\
                End of the Project Gutenberg EBook\n*** END OF THIS PROJECT GUTENBERG EBOOK ***\nMore terms.";
    let texts = [
        ("A ﬂor e o oﬃce", "a flor e o office"),
        (
            "cons-\r\ntrução, CONS\u{ad}\nTRUÇÃO, Minas-\nGerais, 10-\n20",
            "construção construção minas gerais 10 20",
        ),
        ("guarda-\nchuva, Guarda-chuva, disse-\n-lhe", "guarda-chuva guarda-chuva disse-lhe"),
        ("são_paulo _sempre_ a__b", "são_paulo sempre a b"),
        ("Veja (https://a.org/São_Paulo?b=1). Ou WWW.a.org/b, já", "veja|ou já"),
        (book, "o farol"),
        (&format!("Antes.\n\u{1c}\n{book}\n{book}\n\u{1c}\nDepois."), "antes|o farol|o farol|depois"),
    ];
    for (text, expected) in texts {
        assert_eq!(read(text, Sentences::Prose).join("|"), expected);
    }
}

#[test]
fn words_that_are_left_out_take_no_place_and_join_no_sentences() {
    let reading = Reading { leave_out: vec!["O".into()], leave_out_numbers: true, ..Reading::default() };
    let corpus = Corpus::read("o gato 10 o mp3\no 7\no cão", reading).unwrap();
    let sentences: Vec<_> = corpus.sentences().map(|sentence| corpus.spell(sentence).join(" ")).collect();
    assert_eq!(sentences, ["gato mp3", "cão"]);
}

#[test]
fn an_endless_word_is_refused() {
    let refusal = Corpus::from_text(&format!("um\ndois {}", "A".repeat(10_001))).err();
    assert_eq!(refusal, Some(Error::LongWord { line: 2, limit: 10_000 }));
}

#[test]
fn documents_follow_the_chosen_unit() {
    let corpus = Corpus::from_text("a b\nc\n\nd e\n\u{1c}\nf g").unwrap();
    let sizes =
        |documents: Documents| documents.split(&corpus).iter().map(|words| words.len()).collect::<Vec<_>>();
    assert_eq!(sizes(Documents::Unit(DocumentUnit::Files)), [5, 2]);
    assert_eq!(sizes(Documents::Unit(DocumentUnit::Paragraphs)), [3, 2, 2]);
    assert_eq!(sizes(Documents::Unit(DocumentUnit::Sentences)), [2, 1, 2, 2]);
    assert_eq!(sizes(Documents::Blocks(3)), [3, 3, 1]);
}

#[test]
fn the_vocabulary_goes_by_count_and_then_by_first_appearance() {
    let corpus = Corpus::from_text("zebra água bola bola zebra casa casa casa água rua").unwrap();
    assert_eq!(Vocabulary::new(&corpus, 2).words().to_vec(), ["casa", "zebra", "água", "bola"]);
    assert_eq!(Vocabulary::alphabetical(&corpus).words().to_vec(), ["água", "bola", "casa", "rua", "zebra"]);
}

#[test]
fn mistyped_words_get_suggestions() {
    let words: Lexicon = ["computers", "commuter", "computer", "caminhão", "cat"].into_iter().collect();
    assert_eq!(close_spellings(&words, "compuetr", 5), ["computer", "computers", "commuter"]);
    assert_eq!(close_spellings(&words, "Caminhao", 5), ["caminhão"]);
    assert_eq!(completions(&words, "Computer", 5), ["computer", "computers"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn unicode_form_and_case_change_nothing(text in "[a-cáãçé0 \n.,'’-]{0,40}") {
        let expected = read(&text, Sentences::Lines);
        prop_assert_eq!(&read(&text.nfd().collect::<String>(), Sentences::Lines), &expected);
        prop_assert_eq!(&read(&text.to_uppercase().replace('\n', "\r\n"), Sentences::Lines), &expected);
        prop_assert_eq!(&read(&expected.join("\n"), Sentences::Lines), &expected);
    }

    #[test]
    fn any_text_gives_the_same_words_as_lines_and_as_prose(text in "(\\PC|[ \n.*:/-]|www){0,60}") {
        prop_assert_eq!(read(&text, Sentences::Lines).join(" "), read(&text, Sentences::Prose).join(" "));
    }
}
