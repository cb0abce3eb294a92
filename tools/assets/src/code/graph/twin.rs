/// A value, and the source of an expression that makes it.
pub struct Twin<T> {
    pub value: T,
    pub code: String,
}

impl<T> Twin<T> {
    /// Calls a builder method. A user's text reaches `call` only through `{:?}`, as a literal.
    pub fn with(self, method: impl FnOnce(T) -> T, call: std::fmt::Arguments) -> Self {
        Self { value: method(self.value), code: format!("{}.{call}", self.code) }
    }
}
