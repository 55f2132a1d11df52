import { ToolError } from "svc";
import {
  isUnchanged,
  isWritable,
  linkNameOf,
  minorDigitsOf,
  normalised,
  type ResourceDefinition,
  type Tool,
  validateInput,
} from "svc/internal";
import { NIL as ANY_ID } from "uuid";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { nameToKeep } from "../merge.ts";
import { RowProblem } from "../tally.ts";
import type { Writers } from "./writers.ts";

/** Gives the function that says what a record holds once a row is applied, under the rules of its create and its update. */
export function decider(
  { member }: Batch,
  resource: ResourceDefinition,
  { create, update }: Writers,
  inactiveMembers: Set<string>,
) {
  const { labels, import: { identity, contact } = {} } = resource;
  const fields = Object.entries(resource.fields).filter(([, one]) => isWritable(one) || one.defaultsToCaller);
  // An object that gains many keys one by one is slow to copy, and each row is copied several times.
  const blank = Object.fromEntries(fields.map(([name]) => [name, null]));
  const required = create.tool.input.required ?? [];
  const amounts = fields.filter(([, { currency }]) => currency);
  const columnOf = (name: string) => (resource.fields[name]?.reference ? linkNameOf(resource, name) : name);
  const problem = (name: string, reason: string) => new RowProblem(columnOf(name), reason);

  function check(tool: Tool, input: Values): void {
    if (tool.validate(input)) return;
    try {
      validateInput(tool, input);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const [first = ""] = error.message.split(/\W/, 1);
      throw new RowProblem(Object.hasOwn(resource.fields, first) ? columnOf(first) : null, error.message);
    }
  }

  function givenFor(given: Values, name: string, before: Values | undefined): unknown {
    const value = given[name] ?? undefined;
    if (!contact || name !== identity?.name || typeof value !== "string") return value;
    const email = identity.email?.split(".").reduce((held, key) => held?.[key] as Values, given) as unknown;
    return nameToKeep(value, email as string | undefined, before?.[name] as string | undefined);
  }

  return (given: Values, before: Values | undefined): Values => {
    const [after, toCreate, toUpdate]: [Values, Values, Values] = [{ ...blank }, {}, {}];
    for (const [name, field] of fields) {
      const held = before ? before[name] : (field.default ?? (field.defaultsToCaller ? member.id : null));
      const value = isWritable(field) ? normalised(field, givenFor(given, name, before)) : undefined;
      after[name] = held;
      if (value === undefined || (value === "" && before)) continue;
      const isTakenAtFirst = !before && create.takes(name);
      if (!isTakenAtFirst && isUnchanged(field, held, value)) continue;
      if (!isTakenAtFirst && !update.takes(name))
        throw problem(
          name,
          create.takes(name)
            ? `${name} is set only when the ${labels.one} is created, and this one has another value.`
            : `No caller can set ${name}. Leave this column out.`,
        );
      if (field.reference && inactiveMembers.has(value as string))
        throw problem(name, "This member is not active. An owner can activate them.");
      (isTakenAtFirst ? toCreate : toUpdate)[name] = value;
      after[name] = field.isMerged ? { ...(held as Values), ...(value as Values) } : value;
    }

    if (!before) {
      const missing = required.find((name) => toCreate[name] === undefined);
      if (missing) throw problem(missing, `It is empty, and a new ${labels.one} needs a value.`);
      check(create.tool, toCreate);
    }
    if (Object.keys(toUpdate).length > 0)
      check(update.tool, { ...toUpdate, [update.idField as string]: ANY_ID });
    for (const [name, { currency = "" }] of given.is_currency_missing ? amounts : []) {
      const code = (after[currency] ?? before?.[currency]) as string | undefined;
      // The reader took the decimals of the field's default currency.
      const assumed = minorDigitsOf(resource.fields[currency]?.default as string | undefined);
      if (given[name] !== undefined && given[currency] === undefined && minorDigitsOf(code) !== assumed)
        throw problem(name, `It names no currency, and the ${labels.one} is in ${code}. Give --currency.`);
    }
    return after;
  };
}
