// From a form's entries to a tool's input, and from the tool's objections back to the entries.
import type { Tool } from "../../../contract/catalog.ts";
import { findProblems, type Problem } from "../../../contract/problems.ts";
import { isRecord } from "../../../contract/schema.ts";
import { money } from "../../../text/money.ts";
import { counted } from "../../../text/phrases.ts";
import type { Entry } from "./entries.ts";
import { type Field, valueAt, withValue } from "./field.ts";
import type { Values } from "./kind.ts";

const FILL_IN = "Fill this in.";

/** What an emptied control stands for in an edit. Undefined if the field cannot be without a value. */
function nothingIn({ isNullable, type, schema }: Field): unknown {
  if (isNullable) return null;
  if (type === "lines" || type === "choices") return [];
  return type === "text" && !schema.minLength ? "" : undefined;
}

/** With `stored`, it is an edit of that record. An entry that must not be empty gets its problem here. */
export function inputOf(entries: Entry[], stored?: Values): Values {
  let input: Values = {};
  for (const entry of entries.filter(({ isGiven, problem }) => isGiven && !problem)) {
    const { field, group } = entry;
    // Left out, a field that was emptied would keep its value, or get its default again.
    const mustBeSent = stored || (entry.storedText !== "" && field.schema.default !== undefined);
    const value = entry.value ?? (mustBeSent && !field.isRequired ? nothingIn(field) : undefined);
    if (value === undefined) {
      if (mustBeSent || field.isRequired) entry.problem = FILL_IN;
      continue;
    }
    // An object is sent whole, and so is each key of one that is merged, so what the form left alone is copied in.
    const whole = field.path.slice(0, field.isMerged ? 2 : 1);
    if (whole.length === field.path.length) input = withValue(input, field.path, value);
    else {
      const before = valueAt(input, whole) === undefined ? valueAt(stored, whole) : valueAt(input, whole);
      const after = withValue(before, field.path.slice(whole.length), value ?? undefined);
      const isCleared = Object.keys(after).length === 0 && (field.isMerged || group?.isNullable);
      input = withValue(input, whole, isCleared ? null : after);
    }
  }
  return input;
}

/** Puts what the tool's schema refuses beside the entries. What concerns none of them is left for the call to refuse. */
export function checkAgainst(tool: Tool, input: Values, entries: Entry[]): void {
  for (const problem of findProblems(tool.validate, structuredClone(input))) {
    const overlaps = ({ field: { path } }: Entry) =>
      path.every((key, at) => at >= problem.path.length || key === problem.path[at]);
    const concerned = entries.filter(overlaps);
    const [entry] = concerned;
    if (entry && !concerned.some((one) => one.problem)) entry.problem = inWords(problem, entry);
  }
}

function inWords(problem: Problem, { field, value, currency, group }: Entry): string {
  if (group && problem.path.length < field.path.length)
    return problem.kind === "missing" ? FILL_IN : `${group.label} cannot be saved like this.`;
  if (field.type === "json") return "This is not in the form that the field takes.";
  if (problem.kind === "missing" || value === undefined) return FILL_IN;
  const item = problem.path[field.path.length];
  const [wrong, schema = {}] =
    typeof item === "number" ? [(value as unknown[])[item], field.schema.items] : [value, field.schema];
  const start = typeof item === "number" ? `Line ${item + 1}: ` : "";
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, minLength, maxLength, minItems, maxItems } =
    schema;
  const figure = (bound: number) => (field.type === "money" ? money(bound, currency) : String(bound));

  if (typeof wrong === "number") {
    if (minimum !== undefined && wrong < minimum) return `Enter at least ${figure(minimum)}.`;
    if (maximum !== undefined && wrong > maximum) return `Enter at most ${figure(maximum)}.`;
    if (exclusiveMinimum !== undefined && wrong <= exclusiveMinimum)
      return `Enter more than ${figure(exclusiveMinimum)}.`;
    if (exclusiveMaximum !== undefined && wrong >= exclusiveMaximum)
      return `Enter less than ${figure(exclusiveMaximum)}.`;
  }
  if (Array.isArray(wrong)) {
    if (minItems !== undefined && wrong.length < minItems) return `Give at least ${minItems}.`;
    return maxItems !== undefined && wrong.length > maxItems
      ? `Give at most ${maxItems}.`
      : "Give each only once.";
  }
  if (typeof wrong === "string") {
    const { length } = [...wrong];
    if (maxLength !== undefined && length > maxLength)
      return `${start}Use at most ${counted(maxLength, "character")}. This has ${length}.`;
    if (minLength !== undefined && length < minLength)
      return `${start}Use at least ${counted(minLength, "character")}.`;
    if (schema.format === "email") return `${start}Enter an email address, such as name@example.com.`;
    if (schema.format === "uri") return `${start}Enter a whole web address, such as https://example.com.`;
  }
  const example = [...(schema.examples ?? []), ...(schema.enum ?? [])].find((one) => !isRecord(one));
  return `${start}This is not in the form that the field takes.${example === undefined ? "" : ` It takes ${example}, for example.`}`;
}
