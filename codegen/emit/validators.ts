import standaloneCode from "ajv/dist/standalone/index.js";
import { createAjv } from "../ajv.ts";
import type { Model } from "../model/model.ts";
import { forValidation } from "../model/schemas.ts";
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
    const ajv = stopEarly(createAjv({ useDefaults: true }));
    for (const { name, input } of tools) ajv.addSchema(forValidation(input, model.visible.types), name);
    // The prefix keeps a tool's name clear of JavaScript's words and AJV's own.
    const exports = Object.fromEntries(tools.map(({ name }) => [`input_${name}`, name]));
    output[`validators/${module}.js`] = source(
      'import { addErrors, formats, hasRepeats, requireHelper as require } from "svc/validator-support";',
      withCheapErrors(standaloneCode.default(ajv, exports).replace('"use strict";', "").trim()),
    );
    output[`validators/${module}.d.ts`] = source(
      'import type { Validator } from "svc/internal";',
      Object.keys(exports)
        .map((name) => `export const ${name}: Validator;`)
        .join("\n"),
    );
  }
  return output;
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
