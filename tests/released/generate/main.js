// Freezes a release's public API as Rust. tools/fixtures runs it.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, data, implementation, isSealed, trait } from "./checks.js";
import { Crate, variantOf } from "./crates.js";
import { Scope, Syntax } from "./syntax.js";

/** @typedef {import("./crates.js").Node} Node */

/** The libraries that users depend on. The rest are only for Recre8's own programs. */
const PROMISED = ["", "_assets", "_desktop", "_files", "_machine", "_sandbox", "_test", "_web"];
/** One of the rest, whose items are promised as far as another re-exports them. */
const REEXPORTED = "_cartridge";

const [sdkAloneFile, jsonFolder, outFolder, ...earlierFolders] = process.argv.slice(2);
if (!outFolder) {
  throw new Error("usage: main.js SDK_WITH_NO_FEATURES.json JSON_FOLDER NEW_API [EARLIER_API...]");
}

const read = (/** @type {string} */ ending) => new Crate(join(jsonFolder, `recre8${ending}.json`));
const [crates, reexported] = [PROMISED.map(read), read(REEXPORTED)];

/** A public path for each place of declaration. @type {Map<string, string>} */
const publicPaths = new Map();
for (const crate of crates) {
  for (const { path, item } of crate.exports) {
    const origin = crate.origin(item.inner.use?.id ?? item.id);
    if (!item.inner.use || !publicPaths.has(origin)) publicPaths.set(origin, path);
  }
}
reexported.exports = reexported.exports.flatMap((it) => {
  const path = publicPaths.get(reexported.origin(it.item.id));
  return path ? [{ ...it, path }] : [];
});

/** @param {string} origin */
function publicPath(origin) {
  const parts = origin.split("::");
  const [home, name] = [parts[0], parts.at(-1)];
  if (home === "glam") return `glam::${name}`;
  if (["core", "alloc", "std"].includes(home)) return `std::${parts[1]}::${name}`;
  const path = home.startsWith("recre8") ? publicPaths.get(origin) : origin;
  if (!path) throw new Error(`${origin} is in a public signature, but has no public path`);
  return path;
}

/** @param {Crate} crate @param {Syntax} syntax @param {string} path @param {Node} item */
function checksOf(crate, syntax, path, item) {
  const [kind, it] = variantOf(item.inner);
  switch (kind) {
    case "function":
      return [call(syntax, new Scope(), path, it)];
    case "constant":
      return [`fn f() { is::<${syntax.type(it.type)}>(&mut const { ${path} }) }`];
    case "type_alias": {
      const scope = Scope.of(syntax, it.generics);
      const signature = `(it: &mut ${path}${scope.turbofish.slice(2)})`;
      return [scope.fn("f", signature, `is::<${syntax.type(it.type)}>(it)`)];
    }
    case "struct":
    case "enum":
      return data(crate, syntax, path, item);
    case "trait":
      return trait(crate, syntax, path, it);
    case "use":
      return reexport(crate, path, it);
    case "macro":
    case "module":
      return [];
    default:
      throw new Error(`${path} is a ${kind}, which can't be checked yet`);
  }
}

/** @param {Crate} crate @param {string} path @param {Node} use */
function reexport(crate, path, { id, source }) {
  // That crate's items are checked by the paths that they are promised under.
  if (crate.origin(id).startsWith(`recre8${REEXPORTED}::`)) return [];
  const { kind } = crate.json.paths[id];
  // An array's elements must have one type, or one signature.
  if (["function", "constant"].includes(kind)) return [`let _ = [${path}, ${source}];`];
  if (kind !== "struct" || source.startsWith("alloc::")) return [];
  return [`fn f(it: ${path}) -> ${publicPath(crate.origin(id))} { it }`];
}

/** Whether an impl's bounds name a trait that a user can't. @param {Crate} crate @param {Node} impl */
function isForSealed(crate, impl) {
  /** @type {Node[]} */
  const parameters = impl.generics.params;
  return parameters.some(({ kind }) => isSealed(crate, kind.type?.bounds ?? []));
}

/** One line of Rust for each check. @param {Crate} crate */
function linesOf(crate) {
  const syntax = new Syntax((id) => publicPath(crate.origin(id)));
  const unpromised = crate.exports.filter((it) => !it.isPromised).map(({ item }) => item.id);
  const lines = crate.exports
    .filter(({ isPromised }) => isPromised)
    .flatMap(({ path, item }) => {
      const { impls, implementations } = variantOf(item.inner)[1];
      const implemented = /** @type {number[]} */ (impls ?? implementations ?? [])
        .map((id) => crate.item(id).inner.impl)
        .filter((impl) => !impl.blanket_impl && !unpromised.includes(impl.for.resolved_path?.id))
        .filter((impl) => !isForSealed(crate, impl))
        .flatMap((impl) => implementation(crate, syntax, impl));
      return [`use ${path};`, ...checksOf(crate, syntax, path, item), ...implemented];
    });
  return [...new Set(lines)].map((line) => `const _: () = { ${line} };`);
}

/** @param {string} name @param {string[]} lines */
function write(name, lines) {
  writeFileSync(join(outFolder, name), `${lines.join("\n")}\n`, { flag: "wx" });
}

/** The checks of earlier releases, in the files whose names match. @param {RegExp} names */
function earlierLines(names) {
  const files = earlierFolders.flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (names.test(file) ? [join(folder, file)] : [])),
  );
  return files.flatMap((file) => readFileSync(file, "utf8").split("\n"));
}

const HEADER = "// Generated from the release by tests/released/generate. Never edit it.";
mkdirSync(outFolder, { recursive: true });
const sdkAlone = new Crate(sdkAloneFile);
const withNoFeatures = linesOf(sdkAlone);
const checkedAlone = new Set(earlierLines(/^sdk_alone\.rs$/));
const newAlone = withNoFeatures.filter((line) => !checkedAlone.has(line));
write("sdk_alone.rs", [HEADER, "use crate::is;", ...newAlone]);

const checked = new Set([...earlierLines(/\.rs$/), ...withNoFeatures]);
const modules = ["mod sdk_alone;"];
for (const crate of [...crates, reexported]) {
  const lines = linesOf(crate).filter((line) => !checked.has(line));
  if (!lines.length) continue;
  write(`${crate.name}_items.rs`, [HEADER, "use crate::is;", ...lines]);
  modules.push(`#[cfg(feature = "all")] mod ${crate.name}_items;`);
}
write("mod.rs", [HEADER, ...modules]);

const paths = sdkAlone.exports.map(({ path }) => path.split("::"));
write("glob.txt", [...new Set(paths.map((parts) => parts[1]))]);
