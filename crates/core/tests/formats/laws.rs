//! Seeded properties of the readers and writers.

use ndarray::Array2;
use proptest::collection::{btree_set, vec};
use proptest::num::f32::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tiquira_core::Space;
use tiquira_core::formats::{HEAD_BYTES, NumberType, Output, Tensor, VectorReader, read_head, write_rows};

use crate::{budget, common, feed, labels, read, reader_of, rows_of};

const WHOLE_FILES: [Output; 4] =
    [Output::Word2vec, Output::Word2vecBinary, Output::Csv, Output::CsvSemicolon];

fn tables() -> impl Strategy<Value = (Vec<String>, Array2<f32>)> {
    let edge = "[a-cãé0-9\"',;.=+@<|\u{a0}-]";
    let word = prop_oneof![
        proptest::string::string_regex(&format!("{edge}{{1,3}}( {edge}{{1,2}})?")).unwrap(),
        select(&["nan", "inf", "word", "1", "0.5"][..]).prop_map(String::from),
    ];
    let any_finite = (POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO)
        .prop_filter("too large", |value| value.abs() < 1e30);
    let value = prop_oneof![-2f32..2.0, (0..4).prop_map(|value| value as f32), any_finite];
    (btree_set(word, 1..8), 2..7usize, vec(value, 48)).prop_map(|(words, dimensions, values)| {
        let vectors =
            Array2::from_shape_fn((words.len(), dimensions), |(row, at)| values[row * dimensions + at]);
        (words.into_iter().collect(), vectors)
    })
}

fn written(space: &Space, output: Output) -> Vec<u8> {
    [write_rows(space, output, 0..2), write_rows(space, output, 2..usize::MAX)].concat()
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn export_then_import_is_the_identity((words, vectors) in tables()) {
        let space = Space::new(words, vectors)?;
        for output in WHOLE_FILES {
            let bytes = written(&space, output);
            let rows = feed(reader_of(output, space.dimensions(), &bytes, None), &bytes, usize::MAX);
            prop_assert_eq!(rows.map(|read| read.0), Ok(rows_of(&space)), "{}", String::from_utf8_lossy(&bytes));
        }
        for (output, separator) in [(Output::Csv, ','), (Output::CsvSemicolon, ';'), (Output::ProjectorTensors, '\t')] {
            let head = read_head(&written(&space, output), true, "\t;,| ").unwrap();
            prop_assert_eq!(head.dialect.separator, separator);
        }
        let words = String::from_utf8(written(&space, Output::ProjectorMetadata)).unwrap();
        let bytes = written(&space, Output::ProjectorTensors);
        let reader = reader_of(Output::ProjectorTensors, space.dimensions(), &bytes, Some(&words));
        let rows = feed(reader, &bytes, usize::MAX).map(|contents| contents.0);
        prop_assert_eq!(rows, Ok(rows_of(&space)));
    }

    #[test]
    fn damage_never_panics_or_lets_in_a_nan(
        (words, vectors) in tables(),
        output in select([&WHOLE_FILES[..], &[Output::ProjectorTensors]].concat()),
        changes in vec(any::<(Index, u8)>(), 0..4),
        cut in any::<Option<Index>>(),
        dtype in select(&[NumberType::F16, NumberType::BF16, NumberType::F32, NumberType::F64][..]),
    ) {
        let dimensions = vectors.ncols();
        let mut bytes = written(&Space::new(words, vectors)?, output);
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = *b" \t\n\r\",;-.09".get(usize::from(byte) / 10).unwrap_or(&byte);
        }
        bytes.truncate(cut.map_or(usize::MAX, |at| at.index(bytes.len())));
        let tensor = Tensor { dtype, rows: 2, dimensions: 3, start: 1.0 };
        let as_tensor = feed(VectorReader::with_tensor(budget(&bytes), labels("a\nb"), tensor)?, &bytes, 5);
        read_head(&bytes, cut.is_none(), "\t;,| ");
        let as_written = |words| feed(reader_of(output, dimensions, &bytes, words), &bytes, usize::MAX);
        for (rows, _) in [read(&bytes), as_written(None), as_written(Some("a\nb")), as_tensor].into_iter().flatten() {
            prop_assert!(rows.iter().all(|(_, vector)| vector.iter().all(|value| value.is_finite())));
        }
    }

    #[test]
    fn numbers_are_parsed_as_the_standard_library_does(cells in vec("-?[0-9]{1,2}\\.[0-9]{0,9}(e-?[0-9])?", 2..40)) {
        let expected: Vec<f32> = cells.iter().map(|cell| cell.parse().unwrap()).collect();
        prop_assert_eq!(&read(format!("a {}\n", cells.join(" ")))?.0[0].1, &expected);
    }
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn the_size_of_the_pieces_changes_nothing(
        output in select(&WHOLE_FILES[..]),
        piece_size in 1..3000usize,
        cut in any::<Option<Index>>(),
    ) {
        // Longer than the head, which is always gathered whole.
        let vectors = Array2::from_shape_fn((HEAD_BYTES / 100, 30), |(row, at)| (row + at) as f32 / 7.0);
        let words = (0..vectors.nrows()).map(|row| format!("pé {row}º")).collect();
        let mut bytes = written(&Space::new(words, vectors)?, output);
        bytes.truncate(cut.map_or(usize::MAX, |at| HEAD_BYTES + at.index(bytes.len() - HEAD_BYTES)));
        let whole = feed(reader_of(output, 30, &bytes, None), &bytes, usize::MAX);
        prop_assert!(cut.is_some() || whole.is_ok());
        prop_assert!(feed(reader_of(output, 30, &bytes, None), &bytes, piece_size) == whole);
    }
}
