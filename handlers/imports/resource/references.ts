import { quoted } from "svc/internal";
import { groupedBy } from "svc/internal/text";
import type { StartersBatch } from "../importer.ts";
import type { Entry, Values } from "../kinds/shape.ts";
import { isDistinctive, sourceIdOf } from "../match/ids.ts";
import { RowProblem } from "../tally.ts";
import { checkedSoFar } from "./checked.ts";
import { type Found, lookUp, lookUpMembers, type Way } from "./look-up.ts";
import type { Link } from "./targets.ts";
import type { StandIns, Tree } from "./tree.ts";

const IDS: Way[] = ["id", "external_id", "source_id"];

/** Many rows name the same record, so an import keeps what it has found. One that has gone since is refused by its foreign key. */
const known = new WeakMap<Link, Map<string, Found[]>>();
const MOST_KNOWN = 100_000;

const textIn = (values: Values, column: string) => (values[column] as string | null | undefined) || undefined;

/** The rows with the id of each record that they name. Those that name none, or several, are reported and left out. */
export async function withReferences(batch: StartersBatch, links: Link[], tree: Tree, rows: Entry[]) {
  const inactive = new Set<string>();
  const standIns = tree.standInsFor(rows);
  const finders: [Link, (values: Values) => string | undefined][] = [];
  for (const link of links) {
    const texts = rows.flatMap(({ values }) =>
      [link.text, link.source].flatMap((one) => textIn(values, one) ?? []),
    );
    if (texts.length === 0) continue;
    const found = await recordsNamed(batch, link, [...new Set(texts)], tree.links.includes(link));
    for (const { id, isInactive } of found) if (isInactive) inactive.add(id);
    finders.push([
      link,
      finder(
        batch,
        link,
        tree.links.includes(link) ? standIns : undefined,
        groupedBy(found, ({ text }) => text),
      ),
    ]);
  }
  if (finders.length === 0) return { entries: rows, inactive, standIns };

  const entries = rows.flatMap((entry) => {
    const values = { ...entry.values };
    const problems: RowProblem[] = [];
    for (const [{ name }, find] of finders) {
      try {
        const id = find(entry.values);
        if (id) values[name] = id;
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        problems.push(error);
      }
    }
    if (problems.length > 0) batch.tally.reject(entry.line, problems);
    return problems.length > 0 ? [] : { ...entry, values };
  });
  return { entries, inactive, standIns };
}

const mayRead = ({ may }: StartersBatch, { readers }: Link) => readers.some(may);
const mayUse = ({ caller }: StartersBatch, { target }: Link) =>
  !target || caller.mayUse(target.resource.module);

async function recordsNamed(
  batch: StartersBatch,
  link: Link,
  texts: string[],
  isOwnKind: boolean,
): Promise<Found[]> {
  if (!link.target) return lookUpMembers(batch, texts, mayRead(batch, link));
  if (!mayUse(batch, link)) return [];
  if (!mayRead(batch, link)) return lookUp(batch, link.target, texts, false);
  if (isOwnKind) {
    const checked = batch.writer ? [] : texts.flatMap((text) => checkedSoFar(batch).named(text));
    return [...(await lookUp(batch, link.target, texts, true)), ...checked];
  }
  const byText = known.get(link) ?? new Map<string, Found[]>();
  known.set(link, byText);
  if (byText.size > MOST_KNOWN) byText.clear();
  const unknown = texts.filter((text) => !byText.has(text));
  const found = unknown.length > 0 ? await lookUp(batch, link.target, unknown, true) : [];
  for (const [text, records] of groupedBy(found, (one) => one.text)) byText.set(text, records);
  return texts.flatMap((text) => byText.get(text) ?? []);
}

function finder(
  batch: StartersBatch,
  link: Link,
  standIns: StandIns | undefined,
  byText: Map<string, Found[]>,
) {
  const { label } = link.field.reference;
  const problem = (reason: string) => new RowProblem(link.text, reason);
  const idsOf = (text: string | undefined, ways: Way[], fits = (_: Found) => true) => [
    ...new Set(byText.get(text ?? "")?.flatMap((one) => (ways.includes(one.way) && fits(one) ? one.id : []))),
  ];
  const firstOf = (...lists: string[][]) => lists.find((ids) => ids.length > 0) ?? [];

  function candidates(text: string | undefined, source: string | undefined): string[] {
    const byName = (fits?: (one: Found) => boolean) =>
      firstOf(idsOf(text, [...IDS, "name"], fits), idsOf(text, ["imported_name"], fits));
    if (!source) return byName();
    const [byId, named] = [firstOf(idsOf(source, ["id"]), idsOf(source, IDS)), byName()];
    // A namesake that came with another id is another record.
    if (byId.length === 0) return byName(({ source_id }) => sourceIdOf(source_id) === undefined);
    const both = byId.filter((id) => named.includes(id));
    if (both.length > 0) return both;
    // Another program may have given a short id to another record, so a name beside it must not be a stranger's.
    if (named.length === 0 && (!text || isDistinctive(source) || !mayRead(batch, link))) return byId;
    throw problem(
      `${quoted(source)} is the id of another ${label} than ${quoted(text as string)}. Mend one of the two.`,
    );
  }

  return (values: Values): string | undefined => {
    const [text, source] = [textIn(values, link.text), textIn(values, link.source)];
    if (!text && !source) return undefined;
    const [id, other] = candidates(text, source);
    const shown = quoted(text ?? (source as string));
    if (other)
      throw problem(
        `More than one ${label} fits ${shown}. Give the id or the external_id of the one that is meant, in a column ${link.source}.`,
      );
    if (id) return id;
    if (!mayUse(batch, link))
      throw problem(`Setting ${link.name} takes access to the ${link.target?.resource.module} module.`);
    if (!mayRead(batch, link)) {
      const scope = batch.caller.catalog.tools.get(link.readers[0] ?? "")?.scope;
      const right = `the right to read all ${link.target?.resource.labels.many ?? "members"}`;
      throw problem(
        `Finding ${shown} takes ${right}${scope ? `, with the scope ${scope}` : ""}. Without it, give the id.`,
      );
    }
    if (!link.target) throw problem(`This workspace has no member with the address ${shown}.`);
    const missing = `This workspace has no ${label} ${shown}${text && source ? ` with the id ${quoted(source)}` : ""}.`;
    const standIn = standIns?.get(values, link);
    if (standIn) return standIn;
    throw problem(`${missing} ${standIns ? "If the file has it, mend its row." : "Import or add it first."}`);
  };
}
