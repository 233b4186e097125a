//! Tells encodings apart.

use std::cmp::Ordering;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// Which UTF-16 the start of a file is in, if either.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    // The high byte of a Latin letter is 0, and that of a Cyrillic one 4.
    let is_high = |offset: usize| {
        let high = start.chunks_exact(2).filter(|unit| matches!(unit[offset], 0 | 4)).count();
        let low = start.chunks_exact(2).filter(|unit| unit[1 - offset] == 0).count();
        4 * high > start.len() && 2 * low < high
    };
    match start {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if is_high(1) => Some(UTF_16LE),
        _ => is_high(0).then_some(UTF_16BE),
    }
}

pub fn is_utf32(start: &[u8]) -> bool {
    matches!(start, [_, _, 0, 0, _, _, 0, 0, ..] | [0, 0, _, _, 0, 0, _, _, ..])
        && start[..4] != [0; 4]
}

/// Windows-1251 or Latin-1, if a line that is not UTF-8 shows which.
pub fn code_page(line: &[u8]) -> Option<&'static Encoding> {
    let words = line.split(|&byte| !byte.is_ascii_alphanumeric() && byte < 0xc0 && byte != b':');
    let (mut cyrillic, mut latin) = (0_usize, usize::from(line.contains(&HALF)));
    for word in words.filter(|word| !word.is_ascii()) {
        match script(word) {
            Some(Script::Cyrillic) => cyrillic += 1,
            Some(Script::Latin) => latin += 1,
            None => {}
        }
    }
    match cyrillic.cmp(&latin) {
        Ordering::Greater => Some(WINDOWS_1251),
        Ordering::Less => Some(WINDOWS_1252),
        Ordering::Equal => None,
    }
}

/// `½` in Latin-1. Russian does not use its place in Windows-1251.
const HALF: u8 = 0xbd;

/// `КрФЛСП` and the look-alikes `АВЕНОРТХасехь`, in Windows-1251.
const IN_RUSSIAN_MOVES: &[u8] =
    b"\xca\xf0\xd4\xcb\xd1\xcf\xc0\xc2\xc5\xcd\xce\xd0\xd2\xd5\xe0\xf1\xe5\xf5\xfc";

enum Script {
    Cyrillic,
    Latin,
}

/// Accented letters stand among ASCII ones; Cyrillic ones stand together, except in moves.
fn script(word: &[u8]) -> Option<Script> {
    let high = || word.iter().filter(|byte| !byte.is_ascii());
    let ascii_letters = word.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let is_move = word.iter().any(u8::is_ascii_digit)
        || word.len() == 2 && word.iter().all(|byte| matches!(byte, b'A'..=b'H' | 0xc0..=0xdf));
    if is_move && high().all(|byte| IN_RUSSIAN_MOVES.contains(byte))
        || high().count() > ascii_letters + 1
    {
        Some(Script::Cyrillic)
    } else {
        (ascii_letters > 0).then_some(Script::Latin)
    }
}
