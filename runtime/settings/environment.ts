import { Failure } from "../errors/failure.ts";

export function refuse(name: string, expected: string): never {
  throw new Failure(`${name} must be ${expected}.`);
}

/** Reads settings. An empty variable counts as unset. */
export function environmentOf(variables: NodeJS.ProcessEnv) {
  const read = (name: string): string | undefined => variables[name]?.trim() || undefined;

  /** A refusal does not show the value, which may hold a password. */
  function url(name: string, pattern: RegExp, expected: string): string | undefined {
    const text = read(name);
    return text === undefined || (pattern.test(text) && URL.canParse(text)) ? text : refuse(name, expected);
  }

  function wholeNumber(name: string, fallback: number, most: number, expected: string): number {
    const text = read(name) ?? String(fallback);
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    return refuse(name, `${expected}, not "${text}"`);
  }

  return { read, url, wholeNumber };
}
