import { createHash } from "node:crypto";
import type {
  DocumentBlock,
  DocumentCell,
  DocumentInline,
  DocumentInlines,
  DocumentListItem,
} from "../../../generated/types.ts";
import { inlineText } from "../content/text.ts";
import { hasHiddenMarks, type Original, withHiddenMarks } from "./hidden-marks.ts";
import { type Leaf, leavesOf, textsOf } from "./leaves.ts";
import { type Likeness, pairsOf, sameJson, sharedWords, wordsOf } from "./pairs.ts";
import type { TypedBlock } from "./read.ts";
import type { ShownBlock } from "./show.ts";

/** A leaf of the stored document. */
interface Source extends Original, Omit<Leaf, "inlines"> {}

/** A leaf as it is saved, and the one that it was. */
interface Restored {
  inlines: DocumentInlines;
  source?: Source;
  isUntouched: boolean;
}

/** Each is compared with every edited text. */
const MOST_LOOSE = 200;
const MOST_JOINED = 10;

const blockLikeness = (block: TypedBlock): Likeness => ({
  key: JSON.stringify(block),
  text: textsOf(block).join(" "),
});
const leafLikeness = (inlines: DocumentInlines): Likeness => ({
  key: JSON.stringify(inlines),
  text: inlineText(inlines),
});

/** The typed blocks, with the ids and all else that Markdown did not show of the blocks that they were. */
export function restoreBlocks(
  before: ShownBlock[],
  typed: TypedBlock[],
  revisionId: string,
): DocumentBlock[] {
  const pairs = pairsOf(
    before.map(({ shown }) => blockLikeness(shown)),
    typed.map(blockLikeness),
  );
  const sources = new Map(before.map((block) => [block, sourcesOf(block)]));
  const stayed = new Set<Source | undefined>();
  const plans = typed.map((block, index) => {
    const was = before[pairs[index] ?? -1];
    const own = (was && sources.get(was)) ?? [];
    const places = was ? placesOf(was.shown, block) : [];
    const matches = leavesOf(block).map(({ inlines }, place) => {
      const source = own[places[place] ?? -1];
      const isUntouched = sameJson(source?.shown, inlines);
      if (isUntouched) stayed.add(source);
      return { inlines, source, isUntouched };
    });
    return { block, was, matches };
  });

  const loose = [...sources.values()]
    .flat()
    .filter((source) => !stayed.has(source) && hasHiddenMarks(source));
  const restore = restorerFrom(loose);
  const newId = idsAfter(revisionId);
  return plans.map(({ block, was, matches }) => {
    if (was && sameJson(was.shown, block)) return was.stored;
    if (block.type === "kept")
      return { ...(before[block.number - 1] as ShownBlock).stored, id: newId(block) };
    const origin = was?.shown.type === "kept" ? undefined : was;
    const rebuilt = withLeaves(block, matches.map(restore), origin?.stored);
    return { id: origin?.stored.id ?? newId(block), ...withHiddenMembers(rebuilt, origin) } as DocumentBlock;
  });
}

/** For each leaf of `after`, the one that it was in `before`. A cell is too short to be told by its words, so it is sought in its row. */
function placesOf(before: TypedBlock, after: TypedBlock): (number | undefined)[] {
  const likenesses = (block: TypedBlock) => leavesOf(block).map(({ inlines }) => leafLikeness(inlines));
  if (before.type !== "table" || after.type !== "table")
    return pairsOf(likenesses(before), likenesses(after));
  const rowsOf = (table: typeof before) => {
    const [all, width] = [likenesses(table), table.columns.length];
    return [table.columns, ...table.rows].map((_, row) => {
      const cells = all.slice(row * width, (row + 1) * width);
      return {
        cells,
        key: cells.map(({ key }) => key).join(),
        text: cells.map(({ text }) => text).join(" "),
      };
    });
  };
  const [olds, news] = [rowsOf(before), rowsOf(after)];
  const rows = pairsOf(olds, news);
  return news.flatMap(({ cells }, index) => {
    const row = rows[index] ?? -1;
    return pairsOf(olds[row]?.cells ?? [], cells).map((column) =>
      column === undefined ? undefined : row * before.columns.length + column,
    );
  });
}

function sourcesOf({ stored, shown }: ShownBlock): Source[] {
  const leaves = leavesOf(stored);
  return leavesOf(shown).map(({ inlines }, index) => {
    const { inlines: stored, ...place } = leaves[index] as Leaf;
    return { stored, shown: inlines, ...place };
  });
}

