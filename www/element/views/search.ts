/** A list too long to scroll through, which narrows as the reader types. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ParamInfo } from "../../generated/all.js";
import type { Scene } from "../scene.js";

const gist = (text: string): string => text.toLowerCase().replace(/[\s-]/g, "");

export function search(
  scene: Scene,
  id: string,
  info: ParamInfo,
  value: string,
  choose: (key: string) => void,
  label?: string,
): TemplateResult {
  const all = (info.choices ?? []).map((key, index) => ({
    key,
    name: info.choiceLabels?.[index] ?? key,
  }));
  const own = scene.looking.search?.id === id ? scene.looking.search : undefined;
  const typed = gist(own?.typed ?? "");
  const rank = (name: string): number => (gist(name) === typed ? -1 : gist(name).indexOf(typed));
  const matches = !own
    ? []
    : all
        .filter(({ key, name }) => gist(`${name}/${key}`).includes(typed))
        .sort((a, b) => rank(a.name) - rank(b.name) || a.name.localeCompare(b.name));

  const show = (event: Event, text: string | undefined, active: number): void => {
    const list = (event.target as Element).nextElementSibling;
    scene.look({ search: { id, typed: text, active } });
    queueMicrotask(() => list?.children[active]?.scrollIntoView({ block: "nearest" }));
  };
  const close = (key?: string): void => {
    scene.look({ search: undefined });
    if (key !== undefined && key !== value) choose(key);
  };
  const browse = (event: Event): void => {
    (event.target as HTMLInputElement).select();
    const sorted = all.toSorted((a, b) => a.name.localeCompare(b.name));
    show(
      event,
      undefined,
      sorted.findIndex(({ key }) => key === value),
    );
  };
  // What matches nothing goes into the link as it is, so that the error can name it.
  const commit = (): void => close(matches[own?.active ?? 0]?.key ?? own?.typed);
  const key = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && own)
      show(event, own.typed, Math.min(Math.max(own.active + by, 0), matches.length - 1));
    else if (by) browse(event);
    else if (event.key === "Enter" && own) commit();
    else if (event.key === "Escape" && own) close();
    else return;
    event.preventDefault();
  };
  return html`<div class="search">
    <input
      id=${id}
      role="combobox"
      aria-label=${label ?? nothing}
      aria-autocomplete="list"
      aria-expanded=${matches.length > 0}
      aria-controls="${id}-list"
      aria-activedescendant=${own && matches[own.active] ? `${id}-${own.active}` : nothing}
      autocomplete="off"
      spellcheck="false"
      .value=${live(own?.typed ?? all.find((it) => it.key === value)?.name ?? value)}
      @click=${browse}
      @keydown=${key}
      @blur=${() => own && (own.typed ? commit() : close())}
      @input=${(event: Event) => show(event, (event.target as HTMLInputElement).value, 0)}
    />
    <ul
      id="${id}-list"
      role="listbox"
      aria-label=${info.label}
      tabindex="-1"
      ?hidden=${!matches.length}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${matches.map((it, index) => html`<li id="${id}-${index}" role="option" aria-selected=${index === own?.active} @click=${() => close(it.key)}>${it.name}</li>`)}
    </ul>
  </div>`;
}
