import { dirname, resolve } from "node:path";

/** TypeScript files that are not written yet, or not as they should be. Each path's source is loaded in its place. */
export const drafts = new Map<string, string>();

/** Node calls this in the thread of the module hooks, when this file is registered. */
export function initialize(sources: Record<string, string>): void {
  for (const [path, source] of Object.entries(sources)) drafts.set(path, source);
}

/** The path of the draft that a relative import names, with either extension or none. */
export function draftNamed(specifier: string, importer: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const path = `${resolve(dirname(importer), specifier).replace(/\.[jt]s$/, "")}.ts`;
  return drafts.has(path) ? path : undefined;
}
