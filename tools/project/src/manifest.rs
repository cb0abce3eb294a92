//! Making a crate's manifest stand without the workspace that it came from.

use toml::{Table, Value};

const DEPENDENCY_TABLES: [&str; 3] = ["dependencies", "build-dependencies", "dev-dependencies"];

/// Replaces each `workspace = true` in `manifest` with what it inherits from the manifest `root`.
pub fn flatten(manifest: &mut Table, root: &Table) {
    let shared = |table: &str| root.get("workspace").and_then(|workspace| workspace.get(table));
    let inherits = |value: &Value| value.get("workspace").and_then(Value::as_bool) == Some(true);

    for (key, value) in
        manifest.get_mut("package").and_then(Value::as_table_mut).into_iter().flatten()
    {
        if let Some(inherited) =
            shared("package").and_then(|package| package.get(key)).filter(|_| inherits(value))
        {
            *value = inherited.clone();
        }
    }
    if let Some((lints, inherited)) =
        manifest.get_mut("lints").filter(|lints| inherits(lints)).zip(shared("lints"))
    {
        *lints = inherited.clone();
    }
    for_each_dependency(manifest, |name, dependency| {
        let inherited = dependency
            .remove("workspace")
            .and(shared("dependencies"))
            .and_then(|all| all.get(name));
        for (key, value) in inherited.map(as_table).unwrap_or_default() {
            match (dependency.get_mut(&key), value) {
                (Some(Value::Array(features)), Value::Array(more)) => features.extend(more),
                (_, value) => drop(dependency.insert(key, value)),
            }
        }
    });
}

/// Visits every dependency by name, with those for particular targets, each as a table.
pub fn for_each_dependency(manifest: &mut Table, mut visit: impl FnMut(&str, &mut Table)) {
    let mut visit_tables = |parent: &mut Table| {
        for kind in DEPENDENCY_TABLES {
            for (name, value) in
                parent.get_mut(kind).and_then(Value::as_table_mut).into_iter().flatten()
            {
                let mut dependency = as_table(value);
                visit(name, &mut dependency);
                *value = dependency.into();
            }
        }
    };
    visit_tables(manifest);
    for (_, target) in
        manifest.get_mut("target").and_then(Value::as_table_mut).into_iter().flatten()
    {
        target.as_table_mut().into_iter().for_each(&mut visit_tables);
    }
}

fn as_table(dependency: &Value) -> Table {
    dependency
        .as_table()
        .cloned()
        .unwrap_or_else(|| Table::from_iter([("version".into(), dependency.clone())]))
}
