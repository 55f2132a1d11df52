import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Model } from "../model/model.ts";
import { MODULE_MARKER } from "../scaffold/project.ts";
import { emitClient } from "./client.ts";
import { emitCommands } from "./commands.ts";
import { emitContract } from "./contract.ts";
import { emitEditorSchemas } from "./editor-schemas.ts";
import { buildOpenApi } from "./openapi.ts";
import { json, type Output } from "./output.ts";
import { emitRegistry } from "./registry.ts";
import { emitResources } from "./resources.ts";
import { emitSerialisers } from "./serialisers.ts";
import { emitSettingValidators } from "./settings.ts";
import { emitSignatures } from "./signatures.ts";
import { emitTypes } from "./types.ts";
import { emitValidators, modulesWithTools } from "./validators.ts";

/** All of `generated/`, in memory. */
export async function emit(model: Model, root: string): Promise<Output> {
  const openapi = buildOpenApi(model);
  const types = emitTypes(model, openapi);
  const modules = [...new Set([...modulesWithTools(model), ...Object.keys(model.contract.modules)])].sort();
  const having = (file: string) =>
    modules.filter((module) => existsSync(join(root, "handlers", module, file)));
  return {
    "openapi.json": json(openapi),
    ...emitContract(model),
    ...emitValidators(model),
    ...emitSettingValidators(model),
    ...emitSerialisers(model),
    ...emitSignatures(model),
    ...emitResources(model),
    ...emitClient(model),
    ...emitRegistry(model, having),
    ...emitCommands(model, having),
    ...emitEditorSchemas(model),
    ...(existsSync(join(root, MODULE_MARKER.file)) && { "package.json": MODULE_MARKER.content }),
    // Last, so that the rest is done while its thread works.
    ...(await types),
  };
}
