// Enough of Postgres's lexical rules to tell the names in an expression from its text and symbols.

import { quotedName } from "../runtime/storage/quote.ts";

export interface Token {
  kind: "string" | "quoted" | "word" | "number" | "symbol";
  text: string;
  /** What a word or a quoted name stands for. */
  name?: string;
}

const TOKEN = new RegExp(
  [
    /--.*\n|\/\*[\s\S]*?\*\//,
    /(?<string>[Ee]'(?:[^'\\]|\\[\s\S]|'')*'|'(?:[^']|'')*'|(?<tag>\$\w*\$)[\s\S]*?\k<tag>)/,
    /(?<quoted>"(?:[^"]|"")+")/,
    /(?<word>[A-Za-z_\x80-\uffff][\w$\x80-\uffff]*)/,
    /(?<number>\d[\w.]*)/,
    /(?<symbol>::|=>|--|\S)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const KINDS = ["string", "quoted", "word", "number", "symbol"] as const;

function tokenOf(text: string, groups: Record<string, string | undefined> = {}): Token | undefined {
  const kind = KINDS.find((kind) => groups[kind] !== undefined);
  if (kind === "quoted") return { kind, text, name: text.slice(1, -1).replaceAll('""', '"') };
  return kind && { kind, text, name: kind === "word" ? text.toLowerCase() : undefined };
}

/** Comments are left out. A quote that is never closed is a symbol. */
export function tokensOf(sql: string): Token[] {
  return [...sql.matchAll(TOKEN)].flatMap((match) => tokenOf(match[0], match.groups) ?? []);
}

/** Keywords, functions and types count too, so it may say yes too often, but never no. */
export function mentions(sql: string, names: Set<string>): boolean {
  return tokensOf(sql).some(({ name }) => name !== undefined && names.has(name));
}

export function withNameReplaced(sql: string, from: string, to: string): string {
  return sql.replace(TOKEN, (text, ...rest) => {
    const token = tokenOf(text, rest.at(-1));
    if (token?.name !== from) return text;
    return token.kind === "quoted" ? quotedName(to) : to;
  });
}
