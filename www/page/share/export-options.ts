/** What is chosen about one file or snippet. Unlike an embed's parts, none of it is in the link. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { PictureOptions, TableOptions } from "../../generated/all.js";
import { checkbox, checklist, type Option, select, unitsBox, valueOf } from "../fields.js";
import type { Context } from "../panels/context.js";
import type { Format } from "./formats.js";

const ADDRESS: Option[] = [
  ["", "If it is short"],
  ["always", "Always"],
  ["never", "Never"],
];

/** A text that is no whole number gives `wrong`, for the export to refuse. */
function whole(text: string, wrong: number): number | undefined {
  if (!text.trim()) return undefined;
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) : wrong;
}

export class ExportOptions {
  picture: PictureOptions = {};
  floats = false;
  #table: TableOptions = {};
  /** As they were typed. The group and the files' address last from one chart to the next. */
  readonly #texts = { every: "", decimals: "", group: "", files: "" };

  constructor(
    readonly context: Context,
    readonly changed: () => void,
  ) {}

  reset(): void {
    [this.#table, this.#texts.every, this.#texts.decimals, this.floats] = [{}, "", "", false];
  }

  get table(): TableOptions {
    const { every, decimals } = this.#texts;
    return { ...this.#table, every: whole(every, 0), decimals: whole(decimals, 99) };
  }

  get group(): string {
    return this.#texts.group.trim();
  }

  /** Throws if it is no address. */
  get files(): string {
    const text = this.#texts.files.trim();
    if (text && !(/^https?:\/\/./i.test(text) && URL.canParse(text)))
      throw new Error("The files' address must start with https://.");
    return text && new URL(text).href.replace(/\/?((embed|tickplot)\.js)?$/, "/");
  }

  #field(
    name: "every" | "decimals" | "group" | "files",
    label: string,
    placeholder: string,
  ): TemplateResult {
    const take = (event: Event): void => {
      this.#texts[name] = valueOf(event);
      this.changed();
    };
    return html`<label class=${name === "files" ? "" : "inline"}
      >${label}
      <input
        class=${name === "files" ? "" : "short"}
        autocomplete="off"
        placeholder=${placeholder}
        .value=${live(this.#texts[name])}
        @input=${take}
      />
    </label>`;
  }

  #box(
    label: string,
    checked: boolean | undefined,
    write: (checked: boolean) => unknown,
  ): TemplateResult {
    return checkbox(label, !!checked, () => {
      write(!checked);
      this.changed();
    });
  }

  #tableOptions(format: Format): TemplateResult {
    const { settings } = this.context;
    const [table, columns] = [this.#table, this.context.table()?.columns ?? []];
    const answers = this.#box("Just the answers", table.answers, (on) => (table.answers = on));
    if (table.answers) return answers;
    const all = columns.map(({ key, label }): Option => [key, label]);
    const isWhole = format.isForPrograms && !this.context.textOf("columns");
    const usual = isWhole ? columns : settings.columns.map((index) => columns[index]!);
    const choose = (keys: string[]): void => {
      table.columns = keys;
      this.changed();
    };
    const toggleUnits = (): void => {
      table.pictureUnits = table.pictureUnits === false;
      this.changed();
    };
    const forPeople = html`${unitsBox(columns, table.pictureUnits !== false, toggleUnits)}
    ${columns[0]?.numeric ? this.#box("Merge equal rows into ranges", table.merge ?? settings.mergesRows, (on) => (table.merge = on)) : nothing}
    ${format.takes?.includes("linkNames") && columns.some((it) => it.namesArticles) ? this.#box("Link names to their articles", table.linkNames, (on) => (table.linkNames = on)) : nothing}
    ${this.#field("decimals", "Decimals", "auto")}`;
    return html`<div class="row">
        ${answers} ${format.isForPrograms ? nothing : forPeople}
        ${this.#field("every", "Every nth row", "1")}
      </div>
      ${checklist("Columns", all, table.columns ?? usual.map(({ key }) => key), choose)}`;
  }

  render(format: Format): unknown {
    const { kind, takes = [] } = format;
    if (kind === "table") return this.#tableOptions(format);
    if (kind === "picture") {
      const choose = (choice: string): void => {
        this.picture = choice ? { address: choice === "always" } : {};
        this.changed();
      };
      const chosen =
        this.picture.address === undefined ? "" : this.picture.address ? "always" : "never";
      return html`<label class="inline"
        >Print the chart's address ${select(ADDRESS, chosen, choose)}</label
      >`;
    }
    return html`<div class="row" ?hidden=${!takes.includes("group")}>
        ${takes.includes("group") ? this.#field("group", "Moves with the group", "none") : nothing}
        ${takes.includes("floats") ? this.#box("Float right of the text", this.floats, (on) => (this.floats = on)) : nothing}
      </div>
      ${takes.includes("files") ? this.#field("files", "The files' address, if another host serves them", "https://cdn.jsdelivr.net/gh/YOU/tickplot@site-v0.1.0/") : nothing}`;
  }
}
