//! One file's content at one moment.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

/// A file as an editor holds it. Undo keeps a clone for each step, so a clone has to be cheap.
pub trait Document: Clone + PartialEq + Send + Sync + 'static {
    /// Reads the `bytes` of the file at `path`.
    ///
    /// # Errors
    ///
    /// With the cause and the way out, in words for the author.
    fn decode(path: &Path, bytes: &[u8]) -> Result<Self, String>;

    /// The bytes of its file.
    fn encode(&self) -> Vec<u8>;
}

/// Any file, as it is.
impl Document for Arc<[u8]> {
    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, String> {
        Ok(bytes.into())
    }

    fn encode(&self) -> Vec<u8> {
        self.to_vec()
    }
}

type Decoded = Result<Arc<dyn Any + Send + Sync>, String>;

pub struct Version {
    content: Content,
    /// It as each type of document that has been asked for.
    decoded: RefCell<Vec<(TypeId, Decoded)>>,
}

enum Content {
    Missing,
    Unreadable(String),
    /// The very bytes are kept, so that undoing every edit gives them back.
    Read(Vec<u8>),
    Edited(Box<dyn Fn() -> Vec<u8>>),
}

impl Version {
    /// What reading the file gave, which is `None` if there is no such file.
    pub fn read(found: Result<Option<Vec<u8>>, String>) -> Self {
        let content = match found {
            Ok(Some(bytes)) => Content::Read(bytes),
            Ok(None) => Content::Missing,
            Err(problem) => Content::Unreadable(problem),
        };
        Self { content, decoded: RefCell::default() }
    }

    pub fn edited<D: Document>(document: D) -> Self {
        let document = Arc::new(document);
        let decoded = RefCell::new(vec![(TypeId::of::<D>(), Ok(document.clone() as _))]);
        Self { content: Content::Edited(Box::new(move || document.encode())), decoded }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.content, Content::Missing)
    }

    /// `None` if there is to be no file.
    pub fn bytes(&self) -> Result<Option<Cow<'_, [u8]>>, String> {
        match &self.content {
            Content::Missing => Ok(None),
            Content::Unreadable(problem) => Err(problem.clone()),
            Content::Read(bytes) => Ok(Some(bytes.into())),
            Content::Edited(encode) => Ok(Some(encode().into())),
        }
    }

    pub fn document<D: Document>(&self, path: &Path) -> Result<Arc<D>, String> {
        let mut decoded = self.decoded.borrow_mut();
        if let Some((_, found)) = decoded.iter().find(|(kind, _)| *kind == TypeId::of::<D>()) {
            return Ok(found.clone()?.downcast().expect("each is kept under its own type"));
        }
        let document = self.bytes().and_then(|bytes| {
            let bytes = bytes.ok_or_else(|| format!("there is no file {}", path.display()))?;
            D::decode(path, &bytes).map(Arc::new)
        });
        decoded.push((TypeId::of::<D>(), document.clone().map(|document| document as _)));
        document
    }
}
