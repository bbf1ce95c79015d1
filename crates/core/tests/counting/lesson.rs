use tiquira_core::Error;
use tiquira_trace::counting::{Chain, MAX_TRACED_WORDS, Matrix};

use crate::common::TOY;

const PAIRS: [(&str, &str); 3] = [("gato", "cachorro"), ("carro", "automóvel"), ("gato", "carro")];

fn toy(window: u32, k: u32) -> Chain {
    Chain::new(TOY, window, k).unwrap()
}

fn printed(numbers: impl IntoIterator<Item = f32>) -> String {
    numbers.into_iter().map(|number| format!("{number:.2}")).collect::<Vec<_>>().join(" ")
}

fn cosines(chain: &Chain, (a, b): (&str, &str)) -> String {
    let found = chain.compare(a, b).unwrap();
    printed([found.bag, found.counts, found.ppmi, found.svd].map(|measure| measure.cosine.unwrap()))
}

#[test]
fn the_eleven_sentences_give_the_lessons_figures() {
    let chain = toy(2, 2);
    let outline = chain.outline();
    assert_eq!((outline.sentences.len(), outline.words.len(), outline.pairs), (11, 20, 126.0));
    assert_eq!(
        printed(["bebe", "o"].map(|context| chain.cell("gato", context).unwrap().cell.pmi)),
        "1.81 0.93"
    );

    let plane = chain.plane(true);
    let point = |word| printed(plane.points[plane.words.iter().position(|other| other == word).unwrap()]);
    assert_eq!([point("gato"), point("carro"), point("o")], ["3.77 -0.97", "0.61 1.87", "1.77 1.05"]);
    assert_eq!(printed(plane.values), "8.60 7.36 5.54");
    assert_eq!(
        PAIRS.map(|pair| cosines(&chain, pair)),
        ["0.00 0.73 0.22 0.99", "0.00 0.87 0.75 1.00", "0.00 0.50 0.05 0.06"]
    );
}

#[test]
fn the_article_falls_from_first_to_last_in_the_row_of_gato() {
    let row = toy(2, 2).row("gato").unwrap();
    let context = |at: usize| row.cells[at].trace.context.as_str();
    assert_eq!((0..5).map(context).collect::<Vec<_>>(), ["o", "bebe", "come", "leite", "peixe"]);
    assert_eq!(
        row.by_ppmi.iter().map(|&at| context(at)).collect::<Vec<_>>(),
        ["leite", "peixe", "bebe", "come", "o"]
    );
    assert_eq!(row.cells[0].filled_by, [0, 1]);
    assert_eq!((row.row_total, row.cells[0].trace.cell.column_total), (6.0, 22.0));
    assert_eq!(row.fallen, ["o"]);
    assert!(row.first_to_last);
}

#[test]
fn other_rows_fall_less_or_not_at_all() {
    let chain = toy(2, 2);
    let (dog, milk) = (chain.row("cachorro").unwrap(), chain.row("leite").unwrap());
    assert_eq!((dog.fallen, dog.first_to_last), (vec!["o".to_owned()], false));
    assert_eq!((milk.fallen, milk.first_to_last), (vec![], false));
}

#[test]
fn the_only_negative_pmi_is_cachorro_na_at_window_three() {
    let negative = |window| toy(window, 2).matrix(Matrix::Pmi).iter().filter(|&&pmi| pmi < 0.0).count();
    assert_eq!([1, 2, 3, 4].map(negative), [0, 0, 2, 0]);
    let cell = toy(3, 2).cell("cachorro", "na").unwrap().cell;
    assert!(cell.pmi < 0.0 && cell.ppmi == 0.0);
}

#[test]
fn window_one_ties_the_first_two_singular_values() {
    let chain = toy(1, 2);
    assert!(chain.plane(true).tied && !toy(2, 2).plane(true).tied);
    assert!(toy(1, 1).spectrum().tied_at_cut && !chain.spectrum().tied_at_cut);
    assert!(PAIRS.iter().all(|&pair| cosines(&chain, pair).ends_with("1.00")));
}

#[test]
fn rank_three_makes_the_drinks_alike_and_parts_them_from_gato() {
    let with_milk = |k, other| toy(2, k).compare("leite", other).unwrap().svd.cosine.unwrap();
    assert_eq!(printed([with_milk(2, "gato"), with_milk(3, "gato"), with_milk(3, "água")]), "1.00 0.51 1.00");
}

#[test]
fn a_word_with_no_context_has_no_cosine_and_sits_at_the_origin() {
    let chain = Chain::new(&format!("{TOY}\nzebra"), 2, 2).unwrap();
    assert_eq!(chain.outline().alone, ["zebra"]);
    assert_eq!(chain.plane(true).points.last(), Some(&[0.0, 0.0]));
    let found = chain.compare("zebra", "gato").unwrap();
    assert_eq!((found.bag.cosine, found.counts.cosine, found.svd.cosine), (Some(0.0), None, None));
    assert!(chain.by_likeness("zebra").unwrap().is_empty());
    assert_eq!(chain.by_likeness("carro").unwrap()[0], "automóvel");
}

#[test]
fn empty_and_large_texts_are_refused_by_name() {
    assert_eq!(Chain::new(" …\n", 2, 2).err(), Some(Error::EmptyCorpus));
    let words = |count: usize| (0..count).map(|at| format!("w{at} ")).collect::<String>();
    assert!(Chain::new(&words(MAX_TRACED_WORDS), 2, 2).is_ok());
    assert!(matches!(Chain::new(&words(MAX_TRACED_WORDS + 1), 2, 2), Err(Error::TooLarge { .. })));
}
