//! An open window, and the GPU that draws it.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};
use arboard::Clipboard;
use egui::{Event, OutputCommand, ViewportId};
use egui_wgpu::winit::Painter;
use egui_wgpu::{RendererOptions, SurfaceConfig, WgpuConfiguration, WgpuSetup, wgpu};
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::studio::Studio;
use crate::{gestures, theme};

const SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const MIN_SIZE: LogicalSize<u32> = LogicalSize::new(1024, 600);
/// Frames are never closer than this, however fast the mouse reports.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// With no GPU, drawing more often would leave too little of the processor for builds.
const SHORTEST_SOFTWARE_FRAME: Duration = Duration::from_millis(30);
/// What a paste brings if the clipboard has no text, so that it is still told.
const NO_TEXT: &str = "\0";

pub struct View {
    painter: Painter,
    state: egui_winit::State,
    clipboard: Option<Clipboard>,
    pub window: Arc<Window>,
    pub shortest_frame: Duration,
}

impl View {
    pub fn open(events: &ActiveEventLoop, egui: &egui::Context, title: &str) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(SIZE)
            .with_min_inner_size(MIN_SIZE);
        let window =
            Arc::new(events.create_window(attributes).context("can't open the studio's window")?);
        let mut wgpu_setup = WgpuSetup::from_display_handle(events.owned_display_handle());
        if let WgpuSetup::CreateNew(setup) = &mut wgpu_setup {
            setup.power_preference = wgpu::PowerPreference::LowPower;
        }
        let config = WgpuConfiguration {
            wgpu_setup,
            surface: SurfaceConfig::LOW_LATENCY,
            ..Default::default()
        };
        // Dithering would speckle pixel art.
        let options = RendererOptions { dithering: false, ..Default::default() };
        let mut painter = pollster::block_on(Painter::new(egui.clone(), config, false, options));
        pollster::block_on(painter.set_window(ViewportId::ROOT, Some(window.clone()))).map_err(|_| {
            anyhow!(
                "the studio needs a graphics adapter, and there is none; install your GPU's driver, or a software one such as Debian's mesa-vulkan-drivers. `recre8 run DIR` needs neither"
            )
        })?;

        let is_software = painter
            .render_state()
            .is_some_and(|gpu| gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu);
        let density = Some(window.scale_factor() as f32);
        let state = egui_winit::State::new(
            egui.clone(),
            ViewportId::ROOT,
            &window,
            density,
            None,
            painter.max_texture_side(),
        );
        window.request_redraw();
        Ok(Self {
            painter,
            state,
            clipboard: Clipboard::new().ok(),
            window,
            shortest_frame: if is_software { SHORTEST_SOFTWARE_FRAME } else { SHORTEST_FRAME },
        })
    }

    /// Returns whether `event` calls for a frame.
    pub fn take(&mut self, event: &WindowEvent) -> bool {
        if let WindowEvent::Resized(size) = event
            && let Some((width, height)) =
                NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        {
            self.painter.on_window_resized(ViewportId::ROOT, width, height);
        }
        // egui-winit's own clipboard would add a second Wayland library to the build.
        self.state.set_clipboard_text(NO_TEXT.into());
        let needs_frame = self.state.on_window_event(&self.window, event).repaint;
        if let Some(Event::Paste(text)) = self.state.egui_input_mut().events.last_mut()
            && text == NO_TEXT
        {
            let found = self.clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok());
            *text = found.unwrap_or_default().replace("\r\n", "\n");
        }
        needs_frame
    }

    pub fn draw(&mut self, studio: &mut Studio) {
        let egui = self.state.egui_ctx().clone();
        let mut output = egui::FullOutput::default();
        for input in gestures::one_by_one(self.state.take_egui_input(&self.window)) {
            output.append(egui.run_ui(input, |ui| studio.show(ui)));
        }
        for command in &output.platform_output.commands {
            if let (OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut self.clipboard)
            {
                // Another program may be holding the clipboard, and the author can press again.
                let _ = clipboard.set_text(text);
            }
        }
        self.state.handle_platform_output(&self.window, output.platform_output);
        let triangles = egui.tessellate(output.shapes, output.pixels_per_point);
        self.painter.paint_and_update_textures(
            ViewportId::ROOT,
            output.pixels_per_point,
            theme::BAR.to_normalized_gamma_f32(),
            &triangles,
            &output.textures_delta,
            Vec::new(),
            &self.window,
        );
    }
}
