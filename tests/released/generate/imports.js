// Reads a wasm module as text, and prints each function that it imports with its signature written out.

import { readFileSync } from "node:fs";

const text = readFileSync(0, "utf8");
const types = [...text.matchAll(/^ *\(type \(;\d+;\) (.*)\)$/gm)].map(([, type]) => type);
const imports = text.matchAll(/^ *\(import (".*") \(func .*\(type (\d+)\)\)\)$/gm);
const lines = [...imports].map(([, name, type]) => `(import ${name} ${types[Number(type)]})`);
console.log(lines.sort().join("\n"));
