use crate::{Picture, Rgb, SIDE};

impl Picture {
    /// The picture as an indexed PNG file, enlarged `scale` times.
    #[must_use]
    pub fn to_png(&self, scale: usize) -> Vec<u8> {
        let has_overlay = self.pixels().iter().any(|&pixel| pixel >= 16);
        let colors = &self.colors()[..if has_overlay { 32 } else { 16 }];
        encode_indexed_png(self.pixels(), SIDE, colors, scale)
    }
}

/// Encodes rows of `width` indices into `colors` as a PNG file, enlarged `scale` times.
///
/// # Panics
///
/// If `pixels` is not one or more whole rows.
#[must_use]
pub fn encode_indexed_png(pixels: &[u8], width: usize, colors: &[Rgb], scale: usize) -> Vec<u8> {
    let scale = scale.max(1);
    let mut enlarged = Vec::with_capacity(pixels.len() * scale * scale);
    for row in pixels.chunks(width).flat_map(|row| std::iter::repeat_n(row, scale)) {
        enlarged.extend(row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)));
    }

    let mut file = Vec::new();
    let height = pixels.len() / width;
    let mut encoder =
        ::png::Encoder::new(&mut file, (width * scale) as u32, (height * scale) as u32);
    encoder.set_color(::png::ColorType::Indexed);
    encoder.set_palette(colors.as_flattened());
    // Filters predict smooth tones, and only make indices compress worse.
    encoder.set_filter(::png::Filter::NoFilter);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&enlarged).and_then(|()| writer.finish()))
        .expect("whole rows encode, and memory takes any write");
    file
}
