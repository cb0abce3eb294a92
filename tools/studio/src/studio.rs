//! The whole studio, apart from its window.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::time::Instant;

use egui::{CentralPanel, Frame, Ui};

use crate::assets::{AssetSource, Assets, Scanner};
use crate::autosave::Autosave;
use crate::files::Files;
use crate::game::{Game, GamePanel};
use crate::goldens::TestsPanel;
use crate::map::MapPanel;
use crate::panel::{Context, Notice, Panel};
use crate::sound::SoundPanel;
use crate::sprites::SpritesPanel;
use crate::tab::Tab;
use crate::{chrome, theme};

/// One project, open for editing.
pub struct Studio {
    /// The project's files.
    pub files: Files,
    /// Its game.
    pub game: Game,
    /// The editor that is shown.
    pub tab: Tab,
    project: PathBuf,
    assets: Assets,
    asset_source: AssetSource,
    autosave: Autosave,
    game_panel: GamePanel,
    editors: Editors,
    notice: Option<Notice>,
    is_styled: bool,
}

struct Editors([Box<dyn Panel>; 4]);

impl Editors {
    fn new() -> Self {
        Self([
            Box::new(SpritesPanel::default()),
            Box::new(MapPanel::default()),
            Box::new(SoundPanel::default()),
            Box::new(TestsPanel::default()),
        ])
    }

    fn number(tab: Tab) -> usize {
        match tab {
            Tab::Sprites => 0,
            Tab::Map => 1,
            Tab::Sound | Tab::Music => 2,
            Tab::Tests => 3,
        }
    }

    fn of(&mut self, tab: Tab) -> &mut dyn Panel {
        &mut *self.0[Self::number(tab)]
    }
}

impl Studio {
    /// A studio with no thread, build, speaker or clipboard. Each frame saves its edits and compiles the
    /// assets before it ends, so a test has nothing to wait for.
    pub fn offline(project: &Path) -> Self {
        Self::new(project, Game::offline(), |scanner| AssetSource::Inline {
            scanner,
            was_nudged: false,
        })
    }

    /// A studio with no game, which saves and compiles as a window's does. It is for benchmarks.
    pub fn without_game(project: &Path, window: &egui::Context) -> Self {
        Self::new(project, Game::offline(), |scanner| AssetSource::spawn(scanner, window.clone()))
    }

    pub(crate) fn new(
        project: &Path,
        game: Game,
        source: impl FnOnce(Scanner) -> AssetSource,
    ) -> Self {
        let mut scanner = Scanner::new(&project.join("assets"));
        Self {
            files: Files::default(),
            game,
            tab: Tab::Sprites,
            project: project.into(),
            assets: scanner.look(true).unwrap_or_default(),
            asset_source: source(scanner),
            autosave: Autosave::default(),
            game_panel: GamePanel::default(),
            editors: Editors::new(),
            notice: None,
            is_styled: false,
        }
    }

    /// The editor of this type.
    pub fn panel<P: Any>(&mut self) -> Option<&mut P> {
        self.editors.0.iter_mut().find_map(|panel| (&mut **panel as &mut dyn Any).downcast_mut())
    }

    /// Draws a frame, and takes its input.
    pub fn show(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.is_styled, true) {
            theme::apply(ui.ctx());
            ui.set_style(ui.ctx().global_style());
        }
        let new_assets = self.asset_source.take_news();
        // Most frames are only for the game's picture, and need not ask the disk about every open file.
        if new_assets.is_some() || self.is_offline() || ui.input(|input| !input.events.is_empty()) {
            self.files.follow_disk();
        }
        if let Some(assets) = new_assets {
            self.assets = assets;
        }
        if ui.input(|input| input.pointer.any_pressed()) {
            self.files.end_step();
            self.notice = None;
        }
        self.show_panels(ui);
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            self.files.end_step();
        }
        if self.save_if_due() {
            ui.ctx().request_repaint();
        }
    }

    fn show_panels(&mut self, ui: &mut Ui) {
        let (left, has_devices) = (self.tab, !self.is_offline());
        let Self { files, game, assets, project, notice, editors, game_panel, .. } = self;
        let mut cx = Context { project, files, assets, game, tab: left, has_devices, notice };

        let problem = self.autosave.problem.as_deref();
        egui::Panel::bottom("news")
            .frame(chrome::bar_frame())
            .show(ui, |ui| chrome::bottom_bar(ui, &cx, problem));
        if let Some(picked) = game_panel.show(ui, &mut cx) {
            let shows_cell =
                picked.cell.is_some() && (cx.tab != Tab::Sprites || picked.sprite.is_none());
            cx.tab = if shows_cell { Tab::Map } else { Tab::Sprites };
            editors.of(cx.tab).reveal(picked, &mut cx);
        }
        let tabs = egui::Panel::top("tabs").frame(chrome::bar_frame());
        if let Some(step) = tabs.show(ui, |ui| chrome::top_bar(ui, &mut cx)).inner {
            cx.tab = step.tab.unwrap_or(cx.tab);
            editors.of(cx.tab).go_to_change(&step.files, &mut cx);
        }
        cx.files.tab = Some(cx.tab);
        CentralPanel::default().frame(Frame::new().fill(theme::PAPER).inner_margin(8)).show(
            ui,
            |ui| {
                ui.push_id(cx.tab as u8, |ui| editors.of(cx.tab).show(ui, &mut cx));
            },
        );
        chrome::ask_about_conflict(ui, &mut cx);

        if Editors::number(cx.tab) != Editors::number(left) {
            editors.of(left).hide(&mut cx);
        }
        if cx.tab != left {
            ui.ctx().request_repaint();
        }
        self.tab = cx.tab;
    }

    /// When there is next an edit to write. A window that is hidden draws no frames, so it has to ask.
    pub(crate) fn save_due(&self) -> Option<Instant> {
        self.autosave.due(&self.files)
    }

    /// Returns whether it tried.
    pub(crate) fn save_if_due(&mut self) -> bool {
        let is_due = self.save_due().is_some_and(|due| {
            due <= Instant::now() || (self.is_offline() && self.autosave.problem.is_none())
        });
        if is_due {
            self.save();
        }
        is_due
    }

    /// Writes every edit now. Returns why it could not.
    pub(crate) fn save(&mut self) -> Option<&str> {
        self.autosave.save(&mut self.files);
        self.game.rebuild();
        self.asset_source.nudge();
        self.autosave.problem.as_deref()
    }

    fn is_offline(&self) -> bool {
        matches!(self.asset_source, AssetSource::Inline { .. })
    }
}
