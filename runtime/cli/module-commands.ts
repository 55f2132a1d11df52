import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { modulesWithCommands } from "../../generated/commands.ts";
import { Failure } from "../errors/failure.ts";
import { findProject } from "../service/roots.ts";
import type { ModuleUsage } from "./usage/command.ts";

/** The modules that the project in the working folder has switched off. Outside a project there are none. */
function modulesOff() {
  const { root, baseRoot } = findProject() ?? {};
  if (!root || !baseRoot) return [];
  try {
    const { builtins } = JSON.parse(readFileSync(join(root, "generated/contract.json"), "utf8"));
    return modulesWithCommands.filter(
      ({ name, alwaysOn }) => builtins && !alwaysOn && !builtins.includes(name),
    );
  } catch {
    // A project that has not been generated yet must still get its help.
    return [];
  }
}

export function loadUsage(): Promise<ModuleUsage[]> {
  const off = modulesOff();
  return Promise.all(modulesWithCommands.filter((module) => !off.includes(module)).map(({ load }) => load()));
}

/** Fails with the module to switch on, if an unknown command belongs to one that is off. */
export async function refuseIfOff(commandName: string): Promise<void> {
  for (const { name, load } of modulesOff()) {
    const scratch = new Command();
    (await load()).addCommands?.(scratch);
    if (scratch.commands.some((command) => command.name() === commandName))
      throw new Failure(
        `\`svc ${commandName}\` needs the module ${name}, which is off in this project. Add it to builtins in catalog/api.yaml, and run \`svc generate\`.`,
        2,
      );
  }
}
