// Changes as an owner reads them.
import { money } from "svc";
import {
  abridged,
  type Conflict,
  dayInWords,
  headOf,
  isDate,
  isDateTime,
  isRecord,
  isUuid,
  knownRecords,
  listOf,
  MEMBER,
  readableTables,
  type ShownChange,
  shownFields,
  type Tracked,
  timeInWords,
  trackedTables,
} from "svc/internal";
import { capitalised, inWords as nameInWords } from "svc/internal/text";
import { authorNames, type Viewer } from "./present.ts";

const LONGEST_VALUE = 300;
const MOST_NAMED_FIELDS = 8;
const UNTOLD = ["id", "created_at", "updated_at"];
const NOTHING = "(empty)";
const NOT_SHOWN = "Not shown to you";

export interface Difference {
  /** The field, or for an object that changes key by key, `field.key`. */
  path: string;
  label: string;
  /** A side is absent where the record did not exist. */
  before?: string;
  after?: string;
}

const endOf = (id: string) => `…${id.slice(-8)}`;

export const amount = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** What an undo creates was there before. A resource whose tool is called `record_…` keeps that word. */
export function verbOf({ definition }: Tracked, action: ShownChange["action"], isByUndo = false): string {
  if (action !== "created") return action === "updated" ? "edited" : isByUndo ? "removed" : "deleted";
  if (isByUndo) return "restored";
  return definition?.operations.create?.tool.endsWith(`record_${definition.noun}`) ? "recorded" : "added";
}

export function labelOf({ tracked: { definition, wording }, known }: ShownChange, path: string): string {
  if (known.labels && Object.hasOwn(known.labels, path)) return capitalised(known.labels[path] as string);
  const [field = "", ...key] = path.split(".");
  const label =
    (wording?.[field] || undefined)?.label ??
    definition?.fields[field]?.label ??
    capitalised(field.replace(/_id$/, "").replaceAll("_", " "));
  return key.length > 0 ? `${label}: ${headOf(key.join("."), LONGEST_VALUE)}` : label;
}

/** `Client "Alder Street Bakery"`, or with the end of its id if it has no name. */
export function recordInWords({ tracked, known, record_id }: ShownChange): string {
  // A kind's name is a member's text, and must not pass for a line of its own.
  const kind = capitalised(known.kind?.replace(/\s+/g, " ") ?? tracked.labels.one);
  return `${kind} ${known.name ? JSON.stringify(known.name) : endOf(record_id)}`;
}

export function conflictInWords({ change, paths, reason }: Conflict & { change: ShownChange }): string {
  const fields = shownFields(change.tracked, paths);
  const named = [
    ...fields.slice(0, MOST_NAMED_FIELDS).map((path) => labelOf(change, path)),
    ...(fields.length > MOST_NAMED_FIELDS ? ["more"] : []),
  ];
  const stays = { created: " stays", deleted: " stays deleted", updated: "" }[change.action];
  // A key of an object is a caller's text, and must not pass for a line of its own.
  return `${recordInWords(change)}${stays}${named.length > 0 ? ` (${listOf(named, "and")})` : ""}: ${reason}`.replace(
    /\s+/g,
    " ",
  );
}

/** Looks up the records that these changes refer to, and gives a function that tells what any of them changed. */
export async function differencesIn(
  ctx: Viewer,
  all: ShownChange[],
): Promise<(change: ShownChange) => Difference[]> {
  const names = await namesIn(ctx, all);
  return (change) => {
    const { tracked, before, after, known, action } = change;
    const [old, next] = [flattened(tracked, before), flattened(tracked, after)];
    const inWords = (path: string, side: Map<string, unknown>) => {
      const [value, field] = [side.get(path) ?? null, tracked.definition?.fields[path]];
      if (value === null || value === "") return NOTHING;
      const own = tracked.wording?.[path] || undefined;
      if (own?.value) return own.value(value, side === old ? "before" : "after");
      if (field?.currency && typeof value === "number") {
        const currency = side.has(field.currency)
          ? side.get(field.currency)
          : known.currencies?.[field.currency];
        return money(value, (currency ?? null) as string | null);
      }
      if (typeof value === "boolean") return value ? "yes" : "no";
      if (typeof value === "string") {
        const kind = field?.kind ?? known.kinds?.[path] ?? (path.endsWith("_at") ? "time" : undefined);
        if (kind === "time" && isDateTime(value)) return timeInWords(value, ctx.workspace.timeZone);
        if (kind === "date" && isDate(value)) return dayInWords(value);
        if (field?.values?.includes(value)) return capitalised(nameInWords(value)) || value;
      }
      const name = isReference(tracked, path, value) ? (names.get(value) ?? endOf(value)) : undefined;
      const text = name ?? (typeof value === "string" ? value : JSON.stringify(value));
      return abridged(text, LONGEST_VALUE);
    };
    const differs = (path: string) =>
      JSON.stringify(old.get(path) ?? null) !== JSON.stringify(next.get(path) ?? null);
    return [...new Set([...old.keys(), ...next.keys()])]
      .filter((path) => !UNTOLD.includes(path) && tracked.wording?.[path] !== false && differs(path))
      .map((path) => ({
        path,
        label: labelOf(change, path),
        before: action === "created" ? undefined : inWords(path, old),
        after: action === "deleted" ? undefined : inWords(path, next),
      }));
  };
}

/** A hand-written table does not declare its references, so there the field's name has to tell. */
function isReference({ definition }: Tracked, field: string, value: unknown): value is string {
  return (
    isUuid(value) && (definition ? definition.fields[field]?.reference !== undefined : /^\w+_id$/.test(field))
  );
}

/** By id, the names of the records and members that these changes refer to, as far as the caller may learn them. */
async function namesIn(ctx: Viewer, all: ShownChange[]): Promise<Map<string, string | null | undefined>> {
  const references = all.flatMap(({ tracked, before, after }) =>
    [before, after]
      .flatMap((side) => Object.entries(side ?? {}))
      .flatMap(([field, id]) =>
        isReference(tracked, field, id)
          ? { id, module: tracked.module, to: tracked.definition?.fields[field]?.reference?.resource }
          : [],
      ),
  );
  const people = references
    .filter(({ to }) => (to ?? MEMBER) === MEMBER)
    .map(({ id }) => ({ member_id: id, key_id: null }));
  const namesOf = await authorNames(ctx, people);
  const names = new Map<string, string | null | undefined>(
    people.map((one) => [one.member_id, namesOf(one).member_email]),
  );
  for (const target of trackedTables(ctx.catalog).values()) {
    const ids = references.flatMap(({ id, module, to }) =>
      (to ? to === target.resource : module === target.module) ? id : [],
    );
    if (ids.length === 0) continue;
    // A record with a name is left out of the look-up only if the caller may not see it.
    if (target.title || !readableTables(ctx).includes(target))
      for (const { id, to } of references) if (to === target.resource) names.set(id, NOT_SHOWN);
    for (const [id, { name }] of await knownRecords(ctx, target, ids)) names.set(id, name);
  }
  return names;
}

function flattened({ merged, columns }: Tracked, values: ShownChange["before"]): Map<string, unknown> {
  const mergedFields = merged.map((column) => columns.get(column)?.field);
  return new Map(
    Object.entries(values ?? {}).flatMap(([field, value]): [string, unknown][] =>
      mergedFields.includes(field) && isRecord(value)
        ? Object.entries(value).map(([key, member]) => [`${field}.${key}`, member])
        : [[field, value]],
    ),
  );
}
