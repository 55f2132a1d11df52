import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Document, type ErrorCode, isAlias, isScalar, isSeq, parseDocument, visit } from "yaml";
import { decodeText } from "../../runtime/text/decode.ts";
import { locationIn, type Report, wholeFile } from "../diagnostics/report.ts";
import { Entry, type SourceFile } from "./entry.ts";

const QUOTE_IT = "put quotes around text that holds `: ` or ` #`, or starts with a symbol";
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "indent with spaces",
  BAD_DQ_ESCAPE: "use single quotes, in which a backslash is only a backslash",
  BAD_INDENT: "line it up with its neighbours, and close every bracket",
  MULTIPLE_DOCS: "keep one document in a file",
  MISSING_CHAR: "close the quote or bracket, and write keys as `key: value`",
  TAG_RESOLVE_FAILED: "remove the tag, or put quotes around text that starts with `!`",
};

/** Slips that the parser blames on something else, often on another line. Each is matched where it stands. */
const DISGUISED_SLIPS: [RegExp, string, string][] = [
  [/^<{7}(?= )/m, "A merge conflict starts here.", "resolve it"],
  [/^```/m, "This is a Markdown fence.", "remove it"],
  [/(?<=\$ref: +)#\/\w+/, "YAML reads this as a comment.", "put quotes around it"],
  [/(?<=^ *(?:[\w$.]+:)?)\u00A0/m, "This is a no-break space.", "type an ordinary space"],
  [/(?<=^ *[\w$.]+):(?=[^\s/])/m, "No space follows this colon.", "write `key: value`"],
];

/** As in `order #12`. A comment that is meant has a space after its `#`, or more than one before it. */
const CUT_SHORT = /\S #[^\s#]/;
const PROSE_KEYS = new Set<unknown>(["description", "title", "deprecated", "reason"]);

/** Reads one catalog file. Gives nothing, and reports why, when it cannot be read as meant. */
export function readYamlFile(root: string, file: string, report: Report): Entry | undefined {
  const bytes = readFileSync(join(root, file));
  const text = decodeText(bytes)?.replace(/\r\n?/g, "\n");
  if (text === undefined) {
    const lossy = bytes.toString();
    const at = lossy.indexOf("\uFFFD");
    const location = at < 0 || lossy.includes("\0") ? wholeFile(file) : locationIn(file, lossy, at);
    report.add("file-encoding", location, "This file is not UTF-8.", "save it as UTF-8");
    return undefined;
  }

  // The core schema is forced, so that `no` and `2026-08-12` stay text even under a YAML 1.1 directive.
  const options = { schema: "core", resolveKnownTags: false, stringKeys: true, prettyErrors: false };
  const source = { file, text, document: parseDocument(text, options) };
  if (!isWellFormed(source, report)) return undefined;
  if (CUT_SHORT.test(text)) reportTextCutShort(source, report);
  if (/\bnull\b(?!")/.test(text)) readNullAsTypeName(source.document);
  try {
    return new Entry(source, source.document.toJS() ?? {});
  } catch (error) {
    report.add(
      "yaml-syntax",
      wholeFile(file),
      `${(error as Error).message}.`,
      "use `$ref` to share a schema",
    );
    return undefined;
  }
}

function isWellFormed({ file, text, document }: SourceFile, report: Report): boolean {
  const faults = [...document.errors, ...document.warnings];
  for (const { pos } of faults.filter(({ code }) => code === "DUPLICATE_KEY")) {
    const key = /^[^:\n]*/.exec(text.slice(pos[0]))?.[0] ?? "";
    const location = locationIn(file, text, pos[0], pos[0] + key.length);
    report.add("duplicate-key", location, `\`${key}\` is given twice.`, "keep one of the two");
  }
  // One slip in the syntax sets off a chain of errors, of which only the first is real.
  const slip = faults.find(({ code }) => code !== "DUPLICATE_KEY");
  if (slip) {
    if (reportDisguisedSlip(file, text, slip.pos[0], report)) return false;
    const message = slip.code === "MULTIPLE_DOCS" ? "A second document starts here" : slip.message;
    report.add(
      "yaml-syntax",
      locationIn(file, text, ...slip.pos),
      `${message}.`,
      REMEDIES[slip.code] ?? QUOTE_IT,
    );
    return false;
  }

  if (!text.includes("*")) return true;
  let isSound = true;
  visit(document, (_, node, ancestors) => {
    if (!isAlias(node)) return;
    const target = node.resolve(document);
    if (target && !ancestors.includes(target)) return;
    isSound = false;
    const location = locationIn(file, text, node.range?.[0] ?? 0, node.range?.[1]);
    const message = `\`*${node.source}\` refers to ${target ? "itself" : "no anchor"}.`;
    report.add("yaml-syntax", location, message, target ? "use `$ref` for a recursive type" : QUOTE_IT);
  });
  return isSound;
}

/** Looks only at the line that the parser blames and the one before, since such text is sound inside a string. */
function reportDisguisedSlip(file: string, text: string, blamed: number, report: Report): boolean {
  const start = text.slice(0, blamed).split("\n").slice(0, -2).join("\n").length;
  const end = text.indexOf("\n", blamed);
  const lines = text.slice(start, end < 0 ? undefined : end);
  for (const [pattern, message, remedy] of DISGUISED_SLIPS) {
    const found = pattern.exec(lines);
    if (!found) continue;
    const at = start + found.index;
    report.add("yaml-syntax", locationIn(file, text, at, at + found[0].length), message, remedy);
    return true;
  }
  return false;
}

function reportTextCutShort({ file, text, document }: SourceFile, report: Report): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !PROSE_KEYS.has(key.value) || !isScalar(value)) return;
      const end = value.range?.[1] ?? 0;
      if (value.type !== "PLAIN" || typeof value.value !== "string") return;
      if (!CUT_SHORT.test(text.slice(end - 1, end + 3))) return;
      const message = "YAML reads the rest of this line as a comment, not as text.";
      const remedy = "put quotes around the text, or a space after the `#` of a comment";
      report.add("unquoted-text", locationIn(file, text, end + 1), message, remedy);
    },
  });
}

/** In `type: [string, null]` the name of the type is meant, not the value. */
function readNullAsTypeName(document: Document): void {
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      if (!isScalar(key) || key.value !== "type") return;
      const keys = ancestors.flatMap((node) => ("key" in node && isScalar(node.key) ? [node.key.value] : []));
      if (keys.some((name, index) => VALUE_KEYS.has(name) && keys[index - 1] !== "properties")) return;
      for (const node of isSeq(value) ? value.items : [value]) {
        if (isScalar(node) && node.source === "null") node.value = "null";
      }
    },
  });
}

/** Keys whose content is a caller's data, in which `type` is just a field. */
const VALUE_KEYS = new Set<unknown>(["examples", "default", "const", "enum"]);
