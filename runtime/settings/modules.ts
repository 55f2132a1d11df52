// The settings that modules declare in their `module.yaml`.
import { type Catalog, registry, type Setting } from "../contract/catalog.ts";
import { describeSchema } from "../contract/describe.ts";
import { Failure } from "../errors/failure.ts";

/** Each project's `generated/handlers.ts` adds its settings to this. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface ModuleSettings {}

/** A rule that spans settings. It returns a sentence that says what is wrong, if anything is. */
export type SettingCheck = (settings: ModuleSettings) => string | undefined;

const settingChecks = registry<SettingCheck>("settingChecks");

const BOOLEANS: Record<string, boolean> = { 1: true, true: true, 0: false, false: false };

/** Text that does not spell a value of the type stays text, which the validator then refuses. */
function parse(text: string, { type, enum: choices }: Setting): unknown {
  if (choices) return choices.find((choice) => String(choice) === text) ?? text;
  if (type === "boolean") return BOOLEANS[text] ?? text;
  return type !== "string" && /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : text;
}

/** It never shows the value: even a setting that is no secret may have been given one by mistake. */
function problemWith(setting: Setting, isSet: boolean): string {
  const { name, examples, pattern, description, required: _, ...schema } = setting;
  const expected = describeSchema({ ...schema, pattern: examples ? undefined : pattern });
  return `${name} must be ${isSet ? "" : "set to "}${expected}${examples ? `, such as ${examples[0]}` : ""}. ${description}`;
}

/**
 * A setting that is missing or wrong throws when it is read, so it stops only the commands that need it.
 * A server refuses to start with any of the `problems`.
 */
export function readModuleSettings(
  catalog: Pick<Catalog, "settings" | "contributions">,
  readVariable: (name: string) => string | undefined,
) {
  const values = {} as ModuleSettings;
  const problems = new Set<string>();
  const secrets: string[] = [];
  for (const setting of catalog.settings) {
    const text = readVariable(setting.name);
    if (text !== undefined && setting.secret) secrets.push(text);
    const value = text === undefined ? setting.default : parse(text, setting);
    if (text === undefined ? !setting.required : setting.validate(value)) {
      Object.assign(values, { [setting.name]: value });
      continue;
    }
    const problem = problemWith(setting, text !== undefined);
    problems.add(problem);
    Object.defineProperty(values, setting.name, {
      get() {
        throw new Failure(problem);
      },
    });
  }
  for (const check of settingChecks(catalog)) {
    try {
      const problem = check(values);
      if (problem) problems.add(problem);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.add(error.message);
    }
  }
  return { values, problems: [...problems], secrets };
}
