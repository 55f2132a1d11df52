import { nearest } from "../../runtime/text/nearest.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import type { DiagnosticCode } from "./codes.ts";

export interface Location {
  /** Relative to the project's root, with forward slashes. */
  file: string;
  line: number;
  column: number;
  /** The text of that line, and how many of its characters are at fault. */
  excerpt?: { text: string; length: number };
}

export interface Diagnostic extends Location {
  code: DiagnosticCode;
  message: string;
  remedy: string;
}

/** Gathers problems, so that one run can show them all. */
export class Report {
  readonly #found = new Map<string, Diagnostic>();

  add(code: DiagnosticCode, location: Location, message: string, remedy: string): void {
    const key = [code, location.file, location.line, location.column, message].join("\n");
    this.#found.set(key, { code, ...location, message, remedy });
  }

  get size(): number {
    return this.#found.size;
  }

  get diagnostics(): Diagnostic[] {
    return [...this.#found.values()].sort(
      (a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line || a.column - b.column,
    );
  }
}

export function wholeFile(file: string): Location {
  return { file, line: 1, column: 1 };
}

export function locationIn(file: string, text: string, start: number, end = start + 1): Location {
  const lines = text.slice(0, start).split("\n");
  const column = (lines.at(-1) ?? "").length + 1;
  const line = text.slice(start - column + 1).split("\n", 1)[0] ?? "";
  const length = Math.max(1, Math.min(end - start, line.length - column + 1));
  return { file, line: lines.length, column, excerpt: { text: line, length } };
}

/** A remedy that names the nearest candidate, or else says `otherwise`. */
export function didYouMean(name: string, candidates: Iterable<string>, otherwise: string): string {
  const suggestion = nearest(name, candidates);
  return suggestion === undefined ? otherwise : `did you mean \`${suggestion}\`?`;
}

export function oneOf(names: readonly string[]): string {
  return listOf(
    names.map((name) => `\`${name}\``),
    "or",
  );
}
