//! Custom properties, with the defaults that a Tiled project gives to each class.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::element::Element;
use super::file::within;
use super::json;
use crate::model::{Properties, Value};
use crate::read::reading::Reading;
use crate::read::source::MAX_FILE_BYTES;

/// Classes hold classes, and a damaged project's may hold themselves.
const MAX_DEPTH: usize = 16;
/// For one map, with each default counted wherever it applies.
const MAX_PROPERTIES: usize = 1 << 20;

/// The members of each class.
#[derive(Default)]
pub struct Classes {
    members: BTreeMap<String, Element>,
    properties_read: Cell<usize>,
}

impl Classes {
    /// From the nearest `.tiled-project` at or above a file, up to the cart's own folder.
    pub fn near(reading: &mut Reading, file: &Path) -> Result<Self, String> {
        let mut classes = Self::default();
        let is_cart = |folder: &&Path| folder.join("Cargo.toml").exists();
        let inside =
            file.ancestors().skip(1).take_while(|folder| folder.starts_with(&reading.folder));
        let Some(path) = inside.chain(reading.folder.parent().filter(is_cart)).find_map(project_in)
        else {
            return Ok(classes);
        };
        let text = reading.referred_text(&path, MAX_FILE_BYTES)?;
        let project: serde_json::Value = serde_json::from_str(&text)
            .map_err(|error| {
                format!("it is not a whole Tiled project ({error}); save it from Tiled again")
            })
            .map_err(within(&path))?;
        for class in project["propertyTypes"].as_array().into_iter().flatten() {
            if let Some(name) = class["name"].as_str() {
                classes.members.insert(name.into(), json::properties(&class["members"]));
            }
        }
        Ok(classes)
    }

    /// Adds the defaults of a class, in place of any that are there.
    pub fn add_defaults(&self, to: &mut Properties, class: &str) -> Result<(), String> {
        self.add(to, self.members.get(class), "", 0)
    }

    pub fn add_own(&self, to: &mut Properties, owner: &Element) -> Result<(), String> {
        self.add(to, owner.child("properties"), "", 0)
    }

    /// An element's own properties, over the defaults of its class.
    pub fn properties(&self, owner: &Element) -> Result<Properties, String> {
        let mut properties = Properties::new();
        self.add_defaults(&mut properties, owner.class())?;
        self.add_own(&mut properties, owner)?;
        Ok(properties)
    }

    /// A property that is a class gives one for each member, with its own name before theirs.
    fn add(
        &self,
        to: &mut Properties,
        list: Option<&Element>,
        prefix: &str,
        depth: usize,
    ) -> Result<(), String> {
        for property in list.into_iter().flat_map(|list| list.all("property")) {
            self.properties_read.set(self.properties_read.get() + 1);
            if depth > MAX_DEPTH || self.properties_read.get() > MAX_PROPERTIES {
                return Err(format!(
                    "it has over {MAX_PROPERTIES} properties, or classes over {MAX_DEPTH} deep; simplify its classes"
                ));
            }
            let name = format!("{prefix}{}", property.word("name"));
            if property.word("type") == "class" {
                let prefix = name + " ";
                self.add(to, self.members.get(property.word("propertytype")), &prefix, depth + 1)?;
                self.add(to, property.child("properties"), &prefix, depth + 1)?;
            } else {
                to.insert(name, value(property)?.into());
            }
        }
        Ok(())
    }
}

fn project_in(folder: &Path) -> Option<PathBuf> {
    let names = std::fs::read_dir(folder.join(".")).ok()?.flatten().map(|entry| entry.file_name());
    let projects = names.filter(|name| name.to_string_lossy().ends_with(".tiled-project"));
    projects.min().map(|name| folder.join(name))
}

fn value(property: &Element) -> Result<Value, String> {
    let text = property.get("value").unwrap_or(&property.text);
    let value = match property.word("type") {
        "bool" => text.parse().ok().map(Value::Bool),
        "int" => text.parse().ok().map(Value::Int),
        // Code can't hold a number that isn't finite, so such a one stays as it was written.
        "float" => text.parse().ok().map(|number: f32| {
            if number.is_finite() { Value::Float(number) } else { Value::Text(text.into()) }
        }),
        "object" => Some(Value::Id(text.parse().unwrap_or(0))),
        "list" => Some(Value::List(property.all("item").map(value).collect::<Result<_, _>>()?)),
        // Only as an item of a list: its members' values, in the order of the file.
        "class" => {
            let members = property.all("properties").flat_map(|list| list.all("property"));
            Some(Value::List(members.map(value).collect::<Result<_, _>>()?))
        }
        _ => Some(Value::Text(text.into())),
    };
    value.ok_or_else(|| property.wrong("value"))
}
