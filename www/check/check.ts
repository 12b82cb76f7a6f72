/** check.html: asks its own host for a script and a wasm file, and says what to change. */
import { families, version } from "../generated/build.json";

type Finding = [isFine: boolean, text: string];

const FILES = [
  {
    name: "tickplot.js",
    ending: ".js",
    type: "text/javascript",
    fits: /javascript/,
    or: "Browsers refuse the scripts",
  },
  {
    name: `tickplot-${families[0]![1]}-${version}.wasm`,
    ending: ".wasm",
    type: "application/wasm",
    fits: /^application\/wasm$/,
    or: "Charts start later",
  },
];

async function check({ name, ending, type, fits, or }: (typeof FILES)[number]): Promise<Finding[]> {
  const response = await fetch(name, { cache: "no-store" }).catch(() => undefined);
  if (!response?.ok)
    return [[false, `${name} is missing. Upload all of the release's files, side by side.`]];
  const header = (key: string): string => response.headers.get(key) ?? "";
  const sentAs = header("Content-Type");
  const [isTyped, isOpen, isPacked] = [
    fits.test(sentAs),
    // Some hosts send the header only to a request that has an origin.
    header("Access-Control-Allow-Origin") === "*" || (await isOpenToOthers(name)),
    /gzip|br|zstd/.test(header("Content-Encoding")),
  ];
  return [
    [
      isTyped,
      isTyped
        ? `${ending} files have the right type.`
        : `Send ${ending} files with Content-Type: ${type}, not ${sentAs || "none"}. ${or} until you do.`,
    ],
    [
      !!isOpen,
      isOpen
        ? `Other sites may load ${ending} files.`
        : `Send Access-Control-Allow-Origin: * with ${ending} files. No wiki or frame can load a chart until you do.`,
    ],
    [
      isPacked,
      isPacked
        ? `${ending} files are compressed.`
        : `Turn on gzip or Brotli for ${ending} files. Readers download over twice as much until you do.`,
    ],
  ];
}

/** Fetches a file as another site would: from a sandboxed frame, which has no origin. Null if no frame answers. */
function isOpenToOthers(name: string): Promise<boolean | null> {
  const frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    src: `check.html#${name}`,
  });
  frame.sandbox.add("allow-scripts");
  document.body.append(frame);
  return new Promise((resolve) => {
    addEventListener(
      "message",
      ({ source, data }) => source === frame.contentWindow && resolve(data === true),
    );
    setTimeout(() => resolve(null), 5000);
  });
}

async function answerParent(): Promise<void> {
  const file = FILES.find(({ name }) => name === location.hash.slice(1));
  const response = file && (await fetch(file.name, { cache: "no-store" }).catch(() => undefined));
  parent.postMessage(!!response?.ok, "*");
}

async function checkFrames(): Promise<Finding[]> {
  if ((await isOpenToOthers("tickplot.js")) !== null) return [];
  return [
    [
      false,
      "This host forbids frames. For the Iframe snippet, drop its X-Frame-Options or frame-ancestors.",
    ],
  ];
}

async function report(): Promise<void> {
  const onDisk: Finding[] = [
    [false, "These files are open from a disk. Put them on a web host, and open this page there."],
  ];
  const findings =
    location.protocol === "file:"
      ? onDisk
      : (await Promise.all([...FILES.map(check), checkFrames()])).flat();
  for (const [isFine, text] of findings.toSorted(([a], [b]) => Number(a) - Number(b))) {
    const item = { className: isFine ? "fine" : "amiss", textContent: text };
    document.querySelector("ul")!.append(Object.assign(document.createElement("li"), item));
  }
  const faults = findings.filter(([isFine]) => !isFine).length;
  document.querySelector("[role=status]")!.textContent = faults
    ? `Not yet: ${faults === 1 ? "one thing needs" : `${faults} things need`} changing.`
    : "Yes. Wikis and other sites can load charts from here.";
}

void (parent === window ? report() : answerParent());
