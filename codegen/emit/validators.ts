import standaloneCode from "ajv/dist/standalone/index.js";
import type { ToolDefinition } from "../../runtime/contract/definitions.ts";
import { createAjv } from "../ajv.ts";
import type { Model } from "../model/model.ts";
import { forValidation, type Types } from "../model/schemas.ts";
import { type Output, source } from "./output.ts";
import { stopEarly } from "./stop-early.ts";

export function modulesWithTools({ contract }: Model): string[] {
  return [...new Set(contract.tools.map((tool) => tool.module))];
}

/** One file a module, because AJV's time for a single file grows faster than the number of tools in it. */
export function emitValidators(model: Model): Output {
  const output: Output = {};
  for (const module of modulesWithTools(model)) {
    const tools = model.contract.tools.filter((tool) => tool.module === module);
    output[`validators/${module}.js`] = source(
      'import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";',
      ...validatorsOf(tools, model.visible.types),
    );
    output[`validators/${module}.d.ts`] = source(
      'import type { Validator } from "svc/internal";',
      tools.map((tool) => `export const ${exportOf(tool)}: Validator;`).join("\n"),
    );
  }
  return output;
}

/** The prefix keeps a tool's name clear of JavaScript's words and AJV's own. */
const exportOf = ({ name }: ToolDefinition) => `input_${name}`;

/** Tools that take the same input share one validator. */
function validatorsOf(tools: ToolDefinition[], types: Types): string[] {
  const ajv = stopEarly(createAjv({ useDefaults: true }));
  // Only the source is wanted, so JavaScript need not compile it as well.
  ajv.opts.code.process = () => "return function () {}";
  const bySchema = new Map<string, string>();
  const aliases: string[] = [];
  for (const tool of tools) {
    const [name, schema] = [exportOf(tool), forValidation(tool.input, types)];
    const json = JSON.stringify(schema);
    if (bySchema.has(json)) aliases.push(`export const ${name} = ${bySchema.get(json)};`);
    else {
      bySchema.set(json, name);
      ajv.addSchema(schema, name);
    }
  }
  const code = standaloneCode.default(
    ajv,
    Object.fromEntries([...bySchema.values()].map((name) => [name, name])),
  );
  return [withCheapErrors(code.replace('"use strict";', "").trim()), aliases.join("\n")];
}

/**
 * For each error AJV would copy the list so far, and escape the whole of a map's key, however long. It has no option for
 * either. The patterns hold a line's start or a bare quotation mark, which no text from a schema can.
 */
function withCheapErrors(code: string): string {
  return code
    .replace(/^(vErrors = .* : )vErrors\.concat\(([\w.]+)\);$/gm, "$1addErrors(vErrors, $2);")
    .replaceAll('.replace(/~/g, "~0")', ".slice(0, 256)$&");
}
