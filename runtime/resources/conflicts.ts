import type { FieldDefinition, IndexDefinition, ResourceDefinition } from "../contract/resource.ts";
import { ToolError } from "../errors/tool-error.ts";
import { DatabaseError } from "../storage/driver.ts";
import type { Values } from "../storage/drizzle.ts";
import { listOf, quoted } from "../text/phrases.ts";
import { foreignKeyName } from "./names.ts";

const shown = (value: unknown) => (typeof value === "string" ? quoted(value) : JSON.stringify(value));

/** The error for a reference to a record that does not exist. */
export function missingTarget(name: string, { reference }: FieldDefinition, id: unknown): ToolError {
  return new ToolError(
    "NOT_FOUND",
    `This workspace has no ${reference?.label} with the id ${shown(id)}, which ${name} names.`,
  );
}

/** The fields that a unique index may depend on, directly or through a computed field. A word in its SQL is enough. */
export function fieldsOfUniqueKeys({ fields, indexes }: ResourceDefinition): [string, FieldDefinition][] {
  const namedIn = (texts: (string | undefined)[]) => {
    const words = new Set(texts.join().match(/\w+/g));
    return Object.entries(fields).filter(([name, { column }]) => words.has(name) || words.has(column));
  };
  const named = namedIn(indexes.flatMap(({ isUnique, on, where }) => (isUnique ? [...on, where] : [])));
  return [...named, ...namedIn(named.map(([, { computed }]) => computed))];
}

/** If writing `values` broke one of the resource's constraints, an error that says which in the caller's terms. */
export function explainViolation(resource: ResourceDefinition, values: Values, error: unknown): unknown {
  return (error instanceof DatabaseError && violationOf(resource, values, error.constraint)) || error;
}

/** Undefined for a constraint that the resource does not declare. */
export function violationOf(
  resource: ResourceDefinition,
  values: Values,
  constraint: string | undefined,
): ToolError | undefined {
  const filled = (message: string) =>
    message.replace(/\{(\w+)\}/g, (_, name) =>
      values[name] === undefined ? "the same" : shown(values[name]),
    );

  const index = resource.indexes.find(({ name, isUnique }) => isUnique && name === constraint);
  if (index)
    return new ToolError(
      "STATE_CONFLICT",
      index.message ? filled(index.message) : duplicateMessage(resource, index, values),
    );
  const check = resource.checks.find(({ name }) => name === constraint);
  if (check) return new ToolError("INVALID_FIELD", filled(check.message));
  const [name, field] =
    Object.entries(resource.fields).find(
      ([, { column }]) => foreignKeyName(resource.table, column) === constraint,
    ) ?? [];
  return name && field ? missingTarget(name, field, values[name]) : undefined;
}

function duplicateMessage({ labels, fields }: ResourceDefinition, index: IndexDefinition, values: Values) {
  const names = index.on.filter((name) => Object.hasOwn(fields, name) && fields[name]?.access !== "hidden");
  if (names.length === 0) return `Another ${labels.one} has these values already.`;
  const held = names.map((name) =>
    values[name] === undefined ? `the same ${name}` : `the ${name} ${shown(values[name])}`,
  );
  const hasText = names.some((name) => fields[name]?.kind === "text" && !fields[name].values);
  const rule = index.isFolded && hasText ? " Letter case and outer spaces make no difference." : "";
  return `Another ${labels.one} has ${listOf(held, "and")} already.${rule} Use another ${listOf(names, "or")}.`;
}
