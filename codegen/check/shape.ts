import { formats } from "../../runtime/contract/formats.ts";
import { findProblems, type Problem } from "../../runtime/contract/problems.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import { fieldName } from "../../runtime/text/phrases.ts";
import { createAjv } from "../ajv.ts";
import type { DiagnosticCode } from "../diagnostics/codes.ts";
import { oneOf, type Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";

const ajv = createAjv();

/** Types of other languages and of databases, as they are written here. */
const FOREIGN_TYPES = new Map([
  ["text", "`type: string`"],
  ["datetime", "`type: string`, with `format: date-time`"],
  ["timestamp", "`type: string`, with `format: date-time`"],
  ["url", "`type: string`, with `format: uri`"],
  ["float", "`type: number`"],
  ["decimal", "`type: number`"],
  ["json", "`type: object`"],
]);

/** Holds a file against its format, and gives back the top-level members that are sound. */
export function checkShape<Shape>(entry: Entry | undefined, format: Schema, report: Report): Partial<Shape> {
  if (!entry) return {};
  const problems = findProblems(ajv.compile(format), entry.value);
  reportProblems(problems, entry, report);
  const unsound = new Set(problems.map(({ path }) => path[0]));
  const sound = entry.members.filter(({ name }) => !unsound.has(name));
  return Object.fromEntries(sound.map(({ name, value }) => [name, value])) as Partial<Shape>;
}

export function reportProblems(
  problems: Problem[],
  root: Entry,
  report: Report,
  code?: DiagnosticCode,
): void {
  // A misspelt key is one mistake, not an unknown key and a missing one.
  const misspelt = new Set(
    problems.flatMap((problem) =>
      problem.kind === "unknown" && problem.suggestion
        ? [fieldName([...problem.path.slice(0, -1), problem.suggestion])]
        : [],
    ),
  );
  for (const problem of problems) {
    const entry = root.at(...problem.path);
    const subject = entry.path.length > 0 ? `\`${fieldName(entry.path)}\`` : "This file";
    if (problem.kind === "unknown") {
      const remedy = unknownKeyRemedy(entry, problem.suggestion, problem.declared);
      report.add(code ?? "unknown-key", entry.keyLocation, `\`${entry.name}\` is not known here.`, remedy);
    } else if (problem.kind === "missing") {
      if (misspelt.has(fieldName(problem.path))) continue;
      report.add(
        code ?? "missing-key",
        entry.location,
        `${subject} is missing.`,
        `add it, as ${problem.expected}`,
      );
    } else if (!(problem.expected.startsWith("a string") && reportUnquoted(entry, report))) {
      const remedy =
        (code === undefined && habitRemedy(entry, problem.expected)) ||
        (problem.suggestion ? `did you mean \`${problem.suggestion}\`?` : `write ${problem.expected}`);
      report.add(
        code ?? "invalid-value",
        entry.location,
        `${subject} cannot be ${shown(entry.value)}.`,
        remedy,
      );
    }
  }
}

/** What was meant by a value that other languages would take. */
function habitRemedy({ name, value, path }: Entry, expected: string): string | undefined {
  if (name === "required" && typeof value === "boolean") {
    return "remove it; an object lists the fields that it needs, as in `required: [id]`";
  }
  if (name === "$ref" && value === null) return "put quotes around it, since `#` starts a comment";
  if (name === "page" && path.length === 1) return "write `{ items: <the output's array of rows> }`";
  if (path[0] === "fields" && name === "type" && Array.isArray(value))
    return "write one type; a field may be null unless it is `required` or has a default";
  if (name === "fields" && path.length === 1 && value === null)
    return "declare at least one below it, such as `name: { type: string }`";
  if (path[0] === "unique" && path.length === 2)
    return `write \`{ fields: [${[value].flat().join(", ")}] }\``;
  if (typeof value !== "string") return undefined;
  if (path[0] === "fields" && path.length === 2) return `write \`{ type: ${value} }\``;
  if (path[0] === "operations" && path.length === 2)
    return "write `{ handler: custom }`, or `false` to leave it out";
  if (name === "type" && value.endsWith("[]")) return "write `type: array`, with `items`";
  if (name === "type" && FOREIGN_TYPES.has(value)) return `write ${FOREIGN_TYPES.get(value)}`;
  if (name === "type" && Object.hasOwn(formats, value))
    return `write \`type: string\`, with \`format: ${value}\``;
  return expected.startsWith("an array")
    ? `write a list: \`[${value.split(/\s*[,|]\s*/).join(", ")}]\``
    : undefined;
}

export function unknownKeyRemedy(entry: Entry, suggestion: string | undefined, known: string[]): string {
  if (entry.name.startsWith("\u00A0")) return "indent with ordinary spaces, not no-break ones";
  if (suggestion) return `did you mean \`${suggestion}\`?`;
  if (entry.value === null && entry.plainText === undefined) {
    return "inside braces a comma starts a new key, so put quotes around text that holds one";
  }
  return known.length > 0 ? `remove it, or use ${oneOf(known)}` : "remove it";
}

/** Reports a scalar that YAML took for a number, a boolean or null, where text is meant. */
export function reportUnquoted(entry: Entry, report: Report): boolean {
  const written = entry.plainText;
  if (!written || typeof entry.value === "string") return false;
  const message = `YAML reads \`${written}\` as ${String(entry.value)}, not as text.`;
  report.add("unquoted-text", entry.location, message, `write "${written}" with its quotes`);
  return true;
}

function shown(value: unknown): string {
  if (value === null) return "empty";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "this list";
  return typeof value === "object" ? "this mapping" : JSON.stringify(value);
}
