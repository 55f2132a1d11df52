import type { Change } from "./matcher.ts";

export interface Segment {
  text: string;
  isNew: boolean;
}

/**
 * Spreads the changes of a text over the runs that it is made of, and gives what each touched run then holds.
 * New text joins the run where its match starts, and so takes its formatting; text inserted after an anchor joins the
 * anchor's last run. The changes are in order and do not overlap.
 */
export function splitOverRuns<Run extends { text: string }>(
  runs: readonly Run[],
  changes: readonly Change[],
): Map<Run, Segment[]> {
  const touched = new Map<Run, Segment[]>();
  let next = 0;
  let end = 0;
  /** Everything before this has been kept or removed. */
  let done = 0;
  for (const run of runs) {
    if (run.text === "") continue;
    const start = end;
    end += run.text.length;
    const segments: Segment[] = [];
    let isTouched = done > start;
    for (let change = changes[next]; change && startsBefore(change, end); change = changes[++next]) {
      if (change.start > done) segments.push(kept(run.text.slice(done - start, change.start - start)));
      if (change.text !== "") segments.push({ text: change.text, isNew: true });
      done = change.end;
      isTouched = true;
    }
    if (end > done) segments.push(kept(run.text.slice(done - start)));
    done = Math.max(done, end);
    if (isTouched) touched.set(run, segments);
  }
  return touched;
}

const kept = (text: string): Segment => ({ text, isNew: false });

function startsBefore({ start, action }: Change, end: number): boolean {
  return start < end || (start === end && action === "after");
}

export function joined(segments: readonly { text: string }[]): string {
  return segments.map(({ text }) => text).join("");
}

export function changedText(text: string, changes: readonly Change[]): string {
  const [segments] = splitOverRuns([{ text }], changes).values();
  return segments ? joined(segments) : text;
}

/** Stands in a text for something that is no text, so that no match reaches across it. */
export const BARRIER = "\uffff";

/** A stretch of plain text, or one escape or code, such as `%20`. */
export interface Token {
  written: string;
  text: string;
}

/** Each token as it is written after changes to the text that they spell. The new text must be escaped already. */
export function changedTokens(tokens: readonly Token[], changes: readonly Change[]): string[] {
  const touched = splitOverRuns(tokens, changes);
  return tokens.map((token) => {
    const isPlain = token.written === token.text;
    const segments = touched.get(token)?.map(({ text, isNew }) => (isNew || isPlain ? text : token.written));
    return segments?.join("") ?? token.written;
  });
}

export function withNewText(changes: readonly Change[], write: (change: Change) => string): Change[] {
  return changes.map((change) => ({ ...change, text: write(change) }));
}
