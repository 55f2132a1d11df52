import { branchesOf, refName, type Schema } from "../../runtime/contract/schema.ts";
import type { Types } from "../model/schemas.ts";

/**
 * openapi-typescript makes each type a member of one interface. There TypeScript refuses a type that holds itself
 * through arrays alone, such as "text, or a list of these". It allows that of an alias, so each such type gets one.
 */
export function withRecursiveListsAliased(source: string, types: Types): string {
  const names = Object.keys(types).filter((name) => reaches(name, types[name] ?? {}, types, new Set()));
  const aliases: string[] = [];
  let rest = source;
  for (const name of names) {
    const member = new RegExp(`^( {8}${name}): (.*|[^]*?^ {8}}.*);$`, "m");
    rest = rest.replace(member, (_, key: string, type: string) => {
      const aliased = type.replace(/components\["schemas"\]\["(\w+)"\]/g, (reference, target) =>
        names.includes(target) ? `${target}_` : reference,
      );
      aliases.push(`type ${name}_ = ${aliased.replace(/^ {8}/gm, "")};`);
      return `${key}: ${name}_;`;
    });
  }
  return [rest, ...aliases].join("\n");
}

function reaches(name: string, schema: Schema, types: Types, seen: Set<string>): boolean {
  if (schema.$ref === undefined) {
    const children = [schema.items ?? [], branchesOf(schema) ?? []].flat();
    return children.some((child) => reaches(name, child, types, seen));
  }
  const target = refName(schema.$ref);
  return (
    target === name || (!seen.has(target) && reaches(name, types[target] ?? {}, types, seen.add(target)))
  );
}
