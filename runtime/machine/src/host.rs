//! The machine's one implementation of each host call.

use rand_pcg::rand_core::Rng;
use recre8::host::pack::{Pack, SHEET_PIXELS};
use recre8::host::{ANY, Host, NO_COLOR, pointer_bits, text_pass};
use recre8::map::Cell;
use recre8::scope::{MAX_DEPTH, MAX_MASKS};
use recre8::{Color, DisplayColor, Flip, MAX_SAVE_BYTES};

use crate::draw::{Block, MapPart, Texture, whole};
use crate::notes::Shape;
use crate::sound::{Tone, Track, Volume};
use crate::text::Setting;
use crate::{Crash, Hardware, pause_entries};

#[inline]
fn color_of(raw: u32) -> Color {
    Color::new(raw as u8)
}

fn copy_out(bytes: &[u8], into: &mut [u8]) -> u32 {
    let fits = into.len().min(bytes.len());
    into[..fits].copy_from_slice(&bytes[..fits]);
    bytes.len() as u32
}

impl Hardware {
    #[cold]
    fn report_too_many_scopes(&mut self) {
        let problem = format!(
            "over {MAX_DEPTH} drawing scopes or {MAX_MASKS} masks are open; drop each before beginning the next"
        );
        self.reported_crash.get_or_insert_with(|| Crash::new(problem));
    }
}

// Long lists of numbers are grouped as `host_calls!` groups them, and not one to a line.
#[rustfmt::skip]
impl Host for Hardware {
    fn frame(&self) -> u32 {
        self.game_frame()
    }

    fn pad(&self, player: u32) -> u32 {
        self.pads.bits(player)
    }

    fn pointer(&self) -> u32 {
        let (now, before) = self.seen_pointer();
        let (x, y) = now.pos().unwrap_or((pointer_bits::AWAY, 0));
        u32::from_le_bytes([x, y, now.held_bits(), before.held_bits()])
    }

    fn read_typed(&self, into: &mut [u8]) -> u32 {
        let text = if self.input_mode.is_typing { self.tick_input().text() } else { "" };
        copy_out(text.as_bytes(), into)
    }

    fn pixel(&self, x: f64, y: f64) -> u32 {
        self.canvas.pixel(x, y).into()
    }

    fn read_pixels(&self, x: f64, y: f64, width: f64, into: &mut [u8]) {
        self.canvas.read_pixels(x, y, width, into);
    }

    fn sheet_pixel(&self, x: f64, y: f64) -> u32 {
        whole(x, y).map_or(NO_COLOR, |(x, y)| self.sheet.pixel(x, y).into())
    }

    fn sprite_flags(&self, sprite: u32) -> u32 {
        self.sheet.flags_of(sprite as usize).into()
    }

    fn map_size(&self) -> u32 {
        (self.map.width | self.map.height << 16) as u32
    }

    fn map_cell(&self, layer: u32, x: f64, y: f64) -> u32 {
        whole(x, y).map_or(0, |(x, y)| self.map.cell(layer, x, y).bits().into())
    }

    fn current_map(&self) -> u32 {
        self.map.current as u32
    }

    fn text_size(&self, text: &[u8], scale: u32, wrap: f64) -> u32 {
        self.measure_text(text, ANY, scale, wrap)
    }

    fn measure_text(&self, text: &[u8], font: u32, scale: u32, wrap: f64) -> u32 {
        self.size_of_text(text, font, scale, wrap)
    }

    fn line_length(&self, text: &[u8], font: u32, scale: u32, wrap: f64) -> u32 {
        self.length_of_line(text, font, scale, wrap)
    }

    fn line_height(&self, font: u32) -> u32 {
        self.fonts.face(font).line_height() as u32
    }

    fn read_save(&self, into: &mut [u8]) -> u32 {
        copy_out(&self.save, into)
    }

    fn read_checkpoint(&self, into: &mut [u8]) -> u32 {
        let resumed = self.resumed().filter(|_| self.frame == 0);
        resumed.map_or(0, |checkpoint| copy_out(checkpoint.value.as_bytes(), into))
    }

    fn channel_state(&self, channel: u32) -> u32 {
        self.sequencer.channel_state(channel)
    }

    fn music_state(&self) -> u32 {
        self.sequencer.music_state()
    }

