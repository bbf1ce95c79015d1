//! Takes the wording of panics out of a WebAssembly module. Nothing prints it: a panic words its message and then
//! traps, so trapping at once does the same with a smaller download.

use walrus::{ConstExpr, DataKind, Module, ir::Value};

const PANICS: [&str; 7] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::option::expect_failed",
    "::unwrap_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
];

pub fn silence(module: &mut Module) {
    let is_panic = |name: &String| PANICS.iter().any(|panic| name.contains(panic));
    for function in module.funcs.iter_mut().filter(|function| function.name.iter().any(is_panic)) {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind {
            blank_places(&mut segment.value, start as usize);
        }
    }
}

/// A panic's place is four numbers: the address and length of a source file's path, a line and a column. The paths
/// would also tell every visitor the folders of the machine that built the site.
fn blank_places(data: &mut [u8], start: usize) {
    let place_at = |at: usize| {
        let [address, length, line, column] =
            std::array::from_fn(|field| u32::from_le_bytes(data[at..].as_chunks().0[field]) as usize);
        let path = address.checked_sub(start).map(|first| first..first + length)?;
        let is_source = data.get(path.clone())?.ends_with(b".rs");
        (is_source && length < 1000 && line < 100_000 && column < 1000).then_some([at..at + 16, path])
    };
    let spans: Vec<_> =
        (0..data.len().saturating_sub(15)).step_by(4).filter_map(place_at).flatten().collect();
    spans.into_iter().for_each(|span| data[span].fill(0));
}
