//! One small Tiled map, in every form that Tiled writes, with things in it that the studio doesn't know.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

/// Four columns and three rows. Tile `n + 1` is sprite `n`.
pub const TILES: [u32; 12] = [0, 0, 0, 0, 0, 20, 0, 0, 17, 17, 18, 17];

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub is_json: bool,
    /// `csv`, `xml`, `base64`, or a compression of that.
    pub encoding: &'static str,
    pub is_infinite: bool,
    pub line_end: &'static str,
}

pub const USUAL: Form =
    Form { is_json: false, encoding: "csv", is_infinite: false, line_end: "\n" };

pub fn all() -> Vec<Form> {
    let mut forms = Vec::new();
    for encoding in ["csv", "xml", "base64", "zlib", "gzip", "zstd"] {
        for (is_json, is_infinite) in [(false, false), (false, true), (true, false), (true, true)] {
            let line_end = if forms.len() % 3 == 1 { "\r\n" } else { "\n" };
            forms.extend((!is_json || encoding != "xml").then_some(Form {
                is_json,
                encoding,
                is_infinite,
                line_end,
            }));
        }
    }
    forms
}

impl Form {
    pub fn file(self) -> &'static str {
        if self.is_json { "map.tmj" } else { "map.tmx" }
    }

    pub fn text(self) -> String {
        let text = if self.is_json { self.json() } else { self.xml() };
        text.replace('\n', self.line_end)
    }

    fn xml(self) -> String {
        let format = match self.encoding {
            "xml" => String::new(),
            "csv" | "base64" => format!(r#" encoding="{}""#, self.encoding),
            compression => format!(r#" encoding="base64" compression="{compression}""#),
        };
        let mut cells = match self.encoding {
            "csv" => format!("\n{}\n", self.numbers(",", ",\n")),
            "xml" => TILES.map(|tile| format!("\n   <tile gid=\"{tile}\"/>")).concat() + "\n  ",
            _ => format!("\n   {}\n  ", self.base64()),
        };
        if self.is_infinite {
            cells =
                format!("\n   <chunk x=\"0\" y=\"0\" width=\"4\" height=\"3\">{cells}</chunk>\n  ");
        }
        let infinite = u8::from(self.is_infinite);
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<!-- Zoë's cave -->
<map version="1.8" orientation="orthogonal" width='4' height="3" tilewidth="8" tileheight="8" infinite="{infinite}" nextlayerid="3" nextobjectid="3" mystery="kept">
 <editorsettings><export target="out.lua" format="lua"/></editorsettings>
 <tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" tilecount="256" columns="16">
  <image source="sheet.png" width="128" height="128"/>
 </tileset>
 <layer id="1" name="ground" width="4" height="3" locked="0">
  <data{format}>{cells}</data>
 </layer>
 <objectgroup id="2" name="things">
  <object id="1" name="exit" type="door" x="16" y="0" width="8" height="16">
   <properties>
    <property name="to" type="int" value="2"/>
    <property name="tint" type="color" value="white"/>
   </properties>
   <ellipse/>
  </object>
  <object id="2" name="path" x="0.5" y="20">
   <polyline points="0,0 8,2"/>
  </object>
 </objectgroup>
</map>
"#
        )
    }

    fn json(self) -> String {
        let (format, mut cells) = match self.encoding {
            "csv" => {
                (String::new(), format!("\"data\":[{}]", self.numbers(", ", ",\n            ")))
            }
            other => (
                format!(
                    "\n         \"compression\":\"{}\", \"encoding\":\"base64\",",
                    other.replace("base64", "")
                ),
                format!("\"data\":\"{}\"", self.base64().replace('/', "\\/")),
            ),
        };
        if self.is_infinite {
            cells = format!(
                "\"chunks\":[\n          {{{cells}, \"height\":3, \"width\":4, \"x\":0, \"y\":0}}]"
            );
        }
        let infinite = self.is_infinite;
        format!(
            r#"{{ "height":3,
 "infinite":{infinite},
 "layers":[
        {{{format}
         {cells},
         "height":3,
         "id":1,
         "name":"ground",
         "opacity":1,
         "type":"tilelayer",
         "visible":true,
         "width":4
        }}, 
        {{
         "id":2,
         "name":"things",
         "objects":[
                {{ "ellipse":true, "height":16, "id":1, "name":"exit", "type":"door", "width":8, "x":16, "y":0,
                 "properties":[
                        {{ "name":"to", "type":"int", "value":2 }},
                        {{ "name":"tint", "type":"color", "value":"white" }}]
                }}, 
                {{ "id":2, "name":"path", "polyline":[{{"x":0, "y":0}}, {{"x":8, "y":2}}], "x":0.5, "y":20 }}],
         "type":"objectgroup"
        }}],
 "mystery":"kept, as is Zo\u00eb's cave",
 "nextlayerid":3,
 "nextobjectid":3,
 "orientation":"orthogonal",
 "tileheight":8,
 "tilesets":[
        {{ "columns":16, "firstgid":1, "image":"sheet.png", "imageheight":128, "imagewidth":128, "name":"sheet",
         "tilecount":256, "tileheight":8, "tilewidth":8 }}],
 "tilewidth":8,
 "type":"map",
 "width":4
}}"#
        )
    }

    fn numbers(self, comma: &str, between_rows: &str) -> String {
        let tiles = TILES.map(|tile| tile.to_string());
        Vec::from_iter(tiles.chunks(4).map(|row| row.join(comma))).join(between_rows)
    }

    fn base64(self) -> String {
        let (bytes, mut packed) = (TILES.map(u32::to_le_bytes).concat(), Vec::new());
        match self.encoding {
            "zlib" => ZlibEncoder::new(&mut packed, Compression::none()).write_all(&bytes).unwrap(),
            "gzip" => GzEncoder::new(&mut packed, Compression::none()).write_all(&bytes).unwrap(),
            "zstd" => packed = compress_to_vec(&bytes[..], CompressionLevel::Uncompressed),
            _ => packed = bytes,
        }
        base64::engine::general_purpose::STANDARD.encode(packed)
    }
}