/** `loose` are the texts with hidden marks that were edited or are gone. Their words may have ended up in any edited text. */
function restorerFrom(loose: Source[]): (match: Restored) => Restored {
  const candidates = loose
    .slice(0, MOST_LOOSE)
    .map((source) => ({ source, words: wordsOf(inlineText(source.stored)) }));
  const placed = new Set<DocumentInline>();
  return (match) => {
    const { inlines, source: own, isUntouched } = match;
    if (own && isUntouched) return { ...match, inlines: own.stored };
    const typed = wordsOf(inlineText(inlines));
    const known = wordsOf(inlineText(own?.stored ?? []));
    const novel = new Set([...typed].filter((word) => !known.has(word)));
    const others = candidates
      .map(({ source, words }) => ({ source, words, shared: sharedWords(novel, words) }))
      .filter(({ source, words, shared }) => {
        const isSplitOff = shared > 0.8 * novel.size && (shared > 1 || (!own && source.cell === undefined));
        return isSplitOff || (shared > 0 && sharedWords(words, typed) === words.size);
      })
      .sort((a, b) => b.shared - a.shared)
      .slice(0, MOST_JOINED)
      .map(({ source }) => source);
    // A text that was split off one paragraph may stand where another was deleted.
    const isStranger = others.length > 0 && sharedWords(known, typed) < known.size / 2;
    return { ...match, inlines: withHiddenMarks(inlines, isStranger ? undefined : own, others, placed) };
  };
}

/** The same text saved twice gives the same ids, so a form that is sent again adds nothing again. */
function idsAfter(revisionId: string): (block: TypedBlock) => string {
  const counts = new Map<string, number>();
  return (block) => {
    const key = JSON.stringify(block);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return createHash("sha256")
      .update(`${revisionId} ${key} ${counts.get(key)}`)
      .digest("hex")
      .slice(0, 12);
  };
}

function withLeaves(block: TypedBlock, leaves: Restored[], stored?: DocumentBlock): TypedBlock {
  let index = 0;
  const next = () => leaves[index++] as Restored;
  if ("inlines" in block) return { ...block, inlines: next().inlines };
  if (block.type === "list") {
    const itemOf = (typed: DocumentListItem): DocumentListItem => {
      const { inlines, source } = next();
      const children = (typed.children ?? []).map(itemOf);
      return children.length === 0 && source?.item && !source.item.children
        ? { inlines }
        : { inlines, children };
    };
    return { ...block, items: block.items.map(itemOf) };
  }
  if (block.type !== "table") return block;
  const hasNumbers = block.columns.map(
    (_, column) => stored?.type === "table" && stored.rows.some((row) => typeof row[column] === "number"),
  );
  const columns = block.columns.map(() => cellOf(next(), false) ?? "");
  const rows = block.rows.map((row) => {
    const cells = row.map((_, column) => cellOf(next(), hasNumbers[column] === true));
    return cells.slice(0, cells.findLastIndex((cell) => cell !== undefined) + 1).map((cell) => cell ?? "");
  });
  return { ...block, columns, rows };
}

/** A cell keeps its form, so a number stays one for as long as it reads as one. */
function cellOf(
  { inlines, source, isUntouched }: Restored,
  isAmongNumbers: boolean,
): DocumentCell | undefined {
  const cell = source?.cell;
  if (isUntouched && (cell !== undefined || inlines.length === 0)) return cell;
  if (typeof cell === "object") return Array.isArray(cell) ? inlines : { inlines };
  if (inlines.some(({ marks = {} }) => Object.keys(marks).length > 0)) return inlines;
  const text = inlineText(inlines);
  const isNumber = Number.isFinite(Number(text)) && String(Number(text)) === text;
  return isNumber && (cell === undefined ? isAmongNumbers : typeof cell === "number") ? Number(text) : text;
}

/** A member that reads as it did stays as it was stored, such as a language that a fence cannot name. */
function withHiddenMembers(block: TypedBlock, origin?: ShownBlock): object {
  if (origin?.stored.type !== block.type) return block;
  const { stored, shown } = origin;
  const members: Record<string, unknown> = { ...stored };
  for (const [name, value] of Object.entries(block))
    if (typeof value === "object" && value !== null) members[name] = value;
    else if (value !== shown[name as keyof TypedBlock]) members[name] = value;
  if (
    stored.type === "code" &&
    block.type === "code" &&
    members.text !== stored.text &&
    stored.text.includes("\r\n")
  )
    members.text = block.text.replaceAll("\n", "\r\n");
  return members;
}
