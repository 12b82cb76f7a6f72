import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((it) => it.isFile()).map((it) => `${it.parentPath}/${it.name}`);
}

/** Of the files' names and contents, and of a text besides. */
export function hashOf(files, text = "") {
  const hash = createHash("sha256").update(text);
  for (const file of files.toSorted()) hash.update(basename(file)).update(readFileSync(file));
  return hash.digest("hex");
}
