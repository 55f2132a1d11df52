import type { ToolDefinition } from "../../runtime/contract/definitions.ts";
import type { Model } from "../model/model.ts";
import { literals, type Output, source } from "./output.ts";
import { settingTypes } from "./settings.ts";

const schemaType = (key: string) => `components["schemas"][${JSON.stringify(key)}]`;

/** The catalog's named types, each tool's signature, and the one line that binds them to the runtime's context. */
export function emitSignatures(model: Model): Output {
  const { contract, visible } = model;
  const commonErrors = Object.keys(visible.errors).filter((code) => visible.errors[code]?.common);
  const importSchemas = 'import type { components } from "./schemas.ts";';
  return {
    "types.ts": source(
      importSchemas,
      Object.keys(contract.types)
        .map((name) => `export type ${name} = ${schemaType(name)};`)
        .join("\n"),
    ),
    "signatures.ts": source(
      importSchemas,
      `type CommonError = ${literals(commonErrors)};`,
      // A name for each keeps the type checker's messages short.
      ...contract.tools.map(signatureOf),
      `export interface Signatures {\n${contract.tools.map(({ name }) => `  ${name}: ${name}_tool;\n`).join("")}}`,
    ),
    "handlers.ts": source(
      'import type { DemoFor, HandlerFor, PageFor, PageRequest, RecheckFor } from "svc/internal";\nimport type { Signatures } from "./signatures.ts";',
      "/** `Prepared` is what a staged handler's `prepare`, or an outward one's `execute`, hands to `commit`. */\n" +
        "export type Handler<Name extends keyof Signatures, Prepared = unknown> = HandlerFor<Signatures[Name], Prepared>;",
      "export type Recheck<Name extends keyof Signatures> = RecheckFor<Signatures[Name]>;",
      "export type ConsolePage = PageFor<Signatures>;",
      "export type Visit = PageRequest<Signatures>;",
      "export type Demo = DemoFor<Signatures>;",
      settingTypes(model),
    ),
  };
}

function signatureOf(tool: ToolDefinition): string {
  const events = tool.emits.map(
    (name) => `[name: ${JSON.stringify(name)}, data: ${schemaType(`${name}:event`)}]`,
  );
  return `interface ${tool.name}_tool {
  shape: "${tool.shape}";
  input: ${schemaType(`${tool.name}:input`)};
  output: ${schemaType(`${tool.name}:output`)};
  doors: ${literals(tool.doors)};
  page: ${literals(tool.page ? [tool.page.items] : [])};${tool.page?.fields ? "\n  fields: true;" : ""}
  errors: ${tool.errors.length > 0 ? `CommonError | ${literals(tool.errors)}` : "CommonError"};
  events: ${events.join(" | ") || "never"};
}`;
}
