import standaloneCode from "ajv/dist/standalone/index.js";
import type { SettingDefinition } from "../../runtime/contract/definitions.ts";
import { createAjv } from "../ajv.ts";
import type { Model } from "../model/model.ts";
import { forValidation } from "../model/schemas.ts";
import { type Output, source } from "./output.ts";

export const settingsOf = ({ contract }: Model): [string, SettingDefinition][] =>
  Object.values(contract.modules).flatMap(({ settings = {} }) => Object.entries(settings));

/** A validator for each setting. */
export function emitSettingValidators(model: Model): Output {
  const settings = settingsOf(model);
  if (settings.length === 0) return {};
  const ajv = createAjv({ allErrors: false, verbose: false });
  for (const [name, { required: _required, secret: _secret, ...schema }] of settings)
    ajv.addSchema(forValidation(schema, {}), name);
  // The prefix keeps a setting's name clear of tools' names and of JavaScript's globals.
  const exports = Object.fromEntries(settings.map(([name]) => [`setting_${name}`, name]));
  return {
    "settings.js": source(
      'import { formats as inputFormats, requireHelper as require } from "svc/validator-support";',
      "// A setting's URL is there to be connected to, so it is whatever `URL` takes.\n" +
        "const formats = { ...inputFormats, uri: (text) => URL.canParse(text) };",
      standaloneCode.default(ajv, exports).replace('"use strict";', "").trim(),
    ),
    "settings.d.ts": source(
      'import type { Validator } from "svc/internal";',
      Object.keys(exports)
        .map((name) => `export const ${name}: Validator;`)
        .join("\n"),
    ),
  };
}

/** Adds the project's settings to the type of `ctx.settings`, so that jobs and shared helpers see them too. */
export function settingTypes(model: Model): string {
  const members = settingsOf(model).map(([name, setting]) => {
    const type =
      setting.enum?.map((value) => JSON.stringify(value)).join(" | ") ??
      (setting.type === "integer" ? "number" : setting.type);
    const comment = setting.description.replace(/\s+/g, " ").replaceAll("*/", "*\\/").trim();
    return `    /** ${comment} */\n    readonly ${name}${setting.required || "default" in setting ? "" : "?"}: ${type};\n`;
  });
  if (members.length === 0) return "";
  return `declare module "svc/internal" {\n  interface ModuleSettings {\n${members.join("")}  }\n}`;
}
