// Makes the README and the docs into the site's manual. Each page keeps its place, so links hold.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix as path } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const pageOf = (file) => file.replace("README.md", "index.md").replace(/\.md$/, ".html");
const titleOf = (file) => /^# (.*)/.exec(readFileSync(file, "utf8"))[1];

/** Every page, in the order in which the README names them. */
function allPages() {
  const readme = readFileSync("README.md", "utf8");
  const docs = readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`);
  const pages = [...docs, "CHANGELOG.md"].filter((name) => name.endsWith(".md"));
  return ["README.md", ...pages.toSorted((a, b) => readme.lastIndexOf(a) - readme.lastIndexOf(b))];
}

/** Whatever else a page links to comes along. */
function articleOf(file, folder) {
  const follow = (token) => {
    const [target, fragment] = token.href?.split("#") ?? [];
    if (!target || URL.canParse(target)) return;
    const linked = path.join(path.dirname(file), target);
    if (!linked.endsWith(".md")) cpSync(linked, `${folder}/${linked}`);
    token.href = [pageOf(target), fragment].filter(Boolean).join("#");
  };
  return new Marked(gfmHeadingId(), { walkTokens: follow }).parse(readFileSync(file, "utf8"));
}

export function writeManual(folder, version) {
  const pages = allPages();
  for (const file of pages) {
    const to = (target) => path.relative(path.join("manual", path.dirname(file)), target);
    const entry = (other) =>
      `<a href="${to(`manual/${pageOf(other)}`)}"${other === file ? ' aria-current="page"' : ""}>${titleOf(other)}</a>`;
    mkdirSync(path.dirname(`${folder}/${file}`), { recursive: true });
    writeFileSync(
      `${folder}/${pageOf(file)}`,
      `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(file)} · Manual</title>
<link rel="icon" href="${to("icon.svg")}">
<link rel="stylesheet" href="${to("page.css")}?${version}">
<link rel="stylesheet" href="${to("manual.css")}?${version}">
<header><div class="top"><a class="brand" href="${to("index.html")}"><img src="${to("icon.svg")}" alt="" width="24" height="24">Tickplot</a></div></header>
<main><nav aria-label="Manual">${pages.map(entry).join("")}</nav><article>${articleOf(file, folder)}</article></main>
</html>
`,
    );
  }
}
