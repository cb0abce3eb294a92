//! Bytes to text and back, with nothing tidied away.

/// How a file's text is stored. A byte-order mark is part of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Latin1,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// It tells encodings apart as `recre8_files::decode_text` does.
    pub fn decode(bytes: &[u8]) -> Result<(String, Self), String> {
        let decoded = match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => {
                utf16(bytes, u16::from_le_bytes).zip(Some(Self::Utf16Little))
            }
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => {
                utf16(bytes, u16::from_be_bytes).zip(Some(Self::Utf16Big))
            }
            _ => Some(match str::from_utf8(bytes) {
                Ok(text) => (text.into(), Self::Utf8),
                Err(_) => {
                    let mark = if bytes.starts_with(MARK.as_bytes()) { MARK } else { "" };
                    let rest = bytes[mark.len()..].iter().copied().map(char::from);
                    (mark.chars().chain(rest).collect(), Self::Latin1)
                }
            }),
        };
        decoded.ok_or_else(|| "it is not text; save it as UTF-8".into())
    }

    /// Latin-1 has room for only the first 256 characters.
    pub fn encode(self, text: String) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into_bytes(),
            Self::Latin1 => {
                let mark = if text.starts_with(MARK) { MARK } else { "" };
                mark.bytes().chain(text[mark.len()..].chars().map(|c| c as u8)).collect()
            }
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

const MARK: &str = "\u{feff}";

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok()
}
