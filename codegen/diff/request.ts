import { type HttpBinding, pathParameters, routeKey } from "../../runtime/contract/definitions.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import type { Types } from "../model/schemas.ts";
import { isMachineDoor } from "./authority.ts";
import { breaking, type Change, placed } from "./finding.ts";
import type { Operation } from "./read/surface.ts";
import { compareSchemas } from "./schema/compare.ts";
import type { Pair } from "./schema/walk.ts";

/** Where a call goes, and what it may carry. */
export function compareRequests({ base, head }: Pair<Operation>, types: Pair<Types>): Change[] {
  const compare = (was: Schema, is: Schema) => compareSchemas({ base: was, head: is }, types, "input");
  const [was, is] = [pathParameters(base.path), pathParameters(head.path)];
  const trade = was.some((name, index) => is.includes(name) && is[index] !== name);
  if (shapeOf(base) !== shapeOf(head) || trade) {
    const message = `Was ${base.method} ${base.path}; is now ${head.method} ${head.path}.`;
    return [breaking("route-changed", message), ...compare(base.input, head.input)];
  }
  // A URL does not carry the names of its parameters, but every other door does.
  const isCalledByName = base.tool?.doors?.some((door) => door !== "api" && isMachineDoor(door));
  const isRenamed = !isCalledByName && base.path !== head.path && !is.some((name) => isInBody(name, base));
  return [
    ...compare(isRenamed ? renamed(base.input, was, is) : base.input, head.input),
    ...placed(compare(base.parameters, head.parameters), [], "parameters"),
  ];
}

const shapeOf = ({ method, path }: Operation) => routeKey({ method: method as HttpBinding["method"], path });

function isInBody(name: string, { input, path }: Operation): boolean {
  return Object.hasOwn(input.properties ?? {}, name) && !pathParameters(path).includes(name);
}

function renamed(input: Schema, from: string[], to: string[]): Schema {
  const rename = (name: string) => to[from.indexOf(name)] ?? name;
  const members = Object.entries(input.properties ?? {}).map(([name, schema]) => [rename(name), schema]);
  return { ...input, properties: Object.fromEntries(members), required: input.required?.map(rename) };
}
