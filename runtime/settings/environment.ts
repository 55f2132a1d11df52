import { Failure } from "../errors/failure.ts";

/** Reads settings. An empty variable counts as unset. */
export class Environment {
  readonly #variables: NodeJS.ProcessEnv;

  constructor(variables: NodeJS.ProcessEnv) {
    this.#variables = variables;
  }

  read = (name: string): string | undefined => this.#variables[name]?.trim() || undefined;

  refuse = (name: string, expected: string): never => {
    throw new Failure(`${name} must be ${expected}.`);
  };

  wholeNumber = (name: string, fallback: number, most: number, expected: string): number => {
    const text = this.read(name) ?? String(fallback);
    return /^\d+$/.test(text) && Number(text) <= most
      ? Number(text)
      : this.refuse(name, `${expected}, not "${text}"`);
  };

  /** An http or https URL to which paths are added, without its trailing slash. */
  baseUrl = (name: string, example: string): string | undefined => {
    const url = this.read(name);
    if (url === undefined) return undefined;
    const isUsable = /^https?:\/\/[^/?#@]+(?:\/[^?#]*)?$/.test(url) && URL.canParse(url);
    return isUsable ? url.replace(/\/+$/, "") : this.refuse(name, `a URL such as ${example}`);
  };
}
