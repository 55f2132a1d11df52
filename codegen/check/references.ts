import type { Contract } from "../../runtime/contract/definitions.ts";
import { nearest } from "../../runtime/text/nearest.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import type { CatalogSource } from "../load/catalog.ts";
import type { Entry } from "../load/entry.ts";
import type { Base } from "./builtins.ts";
import { checkScopeName } from "./governance.ts";
import { NO_SCOPE, type ToolDraft } from "./tool.ts";

/** Every scope, error and event that a tool names is declared, and every declared scope is used. */
export function checkReferences(
  tools: ToolDraft[],
  catalog: CatalogSource,
  fromResources: Partial<Pick<Contract, "scopes" | "events" | "errors">>,
  base: Base | undefined,
  report: Report,
) {
  const checker = (kind: "scope" | "error" | "event") => {
    const file = `${kind}s` as const;
    const known = [
      ...(catalog[file]?.members.map(({ name }) => name) ?? []),
      ...Object.keys(fromResources[file] ?? {}),
      ...Object.keys(base?.[file] ?? {}),
    ];
    const declared = new Set(known);
    return ({ value, location }: Entry): string | undefined => {
      if (typeof value !== "string") return undefined;
      if (declared.has(value) || catalog.unreadable.has(file)) return value;
      if (kind !== "error" && base?.reportIfOff(kind, value, location)) return undefined;
      if (kind === "scope" && !checkScopeName(value, location, report)) return undefined;
      const remedy = didYouMean(value, known, `declare it in catalog/${file}.yaml`);
      report.add(`unknown-${kind}`, location, `The ${kind} \`${value}\` is not declared.`, remedy);
      return nearest(value, known);
    };
  };
  const [checkScope, checkError, checkEvent] = [checker("scope"), checker("error"), checker("event")];

  const usedScopes = new Set<unknown>();
  for (const { entry, scope } of tools) {
    if (scope !== NO_SCOPE) usedScopes.add(checkScope(entry.at("scope")) ?? scope);
    // A scope under a misspelt key is meant to be used.
    for (const { value } of entry.members) usedScopes.add(value);
    entry.at("errors").items.forEach(checkError);
    entry.at("emits").items.forEach(checkEvent);
    for (const example of entry.at("examples").items) checkError(example.at("error"));
  }

  const isEveryToolRead = [...catalog.unreadable].every((file) => !file.includes("/"));
  for (const { name, keyLocation } of catalog.scopes?.members ?? []) {
    if (checkScopeName(name, keyLocation, report) && isEveryToolRead && !usedScopes.has(name)) {
      report.add("unused-scope", keyLocation, `No tool uses \`${name}\`.`, "remove it, or give it to a tool");
    }
  }
}