    fn load_assets(&mut self, pack: &[u8]) {
        let swap = self.asset_swap.clone().filter(|swap| *swap.built == *pack);
        let pack = swap.as_ref().map_or(pack, |swap| &swap.new);
        self.charge(pack.len() + 4 * SHEET_PIXELS);
        match Pack::decode(pack) {
            Ok(pack) => {
                // A small pack can hold a large map, which decoding and loading each unpack.
                let first = pack.levels.first();
                self.charge(first.map_or(0, |map| 4 * map.width * map.height * map.layers.len()));
                self.load_pack(pack);
            }
            Err(error) => self.reported_crash = Some(Crash::new(error.to_string())),
        }
    }

    fn log(&mut self, text: &[u8]) {
        let kept = self.log.add(text);
        self.charge(kept);
    }

    fn report_panic(&mut self, report: &[u8]) {
        self.reported_crash.get_or_insert_with(|| Crash::from_report(report));
    }

    fn random(&mut self) -> u32 {
        self.resumption.draws = self.resumption.draws.wrapping_add(1);
        self.random.next_u32()
    }

    fn write_save(&mut self, save: &[u8]) -> u32 {
        let fits = save.len() <= MAX_SAVE_BYTES;
        if fits && *self.save != *save {
            self.save = save.into();
        }
        fits.into()
    }

    fn write_checkpoint(&mut self, value: &[u8]) -> u32 {
        self.charge(self.save.len());
        let (ticks, held) = (self.ticks_begun(), (self.input(), self.seen_pointer().0));
        self.resumption.make(value, ticks, held, &self.save).into()
    }

    fn accept_checkpoint(&mut self) {
        self.resumption.is_accepted = true;
    }

    fn use_pointer(&mut self) {
        self.input_mode.uses_pointer = true;
    }

    fn set_typing(&mut self, is_on: u32) {
        self.input_mode.is_typing = is_on != 0;
    }

    fn show_cursor(&mut self, shown: u32) {
        self.input_mode.hides_cursor = shown == 0;
    }

    fn show_thumb_pad(&mut self, shown: u32) {
        self.input_mode.hides_thumb_pad = shown == 0;
    }

    fn pause_entry(&mut self, label: &[u8]) -> u32 {
        let label = pause_entries::tidy(label);
        if let Some(problem) = self.pause_entries.offer(&label) {
            self.log(problem.as_bytes());
        }
        self.tick_input()
            .choice()
            .is_some_and(|choice| pause_entries::is_same(choice, &label))
            .into()
    }

    fn debug_log(&mut self, text: &[u8]) {
        let frame = self.resumption.first_frame().wrapping_add(self.ticks_begun());
        self.log(&[format!("frame {frame}: ").as_bytes(), text].concat());
    }

    fn debug_watch(&mut self, text: &[u8]) {
        self.notes.watch(text);
    }

    fn debug_shape(&mut self, shape: u32, x0: f64, y0: f64, x1: f64, y1: f64, color: u32) {
        self.notes.add(Shape { kind: shape, from: (x0, y0), to: (x1, y1), color: color_of(color) });
    }

    fn set_sheet_pixel(&mut self, x: f64, y: f64, color: u32) {
        if let Some((x, y)) = whole(x, y) {
            self.sheet.set_pixel(x, y, color);
        }
    }

    fn set_sprite_flags(&mut self, sprite: u32, flags: u32) {
        if let Some(stored) = self.sheet.flags.get_mut(sprite as usize) {
            *stored = flags as u8;
        }
    }

    fn set_map_cell(&mut self, layer: u32, x: f64, y: f64, cell: u32) {
        if let Some((x, y)) = whole(x, y) {
            let made = self.map.set_cell(layer, x, y, self.sheet.cell(cell));
            self.charge(2 * made);
        }
    }

    fn load_map(&mut self, map: u32) {
        let bytes = self.map.load(map as usize);
        self.charge(bytes);
    }

    fn play_sound(&mut self, sound: u32, channel: u32, first: u32, count: u32, transpose: i32) {
        self.play_sound_at(sound, channel, first, count, transpose, 1.0);
    }

    fn play_sound_at(
        &mut self, sound: u32, channel: u32, first: u32, count: u32, transpose: i32, volume: f64,
    ) {
        let track = Track::part(sound, first, count, transpose);
        self.sequencer.play_track(track, channel, Volume::new(volume));
    }

