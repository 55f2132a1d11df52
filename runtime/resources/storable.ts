import { v7 as newId } from "uuid";
import { isUuid } from "../contract/formats.ts";
import { isWritable, MEMBER, type ResourceDefinition } from "../contract/resource.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { Values } from "../storage/drizzle.ts";
import { missingTarget } from "./conflicts.ts";
import type { RowContext } from "./context.ts";
import { normalised } from "./values.ts";

type Caller = Pick<RowContext, "member" | "mayUse">;

/** The values as they are stored. It throws for a reference that the caller may not set, or that can name nothing. */
export function storable(context: Caller, resource: ResourceDefinition, given: Values): Values {
  const values = { ...given };
  for (const [name, value] of Object.entries(given)) {
    const field = resource.fields[name];
    if (!field || !isWritable(field) || value === undefined || value === null) continue;
    values[name] = normalised(field, value);
    if (!field.reference) continue;
    assertMayRefer(context, resource, name, field.reference.resource);
    if (!isUuid(value)) throw missingTarget(name, field, value);
  }
  return values;
}

/** A new record's values, with its id, and the caller in each field that defaults to them. */
export function withDefaults({ member }: Caller, { fields }: ResourceDefinition, given: Values): Values {
  // These ids rise within a millisecond too, so an upsert's rows keep their order. The embedded database's do not.
  const values: Values = { ...given, id: given.id ?? newId() };
  for (const name in fields)
    if (fields[name]?.defaultsToCaller && values[name] === undefined) values[name] = member?.id;
  return values;
}

/** A member who may not use another module must not learn which of its ids exist. */
function assertMayRefer(context: Caller, own: ResourceDefinition, name: string, target: string): void {
  const [module = ""] = target.split(".");
  if (target === MEMBER || module === own.module || context.mayUse?.(module) !== false) return;
  throw new ToolError(
    "FORBIDDEN",
    `Setting ${name} takes access to the ${module} module. Leave it out, or ask an owner for access.`,
  );
}
