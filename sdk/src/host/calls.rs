/// Hands the list of host calls to the macro `$receiver`.
///
/// The list is the cart ABI: a call may be added, but never changed or removed. A call takes `u32`,
/// `i32`, `f64` and at most one slice, and returns nothing or one `u32`. Queries change nothing.
/// Positions and sizes are `f64`s, which the host floors; colours are taken mod 16.
#[doc(hidden)]
#[macro_export]
macro_rules! host_calls {
    ($receiver:ident) => {
        $receiver! {
            queries {
                /// How many ticks have finished since power-on.
                fn frame() -> u32;
                /// The pad of `player`, from 1 to 4, as three bytes from the lowest up: the buttons
                /// held, those held on the tick before, and those pressed or repeating.
                fn pad(player: u32) -> u32;
                /// The pointer, as four bytes from the lowest up: its column (255 if it is away), its row, its
                /// buttons, and those of the tick before. Bits 0 to 4 are left, right, middle, wheel up and wheel down.
                fn pointer() -> u32;
                /// Copies as much as fits of the UTF-8 that was typed on this tick, and returns its whole length.
                fn read_typed(into: &mut [u8]) -> u32;
                /// The colour of a screen pixel, through the camera; 0 off the screen.
                fn pixel(x: f64, y: f64) -> u32;
                /// Fills `into` with what `pixel` gives for a block laid out as in `set_pixels`.
                /// With a `width` under 1, all are 0.
                fn read_pixels(x: f64, y: f64, width: f64, into: &mut [u8]);
                /// The colour of a sheet pixel, or 255 if it is clear or off the sheet.
                fn sheet_pixel(x: f64, y: f64) -> u32;
                /// The eight flags of a sprite, or of any cell of art by its number.
                fn sprite_flags(sprite: u32) -> u32;
                /// The map's width in cells, with its height 16 bits above.
                fn map_size() -> u32;
                /// A cell's sprite, with its flips (x, y, diagonal) in bits 8 to 10 and its sheet in
                /// bits 11 to 15; 0 off the map.
                fn map_cell(layer: u32, x: f64, y: f64) -> u32;
                /// The number of the current map.
                fn current_map() -> u32;
                /// The width of UTF-8 `text` as `print` lays it out, with its height 16 bits above.
                fn text_size(text: &[u8], scale: u32, wrap: f64) -> u32;
                /// As `text_size`, in a font: 0 classic, 1 small, 2 spaced, 3 large, or 256 + `n` for
                /// the pack's font `n`. All ones is the font of `set_font`.
                fn measure_text(text: &[u8], font: u32, scale: u32, wrap: f64) -> u32;
                /// The bytes in the first line of `text`. Spaces after it are in no line.
                fn line_length(text: &[u8], font: u32, scale: u32, wrap: f64) -> u32;
                /// The distance from one line of a font to the next.
                fn line_height(font: u32) -> u32;
                /// Copies as much of the save as fits, and returns its whole length.
                fn read_save(into: &mut [u8]) -> u32;
                /// Copies as much as fits of the checkpoint that the run started from, and returns its
                /// whole length: 0 at a plain power-on, and once the first tick is over.
                fn read_checkpoint(into: &mut [u8]) -> u32;
                /// What a channel plays, from the lowest bits up: the note (16 bits, packed as in a
                /// bank), its place in its effect (8), the effect (6) and the source (2).
                fn channel_state(channel: u32) -> u32;
                /// The pattern that the music began with, and 8 bits above it the pattern that is
                /// playing. All ones if there is no music.
                fn music_state() -> u32;
            }
            commands {
                /// Replaces the sheet, flags, map, palette, sound and fonts with those of an asset pack.
                fn load_assets(pack: &[u8]);
                /// Adds a line of UTF-8 to the log.
                fn log(text: &[u8]);
                /// Says why the cart is about to trap: `file:line`, a line feed, then the message.
                fn report_panic(report: &[u8]);
                /// The next 32 random bits.
                fn random() -> u32;
                /// Replaces the save. Returns 1, or 0 with nothing changed if it is over 64 KiB.
                fn write_save(save: &[u8]) -> u32;
                /// Notes a checkpoint, as JSON on one line. Returns 1, or 0 if it is empty, is not such a
                /// line or is over 16 KiB.
                fn write_checkpoint(value: &[u8]) -> u32;
                /// Says that the cart has resumed from the checkpoint that it read.
                fn accept_checkpoint();
                /// Asks for the pointer, which is away until then.
                fn use_pointer();
                /// Turns typing on, or off if `is_on` is 0.
                fn set_typing(is_on: u32);
                /// Shows the system's cursor over the screen, or hides it if `shown` is 0.
                fn show_cursor(shown: u32);
                /// Shows a touch screen's pad, or leaves it out if `shown` is 0.
                fn show_thumb_pad(shown: u32);
                /// Offers an entry in the pause menu until the next tick. Returns 1 if it has just been chosen.
                fn pause_entry(label: &[u8]) -> u32;
                /// Adds a line of UTF-8 to the log, after the number of the frame.
                fn debug_log(text: &[u8]);
                /// Shows a line of UTF-8 in this tick's overlay: a name, a tab and a value.
                fn debug_watch(text: &[u8]);
                /// Shows a shape in this tick's overlay: a box between two corners (0), a line (1), or a
                /// point at the first position (2).
                fn debug_shape(shape: u32, x0: f64, y0: f64, x1: f64, y1: f64, color: u32);
                /// Sets a sheet pixel; 255 clears it.
                fn set_sheet_pixel(x: f64, y: f64, color: u32);
                /// Replaces the eight flags of a sprite.
                fn set_sprite_flags(sprite: u32, flags: u32);
                /// Sets a cell, packed as `map_cell` gives it.
                fn set_map_cell(layer: u32, x: f64, y: f64, cell: u32);
                /// Makes a map of the pack the current one, as it was packed. Other numbers are ignored.
                fn load_map(map: u32);

                /// Plays `count` notes of an effect from note `first`. All ones as `channel` lets
                /// the host choose, and as `count` sets no limit.
                fn play_sound(sound: u32, channel: u32, first: u32, count: u32, transpose: i32);
                /// Does what `play_sound` does, at a volume from 0 to 1.
                fn play_sound_at(sound: u32, channel: u32, first: u32, count: u32, transpose: i32, volume: f64);
                /// Sets the volume of music, from 0 to 1.
                fn set_music_volume(volume: f64);
                /// Sets the volume of effects and tones, from 0 to 1.
                fn set_effects_volume(volume: f64);
                /// Plays one note, whose frequency and volume (0 to 1) move evenly to their ends.
                fn play_tone(
                    hertz: f64, end_hertz: f64, seconds: f64, volume: f64, end_volume: f64,
                    wave: u32, channel: u32,
                );
                /// Stops `sound` on `channel`, where all ones matches any. Unless `release` is 0,
                /// it only leaves its loop.
                fn stop_sound(sound: u32, channel: u32, release: u32);
                /// Starts music. `reserved` has a bit for each channel that effects should avoid.
                fn play_music(pattern: u32, fade_seconds: f64, reserved: u32);
                /// Fades the music out, then stops it.
                fn stop_music(fade_seconds: f64);

                /// Sets what is subtracted from every position.
                fn camera(x: f64, y: f64);
                /// Limits drawing to a box of the screen.
                fn clip(x: f64, y: f64, w: f64, h: f64);
                /// Makes later drawing in `from` come out as `to`.
                fn remap(from: u32, to: u32);
                /// Shows `color` as display colour `shown`, mod 32.
                fn display_color(color: u32, shown: u32);
                /// Makes sprites skip `color`, or draw it if `transparent` is 0.
                fn set_transparent(color: u32, transparent: u32);
                /// Sets the 4x4 pattern of shapes. Set bits take `second`, or are undrawn for 255.
                fn fill_pattern(bits: u32, second: u32);
                /// Resets parts of the draw state. Bits 0 to 5: the camera, the clip, `remap`, the
                /// display colours, transparency and the pattern.
                fn reset_draw_state(parts: u32);
                /// Saves the draw state, then makes positions count from `x`, `y`. More than 256 open
                /// scopes stop the cart.
                fn begin_scope(x: f64, y: f64);
                /// Puts back the draw state of the last `begin_scope` of this tick, but for the display
                /// colours.
                fn end_scope();
                /// Begins a scope, as `begin_scope` does, in which drawing is not shown but marks the pixels that
                /// it covers. More than 8 open masks stop the cart.
                fn begin_mask();
                /// Ends the marking of the innermost scope, and puts back its draw state. Until that scope ends,
                /// drawing changes only the marked pixels, or only the others unless `outside` is 0. In a scope that
                /// is not marking, it does nothing.
                fn use_mask(outside: u32);
                /// Cuts the clip down to a box at position 0, 0, through the camera.
                fn narrow_clip(w: f64, h: f64);
                /// Changes the colour of every pixel in the clip. `low` has four bits for each of colours
                /// 0 to 7, from the lowest up, and `high` for 8 to 15.
                fn recolor(low: u32, high: u32);

                /// Fills the screen and resets the clip.
                fn clear(color: u32);
                /// Draws one pixel.
                fn set_pixel(x: f64, y: f64, color: u32);
                /// Does what `set_pixel` does, more quickly, at a position that is whole.
                fn set_pixel_int(x: i32, y: i32, color: u32);
                /// Draws a block with a byte for each pixel, in rows of `width` from the top; the last may be short.
                /// The camera, the clip and `remap` apply, but not the pattern or transparency.
                fn set_pixels(x: f64, y: f64, width: f64, colors: &[u8]);
                /// Draws a line, with both of its ends.
                fn line(x0: f64, y0: f64, x1: f64, y1: f64, color: u32);
                /// Draws a rectangle: its outline if `filled` is 0.
                fn rect(x: f64, y: f64, w: f64, h: f64, color: u32, filled: u32);
                /// Draws the ellipse that fits a box.
                fn ellipse(x: f64, y: f64, w: f64, h: f64, color: u32, filled: u32);
                /// Draws a circle around `x`, `y`.
                fn circle(x: f64, y: f64, radius: f64, color: u32, filled: u32);
                /// Draws a triangle.
                fn triangle(x0: f64, y0: f64, x1: f64, y1: f64, x2: f64, y2: f64, color: u32, filled: u32);
                /// Draws one 8x8 sprite, packed with its flips as `map_cell` gives it.
                fn sprite(cell: u32, x: f64, y: f64);
                /// Does what `sprite` does, more quickly, at a position that is whole.
                fn sprite_int(cell: u32, x: i32, y: i32);
                /// Draws an area of the sheet into a box, flipped, then turned about its middle by
                /// `angle` radians clockwise.
                fn sheet_area(
                    sheet_x: i32, sheet_y: i32, sheet_w: i32, sheet_h: i32,
                    x: f64, y: f64, w: f64, h: f64, flip: u32, angle: f64,
                );
                /// Draws an area of one of the pack's pictures, as `sheet_area` does. Picture 65,536 + `n`
                /// is the cell of art whose number is `n`.
                fn picture_area(
                    picture: u32, area_x: i32, area_y: i32, area_w: i32, area_h: i32,
                    x: f64, y: f64, w: f64, h: f64, flip: u32, angle: f64,
                );
                /// Draws a block of cells with its corner at `x`, `y`. `layers` has a bit for each
                /// layer, and all ones leaves hidden layers out. Unless `flags` is 0, only sprites that share a bit with it are drawn.
                fn map(
                    cell_x: i32, cell_y: i32, cells_w: i32, cells_h: i32,
                    x: f64, y: f64, layers: u32, flags: u32,
                );
                /// Draws a line that samples a map layer from `u`, `v`, stepping by `du`, `dv` for
                /// each pixel. Those count cells, and wrap within the given block of cells.
                fn textured_line(
                    x0: f64, y0: f64, x1: f64, y1: f64, u: f64, v: f64, du: f64, dv: f64,
                    layer: u32, cell_x: i32, cell_y: i32, cells_w: i32, cells_h: i32,
                );
                /// Draws UTF-8 `text`. `align` puts `x` at the left (0), middle (1) or right (2) of
                /// each line. Lines wider than `wrap` are broken.
                fn print(text: &[u8], x: f64, y: f64, color: u32, scale: u32, align: u32, wrap: f64);
                /// Draws what `print` would, grown by a pixel on every side, and by one more below
                /// unless `shadow` is 0.
                fn print_outline(
                    text: &[u8], x: f64, y: f64, color: u32, scale: u32, align: u32, wrap: f64,
                    shadow: u32,
                );
                /// As `print`, in a font, and only the first `reveal` characters. `pass` 0 obeys changes
                /// of colour: U+E100 + `n` starts colour `n`, and U+E110 ends it. Pass 1 ignores them,
                /// and 2 and 3 are `print_outline` without and with a shadow.
                fn print_text(
                    text: &[u8], x: f64, y: f64, color: u32, scale: u32, align: u32, wrap: f64,
                    font: u32, reveal: u32, pass: u32,
                );
                /// Chooses the font of calls that name none. It is 0 at power-on.
                fn set_font(font: u32);
            }
        }
    };
}
