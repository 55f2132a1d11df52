import { Failure } from "../errors/failure.ts";
import { type DeclaredSetting, SETTINGS, type SettingName, type SettingText } from "./declared.ts";

export function refuse(name: SettingName, expected: string): never {
  throw new Failure(`${name} must be ${expected}.`);
}

/** Reads settings. An empty variable counts as unset. */
export function environmentOf(variables: NodeJS.ProcessEnv) {
  const readVariable = (name: string): string | undefined => variables[name]?.trim() || undefined;

  function read<Name extends SettingName>(name: Name): SettingText<Name> {
    const declared: DeclaredSetting = SETTINGS[name];
    return (readVariable(name) ?? declared.default) as SettingText<Name>;
  }

  /** A refusal does not show the value, which may hold a password. */
  function url(name: SettingName, pattern: RegExp, expected: string): string | undefined {
    const text = read(name);
    return text === undefined || (pattern.test(text) && URL.canParse(text)) ? text : refuse(name, expected);
  }

  function wholeNumber(name: SettingName, most: number, expected: string): number {
    const text = read(name) ?? "";
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    return refuse(name, `${expected}, not "${text}"`);
  }

  return { readVariable, read, url, wholeNumber };
}