    fn set_music_volume(&mut self, volume: f64) {
        self.sequencer.music_volume = Volume::new(volume);
    }

    fn set_effects_volume(&mut self, volume: f64) {
        self.sequencer.effects_volume = Volume::new(volume);
    }

    fn play_tone(
        &mut self, hertz: f64, end_hertz: f64, seconds: f64, volume: f64, end_volume: f64,
        wave: u32, channel: u32,
    ) {
        let tone = Tone::new([hertz, end_hertz], [volume, end_volume], seconds, wave);
        self.sequencer.play_tone(tone, channel);
    }

    fn stop_sound(&mut self, sound: u32, channel: u32, release: u32) {
        self.sequencer.stop(sound, channel, release != 0);
    }

    fn play_music(&mut self, pattern: u32, fade_seconds: f64, reserved: u32) {
        self.sequencer.play_music(pattern, fade_seconds, reserved);
    }

    fn stop_music(&mut self, fade_seconds: f64) {
        self.sequencer.stop_music(fade_seconds);
    }

    fn camera(&mut self, x: f64, y: f64) {
        self.canvas.state.set_camera(x, y);
        self.notes.follow_camera((x, y));
    }

    fn clip(&mut self, x: f64, y: f64, w: f64, h: f64) {
        self.canvas.state.set_clip(x, y, w, h);
    }

    fn remap(&mut self, from: u32, to: u32) {
        self.canvas.state.remap(color_of(from), color_of(to));
    }

    fn display_color(&mut self, color: u32, shown: u32) {
        self.canvas.state.display[color as usize % 16] = DisplayColor::new(shown as u8);
    }

    fn set_transparent(&mut self, color: u32, transparent: u32) {
        self.canvas.state.set_transparent(color_of(color), transparent != 0);
    }

    fn fill_pattern(&mut self, bits: u32, second: u32) {
        self.canvas.state.set_pattern(bits as u16, (second != NO_COLOR).then(|| color_of(second)));
    }

    fn reset_draw_state(&mut self, parts: u32) {
        self.canvas.state.reset(parts);
    }

    fn begin_scope(&mut self, x: f64, y: f64) {
        if !self.canvas.begin_scope(x, y) {
            self.report_too_many_scopes();
        }
    }

    fn begin_mask(&mut self) {
        if !self.canvas.begin_mask() {
            self.report_too_many_scopes();
        }
    }

    fn use_mask(&mut self, outside: u32) {
        self.canvas.use_mask(outside != 0);
    }

    fn end_scope(&mut self) {
        self.canvas.end_scope();
    }

    fn narrow_clip(&mut self, w: f64, h: f64) {
        self.canvas.narrow_clip(w, h);
    }

    fn recolor(&mut self, low: u32, high: u32) {
        self.canvas.recolor(u64::from(high) << 32 | u64::from(low));
    }

    fn clear(&mut self, color: u32) {
        self.canvas.clear(color_of(color));
    }

    #[inline]
    fn set_pixel(&mut self, x: f64, y: f64, color: u32) {
        self.canvas.set_pixel(x, y, color_of(color));
    }

    #[inline]
    fn set_pixel_int(&mut self, x: i32, y: i32, color: u32) {
        self.canvas.set_pixel_int(x, y, color_of(color));
    }

    fn set_pixels(&mut self, x: f64, y: f64, width: f64, colors: &[u8]) {
        self.canvas.set_pixels(x, y, width, colors);
    }

    fn line(&mut self, x0: f64, y0: f64, x1: f64, y1: f64, color: u32) {
        self.canvas.line((x0, y0), (x1, y1), color_of(color));
    }

    fn rect(&mut self, x: f64, y: f64, w: f64, h: f64, color: u32, filled: u32) {
        self.canvas.rect([x, y, w, h], color_of(color), filled != 0);
    }

    fn ellipse(&mut self, x: f64, y: f64, w: f64, h: f64, color: u32, filled: u32) {
        self.canvas.ellipse([x, y, w, h], color_of(color), filled != 0);
    }

    fn circle(&mut self, x: f64, y: f64, radius: f64, color: u32, filled: u32) {
        self.canvas.circle(x, y, radius, color_of(color), filled != 0);
    }

    fn triangle(
        &mut self, x0: f64, y0: f64, x1: f64, y1: f64, x2: f64, y2: f64, color: u32, filled: u32,
    ) {
        self.canvas.triangle([(x0, y0), (x1, y1), (x2, y2)], color_of(color), filled != 0);
    }

