//! What the SDK's `game!` needs to know about a build. This crate is only for the SDK.

use proc_macro::TokenStream;

/// Keeps its input, unless the crate that is being compiled can't use `recre8_test`.
///
/// A cargo feature can't tell: it is on for every cart in a workspace once one cart asks for it.
#[proc_macro]
pub fn if_tested(input: TokenStream) -> TokenStream {
    // A macro runs inside the compiler, and cargo names each dependency on its command line.
    let mentions =
        |word: &str| std::env::args_os().any(|argument| argument.to_string_lossy().contains(word));
    // Where that line can't be read, a compile error is better than a test that is silently missing.
    let is_missing = mentions("--crate-name") && !mentions("recre8_test=");
    if is_missing { TokenStream::new() } else { input }
}
