/** What a chart can be shared and exported as. */
import type { Embedding, PictureOptions, TableOptions, View } from "../../generated/all.js";
import type { Tools } from "../panels/context.js";

export interface Source {
  tools: Tools;
  /** The open chart, with any sweep finished. */
  view: View;
  table: TableOptions;
  picture: PictureOptions;
  embedding: Embedding;
}

export interface Format {
  name: string;
  group: "share" | "export";
  /** Which options it takes. */
  kind: "text" | "embed" | "picture" | "table";
  /** Those that only some formats of its kind have. */
  takes?: ("files" | "group" | "floats" | "linkNames")[];
  hint: string;
  /** A file's extension and type, if it can be saved as one. */
  file?: [extension: string, type: string];
  /** It is text that holds a picture. */
  hasPicture?: boolean;
  /** A table for programs has only the chart's own units. */
  isForPrograms?: boolean;
  make(source: Source): Promise<string | Blob> | string;
}

/** Twice the picture's size, to be sharp on dense screens, within what a canvas can hold. */
async function png(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, Math.sqrt(16e6 / (image.width * image.height)));
  const canvas = new OffscreenCanvas(
    Math.floor(image.width * scale),
    Math.floor(image.height * scale),
  );
  canvas.getContext("2d", { alpha: false })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function wikiFile(name: string, site: string): Promise<string> {
  const response = await fetch(`wiki/${name}`);
  if (!response.ok) throw new Error(`wiki/${name} could not be fetched.`);
  return (await response.text()).replaceAll("https://example.org/tickplot/", site);
}

const svg = ({ tools, view, embedding, picture }: Source): string =>
  tools.svg(view, embedding.site, picture);
const snippet =
  (kind: Parameters<Tools["snippet"]>[1]) =>
  ({ tools, view, embedding }: Source): string =>
    tools.snippet(view, kind, embedding);

export const FORMATS: Format[] = [
  {
    name: "Link",
    group: "share",
    kind: "text",
    hint: "Opens this very chart, and will in later releases too.",
    make: snippet("address"),
  },
  {
    name: "MediaWiki",
    group: "share",
    kind: "embed",
    hint: "A live chart, on a wiki that has the Tickplot template and loader.",
    make: snippet("template"),
    takes: ["group", "floats"],
  },
  {
    name: "HTML",
    group: "share",
    kind: "embed",
    hint: "A live chart, on a site of your own.",
    hasPicture: true,
    make: snippet("html"),
    takes: ["group", "files"],
  },
  {
    name: "Iframe",
    group: "share",
    kind: "embed",
    hint: "A live chart, where a site allows frames but no scripts.",
    make: snippet("iframe"),
  },
  {
    name: "Wiki loader",
    group: "share",
    kind: "text",
    hint: "For a wiki's admin, once: paste this into MediaWiki:Common.js, and into MediaWiki:Mobile.js if phones have their own site.",
    make: ({ embedding }) => wikiFile("loader.js", embedding.files || embedding.site),
    takes: ["files"],
  },
  {
    name: "Wiki template",
    group: "share",
    kind: "text",
    hint: "For a wiki's admin, once: save this as Template:Tickplot.",
    make: ({ embedding }) => wikiFile("Template_Tickplot.wikitext", embedding.site),
  },
  {
    name: "PNG",
    group: "export",
    kind: "picture",
    hint: "Ready to upload to any wiki or chat.",
    file: ["png", "image/png"],
    make: (source) => png(svg(source)),
  },
  {
    name: "SVG",
    group: "export",
    kind: "picture",
    hint: "Sharp at any size, for wikis that take SVG.",
    file: ["svg", "image/svg+xml"],
    make: svg,
  },
  {
    name: "CSV",
    group: "export",
    kind: "table",
    hint: "Full precision, for a spreadsheet or a script.",
    file: ["csv", "text/csv"],
    isForPrograms: true,
    make: ({ tools, view, table }) => tools.sheet(view, "csv", table),
  },
  {
    name: "Wikitable",
    group: "export",
    kind: "table",
    hint: "For any MediaWiki page; it needs no admin.",
    file: ["txt", "text/plain"],
    make: ({ tools, view, table }) => tools.sheet(view, "wikitext", table),
    takes: ["linkNames"],
  },
  {
    name: "Markdown",
    group: "export",
    kind: "table",
    hint: "For GitHub, Reddit and Discourse.",
    file: ["md", "text/markdown"],
    make: ({ tools, view, table }) => tools.sheet(view, "markdown", table),
  },
  {
    name: "Data template",
    group: "export",
    kind: "text",
    hint: "Save it as a template, and {{Name|row|column}} gives one number in any infobox. Its page lists the columns.",
    file: ["txt", "text/plain"],
    make: ({ tools, view }) => tools.dataTemplate(view),
  },
];
