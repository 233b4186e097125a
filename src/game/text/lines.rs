//! Reads a file line by line, in bounded memory.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1251};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::encoding;

const LINE_MEGABYTES: usize = 8;
/// A line this long may never end, so the next one is not looked for.
const ENDLESS_MEGABYTES: usize = 64;

/// Byte-order marks, soft hyphens, zero-width and direction marks, and emoji selectors.
const INVISIBLE: [char; 9] = [
    '\u{feff}', '\u{ad}', '\u{200b}', '\u{200c}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{fe0e}',
    '\u{fe0f}',
];

const UNICODE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("cannot read it: {0}")]
    Io(io::Error),
    #[error("UTF-32 is not supported: save the file as UTF-8")]
    Utf32,
    #[error("the line is longer than {LINE_MEGABYTES} MB")]
    LongLine,
    #[error("the line is longer than {ENDLESS_MEGABYTES} MB, so the rest of the file is not read")]
    EndlessLine,
}

/// A file, with the bytes that were read to tell its encoding put back in front.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

/// The lines of a file in UTF-8, UTF-16, Windows-1251 or Latin-1, without their ends.
pub struct Lines<R> {
    /// UTF-16 arrives here as UTF-8. `None` once the file has ended or failed.
    source: Option<BufReader<DecodeReaderBytes<Rewound<R>, Vec<u8>>>>,
    opening_error: Option<TextError>,
    /// What the last line that showed it was in. Joined files can change their encoding.
    code_page: &'static Encoding,
    after_return: bool,
    /// The lines that followed a Unicode line end: the last one first, each after a `\n`.
    queued: String,
}

impl<R: Read> Lines<R> {
    pub fn new(mut file: R) -> Self {
        let mut start = Vec::new();
        let opening_error = match file.by_ref().take(256).read_to_end(&mut start) {
            Ok(_) => encoding::is_utf32(&start).then_some(TextError::Utf32),
            Err(error) => Some(TextError::Io(error)),
        };
        let source = opening_error.is_none().then(|| {
            let mut builder = DecodeReaderBytesBuilder::new();
            builder.bom_sniffing(false).encoding(encoding::utf16(&start));
            BufReader::with_capacity(1 << 16, builder.build(Cursor::new(start).chain(file)))
        });
        let (code_page, queued) = (WINDOWS_1251, String::new());
        Self { source, opening_error, code_page, after_return: false, queued }
    }

    fn read_bytes(&mut self) -> Result<Option<Vec<u8>>, TextError> {
        let (mut line, mut length) = (Vec::new(), 0);
        while let Some(source) = &mut self.source {
            let chunk = match source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(chunk @ [_, ..]) => chunk,
                end => {
                    let end = end.map(drop);
                    self.source = None;
                    end.map_err(TextError::Io)?;
                    break;
                }
            };
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                source.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let text = &chunk[..end.unwrap_or(chunk.len())];
            length += text.len();
            if length <= LINE_MEGABYTES << 20 {
                line.extend_from_slice(text);
            } else if length > ENDLESS_MEGABYTES << 20 {
                self.source = None;
                return Err(TextError::EndlessLine);
            }
            self.after_return = end.is_some_and(|end| chunk[end] == b'\r');
            let used = text.len() + usize::from(end.is_some());
            source.consume(used);
            if end.is_some() {
                break;
            }
        }
        if length > LINE_MEGABYTES << 20 {
            return Err(TextError::LongLine);
        }
        Ok((self.source.is_some() || !line.is_empty()).then_some(line))
    }

    fn decode(&mut self, bytes: Vec<u8>) -> String {
        let mut line = String::from_utf8(bytes).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            self.code_page = encoding::code_page(bytes, self.code_page);
            self.code_page.decode_without_bom_handling(bytes).0.into_owned()
        });
        if !line.is_ascii() {
            line.retain(|letter| !INVISIBLE.contains(&letter));
            if let Some((first, rest)) = line.split_once(UNICODE_LINE_ENDS) {
                self.queued = rest.rsplit(UNICODE_LINE_ENDS).flat_map(|it| ["\n", it]).collect();
                line.truncate(first.len());
            }
        }
        line
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(if let Some(error) = self.opening_error.take() {
            Err(error)
        } else if let Some(start) = self.queued.rfind('\n') {
            Ok(self.queued.drain(start..).skip(1).collect())
        } else {
            self.read_bytes().transpose()?.map(|bytes| self.decode(bytes))
        })
    }
}
