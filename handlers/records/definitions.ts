import { ToolError } from "svc";
import { quoted } from "svc/internal";
import type { PropertyDefinition } from "../../generated/types.ts";

/** The rules of a list of properties that its schema cannot state. */
export function checkDefinitions(definitions: PropertyDefinition[]): void {
  const problems: string[] = [];
  const keys = new Set<string>();
  for (const [index, { key, type, choices }] of definitions.entries()) {
    const path = `properties[${index}]`;
    if (keys.has(key)) problems.push(`${path}.key repeats ${quoted(key)}. Give each property its own.`);
    if (type === "choice" && !choices) problems.push(`${path}.choices is required for a choice.`);
    if (type !== "choice" && choices) problems.push(`${path}.choices is only for a choice. Remove it.`);
    keys.add(key);
  }
  if (problems.length > 0) throw new ToolError("INVALID_FIELD", problems.join(" "));
}
