use std::fmt;

/// The most bytes of a crash's message that are kept.
const MAX_MESSAGE: usize = 4096;

/// Why a cart stopped. Its text comes from the cart, so make it printable before a terminal sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// What went wrong.
    pub message: String,
    /// Where in the cart's source, if it panicked.
    pub place: Option<Place>,
    /// The tick that did not finish, counted from 1; 0 is power-on.
    pub frame: u32,
}

/// A line of a source file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file, as the compiler named it.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
}

impl Crash {
    /// A crash with no place in the source. The machine fills in the frame.
    pub fn new(message: impl Into<String>) -> Self {
        let mut message = message.into();
        message.truncate(message.floor_char_boundary(MAX_MESSAGE));
        Self { message, place: None, frame: 0 }
    }

    /// Reads what a cart gave to `report_panic`.
    pub(crate) fn from_report(report: &[u8]) -> Self {
        let report = String::from_utf8_lossy(&report[..report.len().min(MAX_MESSAGE)]);
        let placed = report.split_once('\n').and_then(|(place, message)| {
            let (file, line) = place.rsplit_once(':')?;
            let place = Place { file: file.into(), line: line.parse().ok()? };
            Some(Self { place: Some(place), ..Self::new(message) })
        });
        placed.unwrap_or_else(|| Self::new(report))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.frame {
            0 => write!(f, "the cart crashed at power-on")?,
            frame => write!(f, "the cart crashed on frame {frame}")?,
        }
        if let Some(place) = &self.place {
            write!(f, ", at {place}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for Crash {}
