// Generated from the catalog by `svc generate`. Do not edit.
import type { ModuleUsage } from "svc/internal/cli-usage";

export const modulesWithCommands: { name: string; alwaysOn: boolean; load(): Promise<ModuleUsage> }[] = [
  { name: "workspace", alwaysOn: true, load: () => import("../handlers/workspace/commands/usage.ts") },
  { name: "agent", alwaysOn: false, load: () => import("../handlers/agent/commands/usage.ts") },
  { name: "artifacts", alwaysOn: false, load: () => import("../handlers/artifacts/commands/usage.ts") },
  { name: "imports", alwaysOn: false, load: () => import("../handlers/imports/commands/usage.ts") },
  { name: "webhooks", alwaysOn: true, load: () => import("../handlers/webhooks/commands/usage.ts") },
];
