import { _, Ajv2020, type Options } from "ajv/dist/2020.js";
import { formats } from "../runtime/contract/formats.ts";

/** One configuration for the validators that are emitted and for the generator's own checks. */
export function createAjv(options: Pick<Options, "useDefaults" | "allErrors" | "verbose"> = {}): Ajv2020 {
  const ajv = new Ajv2020({
    // Without it, a missing field would hide an unknown one.
    allErrors: true,
    // Messages are written from the failing schema, which only a verbose error carries.
    verbose: true,
    messages: false,
    discriminator: true,
    // The catalog's own checks are stricter, and compiling AJV's meta-schema is slow.
    meta: false,
    validateSchema: false,
    strict: false,
    strictNumbers: true,
    formats,
    code: { source: true, esm: true, lines: true, optimize: false, formats: _`formats` },
    ...options,
  });
  // A catalog may not use `unevaluated…` or `$dynamicRef`. The constructor insists on both, and they add code to every validator.
  Object.assign(ajv.opts, { unevaluated: false, dynamicRef: false });
  return ajv;
}
