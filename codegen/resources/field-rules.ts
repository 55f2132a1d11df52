import { type FieldKind, isWritable, MEMBER } from "../../runtime/contract/resource.ts";
import { resolve } from "../../runtime/contract/schema.ts";
import { problemWith } from "../../runtime/resources/values.ts";
import { isCurrency } from "../../runtime/text/money.ts";
import type { NamedTypes } from "../check/types.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import { type Field, INDEXED_LENGTH } from "./field.ts";
import type { FieldFile } from "./format.ts";

export const STANDARD_FIELDS = ["id", "external_id", "created_at", "updated_at"];
const RESERVED = [...STANDARD_FIELDS, "workspace_id", "expected_updated_at", "idempotency_key", "_search"];
/** Postgres gives these to every table. */
const SYSTEM_COLUMNS = ["ctid", "xmin", "xmax", "cmin", "cmax", "tableoid"];
const NAME = /^_?[A-Za-z]\w{0,55}$/;

const SCALARS: FieldKind[] = [
  "text",
  "integer",
  "number",
  "boolean",
  "date",
  "time",
  "uuid",
  "money",
  "currency",
  "reference",
];

/** The kinds of field on which each key means something, and how a message names them. */
const KINDS_BY_KEY: [keyof FieldFile, FieldKind[], string][] = [
  ["search", ["text"], "text"],
  ["order", ["text", "integer", "number", "money", "date", "time"], "text, numbers, money, dates and times"],
  ["filter", SCALARS, "single values"],
  ["unique", SCALARS, "single values"],
  ["merge", ["json"], "objects"],
  ["currency", ["money"], "`type: money`"],
  ["years", ["date", "time"], "dates and times"],
  ["on_delete", ["reference"], "a field with `ref`"],
];

/** Pairs of keys that cannot both hold. */
const EXCLUSIVE: [keyof FieldFile, keyof FieldFile][] = [
  ["default", "default_sql"],
  ["computed", "default"],
  ["computed", "default_sql"],
  ["computed", "merge"],
  ["computed", "ref"],
  ["ref", "enum"],
  ["ref", "$ref"],
];

export function checkField(field: Field, all: Field[], types: NamedTypes): void {
  const { report } = types.scope;
  const { entry, written, kind } = field;
  const problem = (key: keyof FieldFile, message: string, remedy: string) =>
    report.add("invalid-field", entry.at(key).keyLocation, message, remedy);
  const has = (key: keyof FieldFile) =>
    written[key] !== undefined && (key === "default" || written[key] !== false);
  checkName(field, all, report);

  for (const [key, kinds, phrase] of KINDS_BY_KEY)
    if (has(key) && !kinds.includes(kind)) problem(key, `\`${key}\` is only for ${phrase}.`, "remove it");
  for (const [first, second] of EXCLUSIVE)
    if (has(first) && has(second))
      problem(second, `\`${second}\` does not go with \`${first}\`.`, "keep one of the two");
  for (const key of (["search", "filter", "order", "unique"] as const).filter(has)) {
    if (!field.isStored)
      problem(key, `\`${key}\` needs a column, and this field has none.`, "give `computed` as SQL");
    else if (field.access === "hidden" && key !== "unique")
      problem(
        key,
        `With \`${key}\`, callers could find out what this hidden field holds.`,
        "remove one of the two",
      );
    else if (field.computed && kind === "text" && (key === "search" || key === "order"))
      problem(key, `\`${key}\` needs a computed column of its own, which cannot read another.`, "remove it");
  }

  const resolved = resolve(field.schema, types.all);
  if (
    has("merge") &&
    kind === "json" &&
    (resolved.type !== "object" || resolved.additionalProperties !== true || resolved.properties)
  )
    problem("merge", "Only a free-form object can be merged.", "write `type: object`, without `properties`");
  if (has("computed") && written.access === "create_only")
    problem("access", "No caller can set a computed field.", "remove `access`");
  if (has("ref") && written.type !== undefined && written.type !== "string")
    problem("type", "A reference holds an id.", "remove `type`");
  if (has("ref") && has("default") && !field.defaultsToCaller)
    problem(
      "default",
      "An id differs between workspaces.",
      `remove it; only \`ref: ${MEMBER}\` takes \`default: caller\``,
    );
  if (written.on_delete === "clear" && !field.isNullable)
    problem(
      "on_delete",
      "A required reference cannot be cleared.",
      "use `refuse` or `cascade`, or remove `required`",
    );
  if (has("filter") && (resolved.maxLength ?? 0) > INDEXED_LENGTH.most)
    problem(
      "filter",
      "So long a text does not fit in an index.",
      `use \`search\`, or a \`maxLength\` up to ${INDEXED_LENGTH.most}`,
    );
  if (written.years && written.years[0] > written.years[1])
    problem("years", "No year is in this range.", "swap the two");
  const badDefault = isWritable(field) && problemWith("It", field, field.default);
  if (badDefault)
    report.add("invalid-default", entry.at("default").location, badDefault, "change the default");
  if (kind === "money") checkCurrency(field, all, report);
}

function checkName({ name, column, entry, access, isStored }: Field, all: Field[], report: Report): void {
  const problem = (message: string, remedy: string) =>
    report.add("invalid-name", entry.keyLocation, message, remedy);
  const twin = all.find((other) => other.isStored && other.column === column);
  if (STANDARD_FIELDS.includes(name) || STANDARD_FIELDS.includes(column)) {
    report.add(
      "reserved-member",
      entry.keyLocation,
      `Every resource has \`${column}\` already.`,
      "remove this field",
    );
  } else if (
    [...RESERVED, ...SYSTEM_COLUMNS].some((taken) => taken === name || taken === column) ||
    name in Object.prototype
  ) {
    problem(`The field name \`${name}\` is reserved.`, "choose another name");
  } else if (!NAME.test(name)) {
    problem(
      `\`${name}\` cannot name a field.`,
      "use up to 56 letters, digits and underscores, starting with a letter",
    );
  } else if (name.startsWith("_") && access !== "hidden") {
    problem("Only a hidden field's name may start with an underscore.", "remove the underscore");
  } else if (isStored && twin && twin.name !== name) {
    report.add(
      "duplicate-name",
      entry.keyLocation,
      `\`${twin.name}\` has the column \`${column}\` too.`,
      "rename one of the two",
    );
  }
}

function checkCurrency({ entry, currency, access }: Field, all: Field[], report: Report): void {
  const candidates = all.filter(({ kind, isStored }) => isStored && (kind === "currency" || kind === "text"));
  const holder = candidates.find(({ name }) => name === currency);
  const declare = "declare a field with `type: currency`, and name it here under `currency`";
  if (currency === undefined) {
    const [usual] = all.filter(({ kind }) => kind === "currency");
    const remedy = usual ? `add \`currency: ${usual.name}\`` : declare;
    report.add(
      "missing-key",
      entry.at("type").location,
      "Money needs the field that holds its currency.",
      remedy,
    );
  } else if (!holder) {
    const remedy = didYouMean(
      currency,
      candidates.map(({ name }) => name),
      isCurrency(currency)
        ? `declare \`currency: { type: currency, default: ${currency} }\`, and write \`currency: currency\` here`
        : declare,
    );
    report.add(
      "unknown-field",
      entry.at("currency").location,
      `No field \`${currency}\` can hold a currency.`,
      remedy,
    );
  } else if (holder.access === "hidden" && access !== "hidden") {
    report.add(
      "invalid-field",
      entry.at("currency").location,
      "An amount means nothing without its currency.",
      `do not hide \`${currency}\``,
    );
  }
}
