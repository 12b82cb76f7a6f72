/** Where the reader has been, so that a tab leads back to their work and takes shared values along. */
import menu from "../generated/menu.json";

/** Each chart's last link, with the latest last. */
const visited = new Map<string, string>();

const entryOf = (id: string): (typeof menu)[number] | undefined => menu.find((it) => it.id === id);
const firstLinkOf = (id: string): string => entryOf(id)?.presets[0]?.link ?? id;

export function visit(id: string, link: string): void {
  visited.delete(id);
  visited.set(id, link);
}

export function lastChartOf(game: string): string {
  const ids = menu.filter((it) => it.game === game).map(({ id }) => id);
  return [...visited.keys()].findLast((id) => ids.includes(id)) ?? ids[0] ?? "";
}

export interface Way {
  link: string;
  /** The links of the same game that were edited since, whose shared values it is to take. */
  sources: string[];
  isReturn: boolean;
}

export function wayTo(id: string): Way {
  const since = [...visited].slice([...visited.keys()].indexOf(id) + 1);
  const edited = since.filter(
    ([other, link]) => entryOf(other)?.game === entryOf(id)?.game && link !== firstLinkOf(other),
  );
  const link = visited.get(id) ?? firstLinkOf(id);
  return { link, sources: edited.map(([, link]) => link), isReturn: visited.has(id) };
}
