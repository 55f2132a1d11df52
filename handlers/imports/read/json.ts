import { isRecord, listOf, quoted, storableText } from "svc/internal/text";
import type { ReadOptions, Shape } from "../kinds/shape.ts";
import type { Tally } from "../tally.ts";
import { type Chunks, NO_DATA, objectOf, objectsAt, objectsByLine, type Piece } from "./json-objects.ts";
import { faultIn, tableOf } from "./json-table.ts";
import { hasMorePages, namesKind, pathsIn, type Sought } from "./json-wrappers.ts";
import { type Source, undecided, unreadable } from "./source.ts";
import { folded } from "./words.ts";

/** How many items of each list show what the list is. */
const SAMPLE = 20;
const MOST_LISTS = 10;
/** Types of field that no object or list can fill. */
const PLAIN = /^(?:id|text|email|phone|url|money|currency|integer|number|boolean|date|date_time|choice)$/;

const dataLinesOf = (start: string) => start.split(/[\r\n]/).filter((line) => !NO_DATA.test(line));

export const looksLikeJson = (start: string) =>
  /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:\[\s*)?(?:[{\]]|$))/.test(dataLinesOf(start)[0] ?? "");

function isJsonLines(start: string): boolean {
  const [first = "", second] = dataLinesOf(start);
  if (second === undefined || !/^\s*\{\s*["}]/.test(first)) return false;
  return (
    objectOf(first.trimEnd().replace(/,$/, "")) !== undefined ||
    (second.startsWith("{") && !/[[,]\s*$/.test(first))
  );
}

function soughtBy({ kind, map = {} }: ReadOptions, { fields }: Shape): Sought {
  const names = new Set(fields.map(({ name }) => name));
  const nested = fields.filter(({ type }) => kind === "records" || !PLAIN.test(type));
  const whole = new Set(
    [...nested.map(({ name }) => name), ...Object.entries(map).flatMap(columnsIn)].map(folded),
  );
  /** An entry may be written either way round. */
  function columnsIn([left, right]: [string, string]): string[] {
    return names.has(right)
      ? [left]
      : names.has(left) && !/^details\.|^$/.test(right)
        ? [right]
        : [left, right];
  }
  const known = new Map<string, boolean>();
  return {
    kind,
    isField: (key) => names.has(key),
    isWhole: (key) => known.get(key) ?? (known.set(key, whole.has(folded(key))).get(key) as boolean),
  };
}

/** JSON Lines, an array of objects, or each list in a wrapper that may be the records. */
export function jsonSources(
  start: string,
  chunks: () => Chunks,
  options: ReadOptions,
  shape: Shape,
  tally: Tally,
): Source[] {
  const sought = soughtBy(options, shape);
  const isByLine = isJsonLines(start);
  const outermost = () => (isByLine ? objectsByLine(chunks()) : objectsAt(chunks(), [], SAMPLE));
  const first: Piece[] = [];
  for (const pieces of outermost()) if (first.push(...pieces.slice(0, SAMPLE)) >= SAMPLE) break;
  const sample = first.map(({ text }) => objectOf(text)).filter(isRecord);
  if (first[0] && sample.length === 0) throw unreadable(`${faultIn(first[0].text)} Export the file again.`);

  let paths = pathsIn(sample, first.length > 1 || /^\s*\[/.test(dataLinesOf(start)[0] ?? ""), sought);
  const nameOf = (path: string[]) => storableText(path.join(".")) || "(top level)";
  const { sheet } = options;
  const sheets = paths.map(nameOf);
  const [best = [], rival] = paths;
  if (sheet !== undefined && (best.length > 0 || rival)) {
    const lists = listOf(paths.map(nameOf).map(quoted), "or");
    paths = paths.filter((path) =>
      [nameOf(path), ...path].some((name) => name.toLowerCase() === sheet.toLowerCase()),
    );
    if (paths.length === 0) throw undecided(`Name one of the file's lists with --sheet: ${lists}.`);
  } else if (rival && namesKind(best, sought) && best[0] !== rival[0] && namesKind(rival, sought)) {
    tally.warn(
      `Only the list ${quoted(nameOf(best))} was read. For ${quoted(nameOf(rival))}, import again with --sheet.`,
    );
    paths = [best];
  }

  return paths.slice(0, MOST_LISTS).map((path) => {
    const pieces = () =>
      isByLine && path.length === 0 ? objectsByLine(chunks()) : objectsAt(chunks(), path);
    const { count, ...source } = tableOf(pieces, sought, shape.hasLineItems === true);
    let last = first.at(-1)?.text ?? "";
    if (path.length > 0 && first.length >= SAMPLE)
      for (const pieces of outermost()) last = pieces.at(-1)?.text ?? last;
    if (hasMorePages(objectOf(last), path, count))
      tally.warn(`The file says that ${quoted(nameOf(path))} has more pages. Fetch and import those too.`);
    return { ...source, format: "json", sheet: nameOf(path), sheets };
  });
}
