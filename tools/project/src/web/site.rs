//! The page that lists a site's games.

use base64::prelude::{BASE64_STANDARD, Engine};
use recre8_machine::Picture;

use super::html::{escape, fill};

const CARD: &str = r#"<a href="{{name}}.html">
  <img src="data:image/png;base64,{{label}}" width="256" height="256" alt="">
  <h3>{{title}}</h3>
  <p>{{about}}</p>
</a>
"#;

/// One cart of a site.
pub struct SiteEntry<'a> {
    /// Its page is `NAME.html`.
    pub name: &'a str,
    /// Its title.
    pub title: &'a str,
    /// A line about it.
    pub about: &'a str,
    /// Whether it is a game to win, and not a demonstration.
    pub is_game: bool,
    /// A frame of it.
    pub label: Picture,
}

/// The site's `index.html`.
pub fn index_page(entries: &[SiteEntry]) -> String {
    let card = |entry: &SiteEntry| {
        let holes = [
            ("name", escape(entry.name)),
            ("label", BASE64_STANDARD.encode(entry.label.to_png(1))),
            ("title", escape(entry.title)),
            ("about", escape(entry.about)),
        ];
        fill(CARD, &holes)
    };
    let cards =
        |is_game| entries.iter().filter(|entry| entry.is_game == is_game).map(card).collect();
    fill(include_str!("site.html"), &[("games", cards(true)), ("demos", cards(false))])
}

/// A game's `page`, with a way back to the site's index.
pub fn link_to_index(page: &str) -> String {
    page.replacen("<!-- home -->", r#"<a id="home" href="index.html">All games</a>"#, 1)
}
