// Writes what only a page or a whole export would store, as docs/formats.md lays it out. The guards
// then show that the release reads them.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [cartridgeFile, folder, id] = process.argv.slice(2);
if (!id) throw new Error("usage: stored.js CARTRIDGE NEW_FOLDER ID");

const storage = {
  [`recre8-save:${id}`]: `2:${readFileSync(join(folder, `cart-${id}.save`), "base64")}`,
  [`recre8-owner:${id}`]: readFileSync(join(folder, `cart-${id}.owner`), "utf8"),
  "recre8-sound": JSON.stringify({ version: 1, volume: 3, isMuted: true }),
};
writeFileSync(join(folder, "local-storage.json"), `${JSON.stringify(storage)}\n`);

const parts = [Buffer.from("the player"), readFileSync(cartridgeFile), Buffer.from("the licences")];
const footer = Buffer.alloc(8 * parts.length + 2);
let end = 0;
for (const [index, part] of parts.entries()) {
  end += part.length;
  footer.writeBigUInt64LE(BigInt(end), 8 * index);
}
footer.writeUInt16LE(1, 8 * parts.length);
writeFileSync(
  join(folder, "exported.bin"),
  Buffer.concat([...parts, footer, Buffer.from("R8GAME")]),
);
