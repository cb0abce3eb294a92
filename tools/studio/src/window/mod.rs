//! The studio's window: winit's events in, egui's triangles out.

mod keyboard;
mod view;

use std::path::Path;
use std::time::Instant;

use anyhow::{Context as _, Result, anyhow, ensure};
use recre8_desktop::KeyMap;
use recre8_files::printable;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use crate::assets::AssetSource;
use crate::game::Game;
use crate::studio::Studio;
use keyboard::Keyboard;
use view::View;

/// Opens the studio on the project in `folder`, and returns when it is closed.
///
/// # Errors
///
/// If there is no project there, or no window can be opened.
pub fn open(folder: &Path) -> Result<()> {
    ensure!(
        folder.join("Cargo.toml").is_file(),
        "{} has no Cargo.toml, so it is not a project; make one with `recre8 new`",
        folder.display()
    );
    let project: std::path::PathBuf = std::path::absolute(folder)?.components().collect();
    let keys = KeyMap::load()?;
    let events = EventLoop::<Instant>::with_user_event().build().map_err(|_| {
        anyhow!("the studio needs a display, and none can be reached; run it on a desktop, or set DISPLAY")
    })?;
    events.listen_device_events(DeviceEvents::Never);

    let (egui, proxy) = (egui::Context::default(), events.create_proxy());
    egui.set_request_repaint_callback(move |request| {
        if let Some(when) = Instant::now().checked_add(request.delay) {
            // It fails only once the window has closed.
            let _ = proxy.send_event(when);
        }
    });
    let game = Game::spawn(&project, keys, egui.clone());
    let name = project.file_name().unwrap_or_default().to_string_lossy();
    let mut handler = Handler {
        studio: Studio::new(&project, game, |scanner| AssetSource::spawn(scanner, egui.clone())),
        title: format!("Recre8 studio - {}", printable(&name)),
        egui,
        keyboard: Keyboard::default(),
        view: None,
        next_frame: None,
        last_frame: Instant::now(),
        was_warned: false,
        failure: None,
    };
    let outcome = events.run_app(&mut handler).context("the studio's window was lost");
    if let Some(problem) = handler.studio.save() {
        return Err(anyhow!("the last edits were not saved: {problem}"));
    }
    handler.failure.take().map_or(outcome, Err)
}

struct Handler {
    studio: Studio,
    title: String,
    egui: egui::Context,
    keyboard: Keyboard,
    view: Option<View>,
    /// When a frame has been asked for.
    next_frame: Option<Instant>,
    last_frame: Instant,
    /// Whether closing has been refused, for edits that can't be saved.
    was_warned: bool,
    failure: Option<anyhow::Error>,
}

impl Handler {
    fn ask_for_frame(&mut self, when: Instant) {
        self.next_frame = Some(self.next_frame.map_or(when, |asked| asked.min(when)));
    }

    fn close(&mut self, events: &ActiveEventLoop) {
        if self.studio.save().is_some() && !std::mem::replace(&mut self.was_warned, true) {
            if let Some(view) = &self.view {
                view.window.set_title("Not saved. Close again to lose the last edits");
            }
            return;
        }
        events.exit();
    }
}

impl ApplicationHandler<Instant> for Handler {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.view.is_none() {
            match View::open(events, &self.egui, &self.title) {
                Ok(view) => self.view = Some(view),
                Err(error) => {
                    self.failure = Some(error);
                    events.exit();
                }
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::CloseRequested => self.close(events),
            WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                (self.next_frame, self.last_frame) = (None, Instant::now());
                view.draw(&mut self.studio);
            }
            _ if self.keyboard.is_for_game_alone(&event, &self.studio.game) => {}
            _ => {
                if view.take(&event) {
                    self.ask_for_frame(Instant::now());
                }
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, when: Instant) {
        self.ask_for_frame(when);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.studio.save_if_due() {
            self.ask_for_frame(Instant::now());
        }
        let Some(view) = &self.view else { return };
        if self.was_warned && self.studio.save_due().is_none() {
            self.was_warned = false;
            view.window.set_title(&self.title);
        }
        let mut frame = self.next_frame.map(|when| when.max(self.last_frame + view.shortest_frame));
        if frame.take_if(|when| *when <= Instant::now()).is_some() {
            self.next_frame = None;
            view.window.request_redraw();
        }
        let wake = frame.into_iter().chain(self.studio.save_due()).min();
        events.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q on macOS, `run_app` does not return.
        self.studio.save();
        self.view = None;
    }
}
