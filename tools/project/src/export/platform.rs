//! The systems that a game can be exported for.

/// A system that a game can be exported for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Linux, on this computer's kind of processor.
    Linux,
    /// Windows.
    Windows,
    /// macOS, on this computer's kind of processor.
    MacOs,
}

impl Platform {
    /// What a program called `stem` is named there.
    #[must_use]
    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::Linux => stem.into(),
            Self::Windows => format!("{stem}.exe"),
            Self::MacOs => format!("{stem}.app"),
        }
    }

    /// As `--for` and `std::env::consts::OS` spell it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::MacOs => "macos",
        }
    }
}
