export type Verdict = "breaking" | "widening" | "compatible";

/** One difference, as a rule sees it. */
export interface Change {
  verdict: Verdict;
  rule: string;
  message: string;
  /** What it belongs to, where that is not the operation under comparison: a shared type, say. */
  subject?: string;
  /** Steps from the subject to the member, each as an id spells it. */
  path?: string[];
  /** Which of several it is: a role, a door, a listed value. */
  value?: unknown;
}

export interface Finding {
  /** `rule:subject:path=value`, less the parts that it does not have. */
  id: string;
  verdict: Verdict;
  rule: string;
  subject: string;
  message: string;
  /** The tools, routes and events that it reaches. */
  affects: string[];
  /** The reason of the record that excuses it. */
  excused?: string;
}

type Details = Pick<Change, "subject" | "path" | "value">;

const changeOf =
  (verdict: Verdict) =>
  (rule: string, message: string, details?: Details): Change => ({ verdict, rule, message, ...details });

export const breaking = changeOf("breaking");
export const widening = changeOf("widening");
export const compatible = changeOf("compatible");

/** Percent-encodes whatever would need quoting in YAML or Markdown, or would read as an id's punctuation. */
function idPart(name: unknown, alsoEncoded = /[^\p{L}\p{N}_$./-]/gu): string {
  return String(name).replace(alsoEncoded, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

export const memberStep = (name: string) => idPart(name, /[^\p{L}\p{N}_$-]/gu) || "%";
export const variantStep = (tag: unknown) => `(${idPart(tag)})`;
/** Every item of an array, or every value of a map. */
export const EACH = "*";

/** Moves changes down a path, and under a subject. Those that have a subject already stay where they are. */
export function placed(changes: Change[], path: string[], subject?: string): Change[] {
  return changes.map((change) =>
    change.subject === undefined ? { ...change, subject, path: [...path, ...(change.path ?? [])] } : change,
  );
}

export function idOf({ rule, subject = "", path = [], value }: Change): string {
  const place = path.length > 0 ? `:${path.join(".")}` : "";
  return `${rule}:${idPart(subject)}${place}${value === undefined ? "" : `=${idPart(value)}`}`;
}

export function removalNote(wasDeprecated: unknown): string {
  return wasDeprecated ? " It had been deprecated." : "";
}

/** A change to something shared is one finding, however many operations reach it. */
export function gather(changesByOperation: [operation: string | undefined, changes: Change[]][]): Finding[] {
  const found = new Map<string, Finding>();
  for (const [operation, changes] of changesByOperation) {
    for (const change of changes) {
      const { verdict, rule, message, subject = operation ?? "" } = change;
      const id = idOf({ ...change, subject });
      const finding = found.get(id) ?? { id, verdict, rule, subject, message, affects: [] };
      if (!finding.message.includes(message)) finding.message += ` ${message}`;
      if (operation !== undefined && !finding.affects.includes(operation)) finding.affects.push(operation);
      found.set(id, finding);
    }
  }
  const order = ({ subject, id }: Finding) => `${subject} ${id}`;
  return [...found.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

/** Every name on either side, in an order that does not depend on how the documents were written. */
export function namesIn(...sides: Iterable<string>[]): string[] {
  return [...new Set(sides.flatMap((side) => [...side]))].sort();
}

export function missingFrom<Item>(others: readonly Item[], items: readonly Item[]): Item[] {
  return items.filter((item) => !others.includes(item));
}
