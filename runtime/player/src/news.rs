//! What a play has to tell its player, and where that goes.

use recre8_files::terminal;
use recre8_machine::shell::Session;

/// One thing that an [`Embedded`](crate::Embedded) cart, or the console, has said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// The cart's own log.
    Log(String),
    /// The console's news.
    News(String),
    /// A crash, or another problem.
    Problem(String),
}

/// Prints each line. It also shows news over the game, unless it keeps them for a window with a log.
#[derive(Default)]
pub struct News {
    kept: Option<Vec<Line>>,
}

impl News {
    /// For a window with a log.
    pub fn kept() -> Self {
        Self { kept: Some(Vec::new()) }
    }

    /// The lines that have been kept since this was last called.
    pub fn take_lines(&mut self) -> Vec<Line> {
        self.kept.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn log(&mut self, line: String) {
        terminal::note(&line);
        self.keep(Line::Log(line));
    }

    /// For a problem that the game's screen shows already.
    pub fn error(&mut self, problem: String) {
        terminal::error(&problem);
        self.keep(Line::Problem(problem));
    }

    pub fn warn(&mut self, problem: String, session: &mut Session) {
        terminal::warning(&problem);
        self.show(Line::Problem, problem, session);
    }

    pub fn announce(&mut self, news: String, session: &mut Session) {
        terminal::note(&news);
        self.show(Line::News, news, session);
    }

    fn show(&mut self, kind: fn(String) -> Line, text: String, session: &mut Session) {
        match &mut self.kept {
            Some(kept) => kept.push(kind(text)),
            None => session.notify(text),
        }
    }

    fn keep(&mut self, line: Line) {
        if let Some(kept) = &mut self.kept {
            kept.push(line);
        }
    }
}
