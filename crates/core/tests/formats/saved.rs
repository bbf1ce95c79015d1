//! word2vec's and GloVe's formats as people save them. Tables are tested in the page, which finds their columns.

use tiquira_core::Error;
use tiquira_core::formats::{
    Budget, ForeignKind, Notice, NumberType, Output, RowExample, RowFault, Tensor, VectorReader,
    read_vectors, write_rows,
};

use crate::{Contents, budget, feed, labels, read};

const GLOVE: &str = "gato 1 0.25 -0.5\ncão 0.75 0.5 -0.5\ncarro -0.5 1 0.25\nnan 0 0.5 1\n";
const WORDS: &str = "gato\ncão\ncarro\nnan\n";

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn clean() -> Contents {
    let vectors = [[1.0, 0.25, -0.5], [0.75, 0.5, -0.5], [-0.5, 1.0, 0.25], [0.0, 0.5, 1.0]];
    (WORDS.lines().map(String::from).zip(vectors.map(Vec::from)).collect(), Vec::new())
}

fn one_row(fault: RowFault, line: usize, word: &str) -> Notice {
    Notice::Rows { fault, count: 1, examples: vec![RowExample { line, word: word.into() }] }
}

#[test]
fn the_sample_files_give_one_space() {
    for name in ["-header.txt", "-no-header.txt", "-windows.vec", ".bin"] {
        assert_eq!(read(file(&format!("vectors{name}"))), Ok(clean()), "{name}");
    }
}

#[test]
fn the_newline_after_a_binary_row_is_optional() {
    let mut bytes = b"4 3\n".to_vec();
    for (word, vector) in clean().0 {
        bytes.extend(word.bytes().chain(*b" ").chain(vector.iter().flat_map(|value| value.to_le_bytes())));
    }
    assert_eq!(read(&bytes), Ok(clean()));
    assert_eq!(read(&bytes[..bytes.len() - 1]), Err(Error::BrokenRow { row: 4 }));
}

#[test]
fn other_ways_of_saving_give_the_same_space() {
    let saved = [
        GLOVE.replace('\n', "\r"),
        GLOVE.replace('\n', "\n\n"),
        GLOVE.trim_end().into(),
        GLOVE.replace(' ', "   "),
        GLOVE.replace(' ', "\t"),
        format!("4 3\n{}", GLOVE.replace('.', ",").replace('-', "−")),
        GLOVE.replace("0.25", "2.5E-01"),
        format!("```text\n{GLOVE}```\n"),
        format!("4\t3\n{}", GLOVE.replace(' ', "\t")),
    ];
    for text in saved {
        assert_eq!(read(&text), Ok(clean()), "{text}");
    }
}

#[test]
fn rows_that_look_like_headers_are_kept() {
    let words = |text| read(text).unwrap().0.into_iter().map(|(word, _)| word).collect::<Vec<_>>();
    assert_eq!(words("word 0.5 1\n1984 1 2\n\" 2 1\n"), ["word", "1984", "\""]);
    assert_eq!(words("the\t0.5\t1\n\"\t1\t2\n"), ["the", "\""]);
    assert_eq!(words("7 0.5 0.1\n12 0.3 0.2\n"), ["7", "12"]);
}

#[test]
fn a_tensor_is_read_from_where_it_starts() {
    let values = clean().0.into_iter().flat_map(|(_, vector)| vector);
    let bytes: Vec<u8> = [9; 5].into_iter().chain(values.flat_map(f32::to_le_bytes)).chain([9; 30]).collect();
    let tensor = Tensor { dtype: NumberType::F32, rows: 4, dimensions: 3, start: 5.0 };
    let read = |bytes| feed(VectorReader::with_tensor(budget(bytes), labels(WORDS), tensor)?, bytes, 7);
    assert_eq!(read(&bytes), Ok(clean()));
    assert_eq!(read(&bytes[..30]), Err(Error::BrokenRow { row: 3 }));
}

