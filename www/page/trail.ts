/** Where the reader has been, so that a tab leads back to their work and takes shared values along. */
import menu from "../generated/menu.json";

const STORED = "tickplot-trail";

/** Each chart's last link, with the latest last. */
const visited = new Map<string, string>();

// It outlives a reload, where the browser lets a page store anything.
try {
  const stored = JSON.parse(sessionStorage.getItem(STORED) ?? "[]") as [string, string][];
  for (const [id, link] of stored) visited.set(id, link);
  addEventListener("pagehide", () => sessionStorage.setItem(STORED, JSON.stringify([...visited])));
} catch (cause) {
  console.warn(cause);
}

const lastOfGame = new Map<string | undefined, string>();

const entryOf = (id: string): (typeof menu)[number] | undefined => menu.find((it) => it.id === id);
const firstLinkOf = (id: string): string => entryOf(id)?.presets[0]?.link ?? id;

export function visit(id: string, link: string): void {
  lastOfGame.set(entryOf(id)?.game, id);
  // A chart that was only looked at has nothing to pass on.
  if (link === firstLinkOf(id) && !visited.has(id)) return;
  visited.delete(id);
  visited.set(id, link);
}

export function lastChartOf(game: string): string {
  const ids = menu.filter((it) => it.game === game).map(({ id }) => id);
  return lastOfGame.get(game) ?? ids[0] ?? "";
}

export interface Way {
  id: string;
  link: string;
  /** The links of the same game that were edited since, whose shared values it is to take. */
  sources: string[];
  isReturn: boolean;
}

export function wayTo(id: string): Way {
  const since = [...visited].slice([...visited.keys()].indexOf(id) + 1);
  const edited = since.filter(([other]) => entryOf(other)?.game === entryOf(id)?.game);
  const link = visited.get(id) ?? firstLinkOf(id);
  return { id, link, sources: edited.map(([, link]) => link), isReturn: visited.has(id) };
}
