use std::fmt;

/// The most bytes of a crash's message that are kept.
const MAX_MESSAGE: usize = 4096;
const MAX_CALLS: usize = 16;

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
    /// The calls in the cart's own source that led to it, the innermost first, where they are known.
    pub backtrace: Vec<Call>,
    /// Whether it was stopped for running too many instructions in one tick. An optimised build of the same
    /// cart may not be.
    pub is_over_budget: bool,
}

/// One step of a [`Crash`]'s backtrace.
///
/// ```
/// # let crash = recre8_machine::Crash::new("index out of bounds");
/// for call in &crash.backtrace {
///     println!("in {}, at {}", call.function, call.place);
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// The function that was running, by the last two parts of its path, as in `Hero::jump`.
    pub function: String,
    /// The line that it had got to.
    pub place: Place,
}

impl Call {
    /// `function` may have its whole path, of which the last two parts are kept.
    #[doc(hidden)]
    #[must_use]
    pub fn new(function: &str, place: Place) -> Self {
        // A trait's method is written `<Type as Trait>::method`.
        let function = match function.strip_prefix('<').and_then(|rest| rest.split_once(" as ")) {
            Some((owner, rest)) => {
                format!("{owner}::{}", rest.rsplit_once(">::").unwrap_or_default().1)
            }
            None => function.into(),
        };
        let function = function.replace("::{{closure}}", "");
        let short =
            function.rmatch_indices("::").nth(1).map_or(&*function, |(at, _)| &function[at + 2..]);
        Self { function: short.into(), place }
    }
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
        Self { message, place: None, frame: 0, backtrace: Vec::new(), is_over_budget: false }
    }

    /// Keeps those of `calls`, the innermost first, that are in the cart's own source. A panic in anyone
    /// else's code is then placed at the cart's line that led to it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_backtrace(mut self, calls: impl IntoIterator<Item = Call>) -> Self {
        self.backtrace = calls.into_iter().filter(|call| call.place.is_in_cart()).collect();
        self.backtrace.dedup();
        self.backtrace.truncate(MAX_CALLS);
        if let (Some(place), Some(call)) = (&mut self.place, self.backtrace.first())
            && !place.is_in_cart()
        {
            place.clone_from(&call.place);
        }
        self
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

impl Place {
    /// The compiler names a project's files from its folder, and all others in full.
    pub(crate) fn is_in_cart(&self) -> bool {
        let file = self.file.replace('\\', "/");
        let has_drive = file.as_bytes().get(1) == Some(&b':');
        !has_drive && !["/", "~", "library/", "sdk/"].iter().any(|start| file.starts_with(start))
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
        write!(f, ": {}", self.message)?;
        self.backtrace
            .iter()
            .try_for_each(|call| write!(f, "\n  in {}, at {}", call.function, call.place))
    }
}

impl std::error::Error for Crash {}
