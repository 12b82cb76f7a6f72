// Draws each chart's first preset for the front page, light and dark. `all` is the full module.
import { mkdirSync, writeFileSync } from "node:fs";

export function writeThumbnails(all, folder) {
  mkdirSync(folder);
  const view = all.newView();
  for (const { id, presets } of all.charts()) {
    for (const theme of ["light", "dark"]) {
      view.open(presets[0].link, false);
      view.open(view.with("theme", 0, theme), false);
      while (view.work());
      writeFileSync(`${folder}/${id.replace("/", "-")}-${theme}.svg`, all.thumbnail(view));
    }
  }
  view.free();
}
