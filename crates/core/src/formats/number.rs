//! Decimal numbers. Parsing them is most of the work of opening a text file.

const POWERS_OF_TEN: [f64; 8] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7];

/// A whole cell as a number, with the file's decimal mark.
#[inline(never)]
pub fn parse(cell: &[u8], decimal_comma: bool) -> Option<f32> {
    let (sign, digits) = match cell.strip_prefix("−".as_bytes()) {
        Some(digits) => (-1.0, digits),
        None => (1.0, cell),
    };
    let value: f32 = if decimal_comma {
        // Swapping the two marks makes a point, which would group thousands, an error.
        let swap = |&byte: &u8| if matches!(byte, b',' | b'.') { byte ^ b',' ^ b'.' } else { byte };
        fast_float2::parse(digits.iter().map(swap).collect::<Vec<u8>>()).ok()?
    } else {
        fast_float2::parse(digits).ok()?
    };
    Some(sign * value)
}

/// Adds the number in a cell, or the list of them as Python, NumPy, R or JSON write it. Fails with what is none.
pub fn parse_cell<'a>(cell: &'a [u8], decimal_comma: bool, values: &mut Vec<f32>) -> Result<(), &'a [u8]> {
    if let Some(value) = parse(cell, decimal_comma) {
        values.push(value);
        return Ok(());
    }
    let is_call = [&b"array("[..], b"tensor(", b"c("].iter().any(|call| cell.starts_with(call));
    let list = if is_call { &cell[memchr::memchr(b'(', cell).unwrap_or(0)..] } else { cell };
    let list = if is_call { &list[..memchr::memchr(b']', list).unwrap_or(list.len())] } else { list };
    let parts = |byte: &u8| b" \t\r\n;()[]{}".contains(byte) || (*byte == b',' && !decimal_comma);
    let before = values.len();
    for item in list.split(parts).filter(|item| !item.is_empty() && !item.starts_with(b"np.float")) {
        values.push(parse(item, decimal_comma).ok_or(item)?);
    }
    // "0,5" is a decimal comma among points, and "(0.5)" an accountant's negative.
    let is_other_number =
        parse(cell, true).is_some() || (values.len() == before + 1 && cell.starts_with(b"("));
    if values.len() == before || is_other_number { Err(cell) } else { Ok(()) }
}

/// The number that `text` starts with, and its length in bytes.
#[inline(always)]
pub fn parse_start(text: &[u8]) -> Option<(f32, usize)> {
    short_decimal(text).or_else(|| fast_float2::parse_partial(text).ok())
}

/// The commonest form, such as `-0.41242 `, read without a branch on its sign or length. Both operands of the
/// division are exact and short, so the result is the correctly rounded one.
#[inline(always)]
fn short_decimal(text: &[u8]) -> Option<(f32, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let text: &[u8; 11] = text.first_chunk()?;
    let sign = usize::from(text[0] == b'-');
    let whole = text[sign].wrapping_sub(b'0');
    let digits = u64::from_le_bytes(*text[sign + 2..].first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    let not_digits = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
    let count = not_digits.trailing_zeros() as usize / 8;
    if whole > 9 || text[sign + 1] != b'.' || count > 7 || text[sign + 2 + count] | 0x20 == b'e' {
        return None;
    }
    // Joins neighbouring digits into pairs, fours and one eight, the whole part first.
    let ones = (digits << 8 | u64::from(whole)) << (56 - 8 * count);
    let pairs = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    let mantissa = (fours as u32 * 10_000 + (fours >> 32) as u32) as i32;
    let size = (f64::from(mantissa) / POWERS_OF_TEN[count]) as f32;
    Some((f32::from_bits(size.to_bits() | (sign as u32) << 31), sign + 2 + count))
}