    fn sprite(&mut self, cell: u32, x: f64, y: f64) {
        let cell = Cell::from_bits(cell as u16);
        if let Some(probe) = &mut self.probe {
            probe.sprite(&self.canvas, &self.sheet, cell, (x, y));
        }
        self.canvas.sprite(&self.sheet, cell, x, y);
    }

    fn sprite_int(&mut self, cell: u32, x: i32, y: i32) {
        if self.probe.is_some() {
            std::hint::cold_path();
            return self.sprite(cell, x.into(), y.into());
        }
        self.canvas.sprite_int(&self.sheet, Cell::from_bits(cell as u16), x, y);
    }

    fn sheet_area(
        &mut self, sheet_x: i32, sheet_y: i32, sheet_w: i32, sheet_h: i32,
        x: f64, y: f64, w: f64, h: f64, flip: u32, angle: f64,
    ) {
        let (source, flip) =
            (Block::new(sheet_x, sheet_y, sheet_w, sheet_h), Flip::from_bits(flip as u8));
        if let Some(probe) = &mut self.probe {
            probe.area((&self.canvas, &self.sheet), None, source, [x, y, w, h], (flip, angle));
        }
        self.canvas.sheet_area(&self.sheet, source, [x, y, w, h], flip, angle);
    }

    fn picture_area(
        &mut self, picture: u32, area_x: i32, area_y: i32, area_w: i32, area_h: i32,
        x: f64, y: f64, w: f64, h: f64, flip: u32, angle: f64,
    ) {
        let (source, flip) =
            (Block::new(area_x, area_y, area_w, area_h), Flip::from_bits(flip as u8));
        if let Some(probe) = &mut self.probe {
            probe.area(
                (&self.canvas, &self.sheet),
                Some(picture),
                source,
                [x, y, w, h],
                (flip, angle),
            );
        }
        self.canvas.picture_area(&self.sheet, picture, source, [x, y, w, h], flip, angle);
    }

    fn map(
        &mut self, cell_x: i32, cell_y: i32, cells_w: i32, cells_h: i32,
        x: f64, y: f64, layers: u32, flags: u32,
    ) {
        let cells = Block::new(cell_x, cell_y, cells_w, cells_h);
        let part = MapPart { cells, layers, flags: flags as u8, frame: Host::frame(self) };
        if let Some(probe) = &mut self.probe {
            probe.map(&self.canvas, &self.sheet, &self.map, &part, (x, y));
        }
        self.canvas.map(&self.sheet, &self.map, &part, (x, y));
    }

    fn textured_line(
        &mut self, x0: f64, y0: f64, x1: f64, y1: f64, u: f64, v: f64, du: f64, dv: f64,
        layer: u32, cell_x: i32, cell_y: i32, cells_w: i32, cells_h: i32,
    ) {
        let repeat = Block::new(cell_x, cell_y, cells_w, cells_h);
        let texture =
            Texture { start: (u, v), step: (du, dv), layer, repeat, frame: Host::frame(self) };
        self.canvas.textured_line(&self.sheet, &self.map, (x0, y0), (x1, y1), &texture);
    }

    fn print(
        &mut self, text: &[u8], x: f64, y: f64, color: u32, scale: u32, align: u32, wrap: f64,
    ) {
        self.print_text(text, x, y, color, scale, align, wrap, ANY, ANY, text_pass::TEXT);
    }

    fn print_outline(
        &mut self, text: &[u8], x: f64, y: f64, color: u32, scale: u32, align: u32, wrap: f64,
        shadow: u32,
    ) {
        let pass = if shadow == 0 { text_pass::OUTLINE } else { text_pass::OUTLINE_OF_SHADOW };
        self.print_text(text, x, y, color, scale, align, wrap, ANY, ANY, pass);
    }

    fn print_text(
        &mut self, text: &[u8], x: f64, y: f64, color: u32, scale: u32, align: u32, wrap: f64,
        font: u32, reveal: u32, pass: u32,
    ) {
        let setting = Setting { font, scale, align, wrap };
        self.draw_text(text, (x, y), color_of(color), setting, reveal, pass);
    }

    fn set_font(&mut self, font: u32) {
        self.fonts.usual = font;
    }
}
