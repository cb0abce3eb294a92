use png::{BitDepth, ColorType};

use crate::support::*;

fn encoded(color: ColorType, depth: BitDepth, row: &[u8], palette: &[u8], clear: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    if !clear.is_empty() {
        encoder.set_trns(clear);
    }
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    file
}

#[test]
fn every_colour_type_and_depth_is_matched_by_value() {
    use {BitDepth::*, ColorType::*};
    for (file, expected) in [
        (encoded(Grayscale, One, &[0x80], &[], &[]), "70"),
        (encoded(Grayscale, Two, &[0x70], &[], &[0, 3]), "5."),
        (encoded(Grayscale, Sixteen, &[0xc3, 0, 0, 0], &[], &[]), "60"),
        (encoded(GrayscaleAlpha, Eight, &[0, 128, 0, 127], &[], &[]), "0."),
        (encoded(GrayscaleAlpha, Sixteen, &[0, 0, 0x80, 0, 0, 0, 0x7f, 0xff], &[], &[]), "0."),
        (encoded(Rgb, Eight, &[0xff, 0, 0x4d, 0x29, 0xad, 0xff], &[], &[]), "8c"),
        (encoded(Indexed, Four, &[0x01], &[0x29, 0xad, 0xff, 0xff, 0, 0x4d], &[]), "c8"),
        (encoded(Indexed, One, &[0x40], &[0x29, 0xad, 0xff, 0xff, 0, 0x4d], &[0]), ".8"),
    ] {
        assert_eq!(corner(&compiled(&[("a.png", &file)]).pack, 2, 1, 1), [expected]);
    }
}

#[test]
fn a_palette_of_four_bytes_is_refused() {
    let file = encoded(ColorType::Indexed, BitDepth::Eight, &[0, 0], &[1, 2, 3, 4], &[]);
    assert_refused(&[("a.png", &file)], &["a.png: ", "its palette is 4 bytes long"]);
}

#[test]
fn an_interlaced_image_gives_the_same_sheet() {
    let pack = clean(&[("a.png", include_bytes!("../files/interlaced.png"))]).pack;
    assert_eq!(corner(&pack, 4, 4, 1), ["0123", "4567", "89ab", "cdef"]);
}

#[test]
fn black_is_drawn_only_in_an_image_with_clear_pixels() {
    let pack = clean(&[("a.png", &png(&["80."], 1))]).pack;
    assert_eq!((corner(&pack, 4, 1, 1), pack.transparent), (vec!["80..".into()], 0));
    let pack = clean(&[("a.png", &png(&["80"], 1))]).pack;
    assert_eq!((corner(&pack, 4, 1, 1), pack.transparent), (vec!["8000".into()], 1));
}

#[test]
fn one_warning_lists_each_inexact_colour_and_where_it_first_is() {
    let (old_green, old_yellow) = ([0x00, 0xe7, 0x56, 255], [0xff, 0xff, 0x27, 255]);
    let file = png_of(3, 2, |x, y| {
        [[rgba('8'), old_green, old_green], [old_green, rgba('1'), old_yellow]][y][x]
    });
    let compiled = compiled(&[("a.png", &file)]);
    assert_eq!(corner(&compiled.pack, 3, 2, 1), ["8bb", "b1a"]);
    assert_one_warning(
        &compiled,
        &["a.png: ", "#00e756 at (1, 0) became 11; #ffff27 at (2, 1) became 10."],
    );
}

#[test]
fn an_image_is_reduced_only_when_it_is_larger_than_the_sheet() {
    assert_eq!(corner(&clean(&[("a.png", &png(&["12", "3."], 65))]).pack, 3, 2, 1), ["12.", "3.."]);
    assert_eq!(corner(&clean(&[("a.png", &png(&["12", "3."], 64))]).pack, 2, 2, 64), ["12", "3."]);
}

#[test]
fn an_image_that_is_too_large_is_refused_with_its_size() {
    let detailed = png_of(1026, 2, |x, _| rgba(if x == 1 { '8' } else { '1' }));
    assert_refused(&[("a.png", &detailed)], &["a.png: it is 1026x2", "crop it"]);
    // Only the header is there to read.
    assert_refused(
        &[("a.png", &png_of(5000, 1, |_, _| [0; 4])[..33])],
        &["5000x1", "the limit is 4096x4096"],
    );
    assert_refused(&[("a.png", b"\xff\xd8\xff\xe0")], &["not a PNG", "export it"]);
}

#[test]
fn a_palette_replaces_the_colours_that_art_is_matched_to() {
    let art = png_of(2, 1, |x, _| [[0x9b, 0xbc, 0x0f, 255], [0x30, 0x62, 0x30, 255]][x]);
    let gimp = b"GIMP Palette\r\nName: Green\r\nColumns: 0\r\n#\r\n 15  56  15\tdark\r\n48 98 48\r\n155 188 15 Untitled\r\n";
    for palette in
        [("p.hex", &b"0f380f\n#306230 ; mid\n\n9BBC0F"[..]), ("p.GPL", gimp), ("p.txt", gimp)]
    {
        let pack = clean(&[("a.png", &art), palette]).pack;
        assert_eq!(corner(&pack, 2, 1, 1), ["21"]);
        assert_eq!([pack.palette[0], pack.palette[8]], [[15, 56, 15], [0xff, 0, 0x4d]]);
    }
}

#[test]
fn a_wrong_palette_is_refused_with_the_line_or_the_count() {
    assert_refused(&[("p.hex", b"000000\n12345g")], &["p.hex: line 2: \"12345g\""]);
    assert_refused(&[("p.gpl", b"GIMP Palette\n1 2 300")], &["line 2: \"1 2 300\""]);
    assert_refused(&[("p.hex", &b"123456\n".repeat(257))], &["257 colours", "limit is 256"]);
    assert_refused(
        &[("a.hex", b"111111"), ("b.hex", b"222222")],
        &["b.hex: a cart has one palette", "a.hex"],
    );
}
