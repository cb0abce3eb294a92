/// A file of a project, whose path is known to stay inside the project's folder on every system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    path: String,
    bytes: Vec<u8>,
}

impl SourceFile {
    /// `path` is relative, with `/` between its parts. `None` if it could lead out of the folder, into
    /// `.git`, whose settings run commands, or to a device on Windows.
    #[must_use]
    pub fn new(path: &str, bytes: Vec<u8>) -> Option<Self> {
        (path.len() <= 1024 && path.split('/').all(is_plain_name))
            .then(|| Self { path: path.into(), bytes })
    }

    /// Its path within the project.
    #[must_use]
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its contents.
    #[must_use]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

fn is_plain_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_device = matches!(
        name.split('.').next().unwrap_or_default().as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    // Windows drops a last dot or space, and knows `.git` as `git~1` too.
    !(name.is_empty()
        || is_device
        || name.ends_with(['.', ' '])
        || matches!(name.as_str(), ".git" | "git~1")
        || name.contains(|c: char| c.is_control() || c == '\\' || c == ':'))
}
