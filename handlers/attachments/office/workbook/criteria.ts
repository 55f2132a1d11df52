import type { Editor, Rewritten } from "../editor.ts";
import { type Edit, replacesAll } from "../edits.ts";
import { type Change, startsOf } from "../matcher.ts";
import { BARRIER, changedText, changedTokens, joined, type Token, withNewText } from "../runs.ts";
import type { Literal, Role } from "./literals.ts";

const OPERATOR = /^(?:<>|[<>]?=|[<>])/;
/** A number, a date or a time. */
const VALUE = /^[+-]?\d[\d.,:/ T-]*%?$/;
const WILDCARD_OR_PLAIN = /~[~*?]|[*?]|[^~*?]+|~/g;

/** What became of cells' texts. Formulas compare without regard to case, so `"acme"` must follow the cell `Acme`. */
export class RenamedValues {
  readonly #sought: string[];
  /** By the old text in lower case. Null where cells that compared as equal no longer do. */
  readonly #values = new Map<string, Pick<Change, "text" | "edit"> | null>();

  constructor(edits: Edit[]) {
    this.#sought = edits.filter(replacesAll).map(({ sought }) => sought.toLowerCase());
  }

  add(before: string, changes: readonly Change[]): void {
    const key = before.toLowerCase();
    if (!this.#sought.some((sought) => key.includes(sought))) return;
    const [first] = changes;
    const isRenamed = first && changes.every(({ edit }) => replacesAll(edit));
    const value = isRenamed ? { text: changedText(before, changes), edit: first.edit } : null;
    const known = this.#values.get(key);
    const agrees = known === undefined || known?.text.toLowerCase() === value?.text.toLowerCase();
    this.#values.set(key, agrees ? value : null);
  }

  changesIn(text: string): Change[] {
    const value = this.#values.get(text.toLowerCase());
    return value ? [{ ...value, start: 0, end: text.length, action: "replace" }] : [];
  }
}

const hasWildcards = (role: Role) => role === "criterion" || role === "pattern";

function partsOf(written: string, role: Role): { operator: string; tokens: Token[] } {
  const operator = (role === "criterion" && OPERATOR.exec(written)?.[0]) || "";
  const rest = written.slice(operator.length);
  if (!hasWildcards(role)) return { operator, tokens: [{ written: rest, text: rest }] };
  const tokens = (rest.match(WILDCARD_OR_PLAIN) ?? []).map((token) => ({
    written: token,
    text: /^[*?]$/.test(token) ? BARRIER : token.replace(/^~(?=.)/, ""),
  }));
  return { operator, tokens };
}

/** A string of a formula or a filter, changed so that it still picks the same cells. */
export function rewrittenString(
  { matcher, addresses }: Editor,
  values: RenamedValues,
  { text: written, role }: Pick<Literal, "text" | "role">,
): Rewritten | undefined {
  if (role === "code") return undefined;
  if (role === "address") return written.startsWith("#") ? undefined : addresses.rewrite(written);
  const { operator, tokens } = partsOf(written, role);
  const text = joined(tokens);
  const isValue = VALUE.test(text);
  // A limit such as ">100" is no cell's value.
  if (isValue && !["", "=", "<>"].includes(operator)) return undefined;
  const renamed = role === "text" || role === "fragment" ? [] : values.changesIn(text);
  const changes =
    renamed.length > 0
      ? renamed
      : matcher.changesElsewhere(text, (sought) =>
          isValue && sought !== text ? [] : startsOf(sought, text),
        );
  if (changes.length === 0) return undefined;

  const escaped = hasWildcards(role)
    ? withNewText(changes, (change) => change.text.replace(/[~*?]/g, "~$&"))
    : changes;
  const rest = changedTokens(tokens, escaped).join("");
  const needsOperator = role === "criterion" && OPERATOR.test(rest);
  return { text: (operator || (needsOperator ? "=" : "")) + rest, changes };
}

/** Whether a string such as `"Old*"` picked cells by a piece of the old text that the new one lacks. */
export function picksOnlyOld({ text, role }: Pick<Literal, "text" | "role">, edit: Edit): boolean {
  if (role !== "fragment" && !hasWildcards(role)) return false;
  const pieces = joined(partsOf(text.toLowerCase(), role).tokens).split(BARRIER);
  if (role !== "fragment" && pieces.length === 1) return false;
  const [before, after] = [edit.sought.toLowerCase(), edit.text.toLowerCase()];
  return pieces.some((piece) => piece.length > 1 && before.includes(piece) && !after.includes(piece));
}
