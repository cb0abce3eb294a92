// Reads rustdoc's JSON, and finds the paths by which a user can name each item.

import { readFileSync } from "node:fs";

/** The version of rustdoc's JSON that these scripts understand. Rust 1.95 writes it. */
const FORMAT = 57;
/** Hidden items are not promised, except these, which released macros expand to. */
const USED_BY_MACROS = /^recre8::(host::probe|replay_tests)\b|^recre8_test::assert_(own_)?replays$/;

/**
 * A part of rustdoc's JSON, whose shapes the `rustdoc-types` crate documents.
 * @typedef {Record<string, any>} Node
 * @typedef {{ path: string, item: Node, isPromised: boolean }} Export
 */

/** A Rust enum in JSON is an object with one key. @param {Node} node @returns {[string, any]} */
export const variantOf = (node) => Object.entries(node)[0];

/** @param {Node} item */
export const isHidden = (item) => JSON.stringify(item.attrs).includes("doc(hidden)");

export class Crate {
  /** Every public path. A re-export from another crate has the `use` as its item. @type {Export[]} */
  exports = [];

  /** @param {string} file */
  constructor(file) {
    /** @type {Node} */
    this.json = JSON.parse(readFileSync(file, "utf8"));
    if (this.json.format_version !== FORMAT) {
      throw new Error(`${file} has format ${this.json.format_version}, and this reads ${FORMAT}`);
    }
    const root = this.item(this.json.root);
    /** @type {string} */
    this.name = root.name;
    this.#walk(root, this.name, false);
    this.exports.sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** @param {number} id @returns {Node} */
  item(id) {
    return this.json.index[id];
  }

  /** Where an item is declared, which may be a private module. @param {number} id @returns {string} */
  origin(id) {
    return this.json.paths[id]?.path.join("::") ?? "";
  }

  /** @param {Node} module @param {string} prefix @param {boolean} isInHidden */
  #walk(module, prefix, isInHidden) {
    for (const id of module.inner.module.items) {
      const entry = this.item(id);
      const use = entry.inner.use;
      const item = (use && this.item(use.id)) ?? entry;
      const hidden = isInHidden || isHidden(entry) || isHidden(item);
      if (use?.is_glob) {
        this.#walk(item, prefix, hidden);
        continue;
      }
      const path = `${prefix}::${use?.name ?? item.name}`;
      this.exports.push({ path, item, isPromised: !hidden || USED_BY_MACROS.test(path) });
      if (item.inner.module) this.#walk(item, path, hidden);
    }
  }
}
