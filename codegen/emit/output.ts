/** The files of `generated/`, by their path inside it. */
export type Output = Record<string, string>;

export const NOTICE = "// Generated from the catalog by `svc generate`. Do not edit.\n";

export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function source(...blocks: string[]): string {
  return `${NOTICE}${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** A union of string literals. */
export function literals(names: readonly string[]): string {
  return names.map((name) => JSON.stringify(name)).join(" | ") || "never";
}

export function firstSentence(text: string): string {
  return text.replace(/\s+/g, " ").split(/(?<=[.!?]) /, 1)[0] ?? "";
}