#[test]
fn notices_name_what_was_odd() {
    let wrong_count = Notice::WrongCount { promised: 6, found: 4 };
    assert_eq!(read(file("vectors-wrong-count.txt")), Ok((clean().0, vec![wrong_count])));

    let (rows, notices) = read(file("vectors-repeats.txt")).unwrap();
    assert_eq!(rows, [clean().0, vec![("vazio".into(), vec![0.0; 3])]].concat());
    let faults =
        [(RowFault::Repeated, 5, "gato"), (RowFault::Zero, 6, "vazio"), (RowFault::NotFinite, 7, "ruim")];
    assert_eq!(notices, faults.map(|(fault, line, word)| one_row(fault, line, word)));
    let neighbours = read_vectors(&file("vectors-repeats.txt")).unwrap().neighbours("gato", 10).unwrap();
    assert_eq!(neighbours.iter().map(|near| &near.word).collect::<Vec<_>>(), ["cão", "carro", "nan"]);

    let notices = |text: &[u8]| read([GLOVE.as_bytes(), text].concat()).unwrap().1;
    assert_eq!(notices(b"web 2.0 1 2 3\n"), [one_row(RowFault::NumberInWord, 5, "web 2.0")]);
    assert_eq!(notices(b"ma\xc3 1 2 3\n"), [one_row(RowFault::BadWord, 5, "")]);
    let [Notice::Rows { count, examples, .. }] = &notices(GLOVE.repeat(100).as_bytes())[..] else { panic!() };
    assert_eq!((*count, examples.len()), (400, 10));
}

#[test]
fn odd_tokens_stay_words_and_text() {
    let space = read_vectors(&file("vectors-odd-tokens.txt")).unwrap();
    assert_eq!(space.words().to_vec()[4..], ["r$ 0,0", "\u{a0}", "<b>x</b>", "=1+1"]);
    assert_eq!(write_rows(&space, Output::Csv, 7..8), b"\"'=1+1\",1,1,0\n");
}

#[test]
fn refusals_name_the_cause() {
    let foreign = |found| Error::ForeignFile { found };
    let short = |line, found| Error::RowLength { line, expected: 3, found };
    let refused: Vec<(Vec<u8>, Error)> = vec![
        (file("vectors-cut-off.txt"), Error::CutOff { line: 5 }),
        (file("vectors-error-page.txt"), foreign(ForeignKind::WebPage)),
        (b"a nan 1\nb inf 2\n".into(), Error::NoFiniteRow),
        (vec![b'7'; 1 << 20], Error::LongLine { line: 1, limit: 1_000_000 }),
        ([GLOVE.as_bytes(), &[b'7'; 1_000_001]].concat(), Error::LongLine { line: 5, limit: 1_000_000 }),
        (format!("{GLOVE}{} 1 2 3", "a".repeat(10_001)).into(), Error::LongWord { line: 5, limit: 10_000 }),
        (b"version https://git-lfs.github.com/spec/v1\nsize 9\n".into(), foreign(ForeignKind::LfsPointer)),
        (793_712_314_u32.to_le_bytes().into(), foreign(ForeignKind::FastTextModel)),
        (b"\x80\x04\x95gensim".into(), foreign(ForeignKind::PythonObject)),
        (b"\x89PNG\r\n\x1a\n\0\0".into(), foreign(ForeignKind::Binary)),
        (b" \r\n".into(), Error::EmptyFile),
        (b"gato 1 2\nc\xe3o 2 1\n".into(), Error::Encoding { line: 2 }),
        (GLOVE.replacen("0.5 -0.5", "0.5", 1).into(), short(2, 2)),
        (format!("4 3\n{}", GLOVE.replace('\n', " 1\n")).into(), short(2, 4)),
        (GLOVE.replace("0.75", "O.75").into(), Error::NotANumber { line: 2, value: "O.75".into() }),
    ];
    for (bytes, error) in refused {
        assert_eq!(read(&bytes), Err(error), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_huge_file_is_refused_at_its_head_and_can_be_read_in_part() {
    let values = " 0.12345".repeat(300);
    let rows: String = (0..500).map(|row| format!("w{row}{values}\n")).collect();
    let head = format!("2000000 300\n{rows}");
    let whole = Budget { bytes: 4.8e9, max_numbers: Some(150_000_000), ..Budget::default() };
    let too_many = Error::TooManyWords { dimensions: 300, fits: 500_000 };
    assert_eq!(VectorReader::new(whole, None, None).push(head.as_bytes()), Err(too_many.clone()));
    assert_eq!(VectorReader::new(whole, None, None).push(rows.as_bytes()), Err(too_many));

    let mut reader = VectorReader::new(Budget { max_words: Some(300), ..whole }, None, None);
    assert_eq!(reader.push(head.as_bytes()), Ok(false));
    let opened = reader.finish().unwrap();
    assert_eq!((opened.space.len(), opened.notices), (300, vec![Notice::FirstWords { count: 300 }]));
}
