// What the record pages know of one kind of record. A resource's declaration gives it, and so does an object type.
import type { Content } from "../html.ts";
import type { NAV_GROUPS, PageRequest, Query } from "../page.ts";
import { linkButton, type Tone } from "../ui/display.ts";
import type { Field } from "./field.ts";

export type Values = Record<string, unknown>;
export type Row = Values & { id: string; created_at: string; updated_at: string };

/** What a module changes about a resource's generated pages. */
export interface RecordLayout<Shown = Row> {
  /** As `module.noun`. */
  resource: string;
  /** With `false` it is listed only under All records. */
  nav?: false | { label?: string; group?: (typeof NAV_GROUPS)[number]; order?: number };
  /** Fields, or keys of an object as in `details.email`. The first leads to the record. */
  columns?: string[];
  /** The fields that come first on a record's page and in its forms. */
  first?: string[];
  /** The list's order until another is chosen. By default `-created_at`. */
  order?: string;
  title?(record: Shown): string;
  /** By an enum's value, the colour of its badge. */
  tones?: Record<string, Tone>;
  /** By field, what is shown in place of its value. Undefined leaves it as it is. */
  cells?: Record<string, (record: Shown) => Content>;
  /** By field, the line under its control. By default, the sentences of its description that name nothing of the API. */
  hints?: Record<string, string>;
  /** By tool, its button's words, the line above its form, and the records that have it. `false` offers none. */
  actions?: Record<string, false | { label?: string; lead?: string; when?(record: Shown): boolean }>;
  /** By reference, how a new record starts from the page of the one that it refers to. */
  newFrom?: Record<string, { when?(target: never): boolean; values?(target: never): Partial<Shown> }>;
}

/** A tool with a form. All but `create` act on one record. */
export interface Action {
  tool: string;
  /** The last part of its page's path. */
  slug: string;
  label: string;
  description?: string;
  /** In place of the description. */
  lead?: string;
  idField?: string;
  fields: Field[];
  when?(record: Row): boolean;
}

export interface Listing {
  tool: string;
  /** The member of the answer that holds the rows. */
  items: string;
  /** Whether `search` looks in the field that names a record. */
  searchesTitle: boolean;
  /** `search` comes first. */
  filters: Field[];
  /** By the name that `order` takes. */
  orders: Map<string, Field>;
  usualOrder?: string;
}

/** A button to another page, for those who may call `tool`. */
export interface Link {
  label: string;
  path: string;
  query?: Query;
  tool: string;
}

export const linkTo = (page: PageRequest, { label, path, query, tool }: Link) =>
  page.mayCall(tool) && linkButton(label, page.url(path, query));

export interface Kind {
  /** As `module.noun`, if it is a resource. */
  resource?: string;
  /** Of its list. It is absent for members, whom records refer to but who have pages of their own. */
  path?: string;
  labels: { one: string; many: string };
  description?: string;
  fields: Field[];
  title?: Field;
  columns: Field[];
  /** The inputs that each of its tools takes, such as an object type's key. */
  fixedInput?: Values;
  list?: Listing;
  get?: { tool: string; idField: string };
  /** The member of an answer that holds one record. */
  answer: string;
  create?: Action;
  update?: Action;
  remove?: Action;
  actions: Action[];
  exportTool?: string;
  /** Further buttons above its list. */
  links?: Link[];
  layout?: RecordLayout;
  /** Whether a reference can be set to this record. */
  isChoosable?(record: Row): boolean;
}

/** Kinds that a workspace defines for itself, so each request looks its own up. */
export interface StoredKinds<Visit = PageRequest> {
  /** Of a list, with the parameter that `find` reads. */
  path: string;
  find(page: Visit): Promise<Kind>;
  all(page: Visit): Promise<Kind[]>;
  /** Leads to the form for a new kind. */
  define: Link;
}

/** What a module's `pages/index.ts` may export for the record pages. */
export interface RecordExports {
  layouts?: RecordLayout<never>[];
  storedKinds?: StoredKinds;
  /** Shown at the end of every record's page. */
  recordPanel?(page: PageRequest, id: string): Promise<Content>;
}

export const callFor = (page: PageRequest, kind: Kind, tool: string, input: Values) =>
  page.call(tool, { ...kind.fixedInput, ...input }) as Promise<Values>;

export async function rowsOf(page: PageRequest, kind: Kind, input: Values) {
  const { tool, items } = kind.list as Listing;
  const answer = await callFor(page, kind, tool, input);
  return { rows: answer[items] as Row[], cursor: answer.next_cursor as string | null };
}

export const isOffered = (page: PageRequest, action: Action | undefined, record?: Row): action is Action =>
  action !== undefined && page.mayCall(action.tool) && (!record || (action.when?.(record) ?? true));
