//! A table's dialect, its cells of numbers and its columns.

use tiquira_core::Error;
use tiquira_core::formats::{Dialect, number, read_column, read_head};

#[test]
fn the_dialect_is_the_one_that_explains_the_rows() {
    let tables = [
        ("sol,0.1 0.2 0.3\nlua,0.4 0.5 0.6", ',', false, vec![0, 3]),
        ("sol\t0.1,0.2,0.3\nlua\t0.4,0.5,0.6", '\t', false, vec![0, 3]),
        ("sol [0.1, 0.2]\nlua [ 0.4 -0.5]", ' ', false, vec![0, 2]),
        ("sol 0,9 0,1\nlua 0,8 0,2", ' ', true, vec![0, 1, 1]),
        ("sol;0,9;0,1\nlua;0,8;0,2", ';', true, vec![0, 1, 1]),
        ("sol;0,9 0,1\nlua;0,8 0,2", ';', true, vec![0, 2]),
        ("new york, 1, 2\nsão paulo, 3, 4", ',', false, vec![0, 1, 1]),
        ("sol,\"[0.1\n 0.2]\"\nlua,\"[0.3\n 0.4]\"", ',', false, vec![0, 2]),
        ("the\t0.5\t1\n\"\t1\t2\nof\t2\t3\n", '\t', false, vec![0, 1, 1]),
    ];
    for (text, separator, decimal_comma, numbers) in tables {
        let head = read_head(text.as_bytes(), true, "\t;,| ").unwrap();
        assert_eq!(
            (head.dialect.separator, head.dialect.decimal_comma),
            (separator, decimal_comma),
            "{text}"
        );
        assert!(head.rows.len() > 1 && head.rows.iter().all(|row| row.numbers == numbers), "{text}");
    }
}

#[test]
fn a_cell_holds_a_list_as_any_program_prints_it() {
    let lists = [
        "0.5 -1",
        "[0.5, -1.0]",
        "[ 0.5\n -1. ]",
        "{0.5,-1}",
        "c(0.5, -1)",
        "array([ 5.e-01, -1.e+00], dtype=float32)",
        "tensor([[0.5000, -1.0000]])",
        "[np.float32(0.5), np.float32(-1.0)]",
    ];
    for list in lists {
        let mut values = Vec::new();
        assert_eq!(number::parse_cell(list.as_bytes(), false, &mut values), Ok(()), "{list}");
        assert_eq!(values, [0.5, -1.0], "{list}");
    }
    assert_eq!(number::parse_cell(b"[0.5 ... 1]", false, &mut Vec::new()), Err(&b"..."[..]));
}

#[test]
fn a_column_is_read_whole_or_not_at_all() {
    let dialect = Dialect { separator: ',', quotes: true, decimal_comma: false };
    let text = "id,text\r\n1,\"a, \"\"b\"\"\r\nc\"\r\n\r\n2,d\r\n";
    assert_eq!(read_column(text.as_bytes(), dialect, 1, 2, &[1]).unwrap(), ["a, \"b\"\r\nc", "d"]);
    let spilt = read_column(format!("{text}3,e,f").as_bytes(), dialect, 1, 2, &[1]);
    assert_eq!(spilt, Err(Error::WideRow { line: 6, width: 2 }));
}
