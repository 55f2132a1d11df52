import type { Model } from "../model/model.ts";
import { type Output, source } from "./output.ts";

/** The list from which the command line loads the usage of the built-in modules' commands. */
export function emitCommands(model: Model, having: (file: string) => string[]): Output {
  if (!model.isBuiltIn) return {};
  // Help keeps this order, and an operator needs a workspace before anything else.
  const modules = having("commands/usage.ts").sort(
    (a, b) => Number(b === "workspace") - Number(a === "workspace"),
  );
  const entries = modules.map((name) => {
    const alwaysOn = model.contract.modules[name]?.always_on === true;
    return `  { name: "${name}", alwaysOn: ${alwaysOn}, load: () => import("../handlers/${name}/commands/usage.ts") },\n`;
  });
  return {
    "commands.ts": source(
      'import type { ModuleUsage } from "svc/internal/cli-usage";',
      `export const modulesWithCommands: { name: string; alwaysOn: boolean; load(): Promise<ModuleUsage> }[] = [\n${entries.join("")}];`,
    ),
  };
}
