// Finds the records that references point at. It only calls their own tools, so it shows nothing that those would hide.
import { PAGE_SIZE } from "../../../contract/definitions.ts";
import { isUuid } from "../../../contract/formats.ts";
import { ToolError } from "../../../errors/tool-error.ts";
import { capitalised, headOf, isBlank } from "../../../text/phrases.ts";
import { dayInWords, localDay } from "../../../text/time-zone.ts";
import type { PageRequest } from "../page.ts";
import { valueAt } from "./field.ts";
import { callFor, type Kind, type Row, rowsOf, type Values } from "./kind.ts";

/** Up to this many records are offered in a menu. Among more, a name is typed. */
const LONGEST_MENU = 100;
const MOST_PAGES = 50;
const LONGEST_SEARCH = 500;

const folded = (text: string) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();

export function titleOf(page: PageRequest, kind: Kind, record: Row): string {
  const own = kind.layout?.title?.(record) ?? (kind.title && valueAt(record, kind.title.path));
  if (typeof own === "string" && !isBlank(own)) return own;
  return `${capitalised(kind.labels.one)} added ${dayInWords(localDay(record.created_at, page.workspace.timeZone))}`;
}

export interface Matches {
  /** Those of exactly this name come first. */
  rows: Row[];
  exact: number;
  /** False if there were too many records to look through. */
  isComplete: boolean;
}

/** It remembers what it has read, for the length of one request. */
export class Directory {
  readonly page: PageRequest;
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly #menus = new Map<Kind, { rows: Row[]; isWhole: boolean }>();
  readonly #records = new Map<string, Row | undefined>();

  constructor(page: PageRequest, kinds: ReadonlyMap<string, Kind>) {
    this.page = page;
    this.kinds = kinds;
  }

  /** The kind that a reference points at, if the member may list it. */
  kindOf(target: string | undefined): Kind | undefined {
    const kind = this.kinds.get(target ?? "");
    return kind?.list && this.page.mayCall(kind.list.tool) ? kind : undefined;
  }

  /** The same, if the member may read its records at all. */
  readable(target: string | undefined): Kind | undefined {
    const kind = this.kinds.get(target ?? "");
    return kind?.get && this.page.mayCall(kind.get.tool) ? kind : this.kindOf(target);
  }

  /** The newest records, or all of them if they are few. */
  async menuOf(kind: Kind): Promise<{ rows: Row[]; isWhole: boolean }> {
    const known = this.#menus.get(kind);
    if (known) return known;
    const input = { limit: this.#limit(kind, LONGEST_MENU), order: kind.list?.usualOrder };
    const { rows, cursor } = await rowsOf(this.page, kind, input);
    const menu = { rows, isWhole: cursor === null };
    this.#menus.set(kind, menu);
    return menu;
  }

  async record(kind: Kind, id: string): Promise<Row | undefined> {
    if (!isUuid(id)) return undefined;
    const key = `${kind.path} ${id}`;
    if (!this.#records.has(key)) {
      const isListed = kind.list && this.page.mayCall(kind.list.tool);
      const listed = isListed ? (await this.menuOf(kind)).rows.find((row) => row.id === id) : undefined;
      this.#records.set(key, listed ?? (await this.read(kind, id)));
    }
    return this.#records.get(key);
  }

  /** The record as it stands now, or undefined if there is none. Without a `get` it is looked for in the list. */
  async read(kind: Kind, id: string): Promise<Row | undefined> {
    const { get, list } = kind;
    if (!get || (list && !this.page.mayCall(get.tool) && this.page.mayCall(list.tool))) {
      for await (const { rows } of this.#pages(kind, {})) {
        const found = rows.find((row) => row.id === id);
        if (found) return found;
      }
      return undefined;
    }
    try {
      return (await callFor(this.page, kind, get.tool, { [get.idField]: id }))[kind.answer] as Row;
    } catch (error) {
      if (error instanceof ToolError && error.code === "NOT_FOUND") return undefined;
      throw error;
    }
  }

  /** The records that this text may name. */
  async matches(kind: Kind, text: string): Promise<Matches> {
    const search = kind.list?.searchesTitle ? headOf(text, LONGEST_SEARCH) : undefined;
    const [exact, partial]: [Row[], Row[]] = [[], []];
    const wanted = folded(text);
    let isComplete = false;
    for await (const { rows, cursor } of this.#pages(kind, { search })) {
      for (const row of rows) {
        const title = folded(titleOf(this.page, kind, row));
        if (title === wanted) exact.push(row);
        else if (search !== undefined || title.includes(wanted)) partial.push(row);
      }
      isComplete = cursor === null;
    }
    return { rows: [...exact, ...partial], exact: exact.length, isComplete };
  }

  async *#pages(kind: Kind, filter: Values) {
    let cursor: string | null | undefined;
    for (let pages = 0; pages < MOST_PAGES && cursor !== null; pages++) {
      const found = await rowsOf(this.page, kind, { ...filter, cursor, limit: this.#limit(kind) });
      yield found;
      cursor = found.cursor;
    }
  }

  #limit({ list }: Kind, wanted: number = PAGE_SIZE.most): number {
    const { maximum = wanted } = this.page.catalog.tools.get(list?.tool ?? "")?.input.properties?.limit ?? {};
    return Math.min(wanted, maximum);
  }
}
