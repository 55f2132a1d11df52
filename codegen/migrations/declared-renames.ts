import { didYouMean, type Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";
import type { Resource } from "../resources/resource.ts";
import type { Rename } from "./renames.ts";
import { keyOf, type SchemaSnapshot } from "./snapshot.ts";

interface Claim extends Rename {
  entry: Entry;
}

/** The tables of a schema or the columns of a table, as they were and as they are to be. */
interface Names {
  kind: "table" | "column";
  before: string[];
  after: string[];
}

/** The renames that resources declare, and that no migration has made yet. Tables come before their columns. */
export function dueRenames(
  resources: Resource[],
  before: SchemaSnapshot,
  after: SchemaSnapshot,
  report: Report,
): Rename[] {
  const namesIn = ({ tables }: SchemaSnapshot) => Object.values(tables).map(({ name }) => name);
  const tables = due(
    resources.flatMap(({ definition: { table, renamedFrom }, entry }) =>
      renamedFrom ? { from: renamedFrom, to: table, entry } : [],
    ),
    { kind: "table", before: namesIn(before), after: namesIn(after) },
    report,
  );

  const columnsIn = ({ tables }: SchemaSnapshot, table: string) =>
    Object.keys(tables[keyOf(table)]?.columns ?? {});
  const columns = resources.flatMap(({ definition: { table, renamedFrom }, fields }) => {
    const earlier = columnsIn(before, tables.find(({ to }) => to === table)?.from ?? table);
    // The table's own rename has been reported, and its columns cannot be told until that is mended.
    if (renamedFrom && earlier.length === 0) return [];
    const claims = fields.flatMap(({ renamedFrom, written, column, entry, isStored }) => {
      // A column that was named by hand may not be in snake case.
      const from = earlier.find((name) => name === written.renamed_from) ?? renamedFrom;
      return from && isStored ? { table, from, to: column, entry } : [];
    });
    return due(claims, { kind: "column", before: earlier, after: columnsIn(after, table) }, report);
  });
  return [...tables, ...columns];
}

function due(all: Claim[], { kind, before, after }: Names, report: Report): Rename[] {
  const claims = all.filter(({ from, to }) => from !== to);
  return claims.filter(({ from, to, entry }) => {
    const refuse = (message: string, remedy: string) => {
      report.add("invalid-rename", entry.at("renamed_from").location, message, remedy);
      return false;
    };
    const rival = claims.find((other) => other.from === from && other.to !== to);
    if (rival)
      return refuse(
        `\`${rival.to}\` is renamed from \`${from}\` too.`,
        "keep `renamed_from` on one of the two",
      );
    if (claims.some((other) => other.from === to && other.to === from))
      return refuse(
        `\`${from}\` and \`${to}\` would swap their names.`,
        "rename one of them to a third name, and run `svc generate` after each of the three steps",
      );
    if (after.includes(from))
      return refuse(
        `There is still a ${kind} \`${from}\`, so it is unclear which of the two has its data.`,
        before.includes(to)
          ? "remove `renamed_from` if the rename is done"
          : "run `svc generate` for the rename alone; then remove `renamed_from`, and use the old name again",
      );
    if (before.includes(from) && before.includes(to))
      return refuse(
        `An earlier migration made the ${kind} \`${to}\`, so \`${from}\` cannot take its name.`,
        `drop \`${to}\` first, in a migration of its own; or remove \`renamed_from\``,
      );
    if (before.includes(from) || before.includes(to)) return before.includes(from);
    const gone = before.filter((name) => !after.includes(name));
    const otherwise = gone.length === 1 ? `did you mean \`${gone[0]}\`?` : "remove `renamed_from`";
    return refuse(`No migration has made a ${kind} \`${from}\`.`, didYouMean(from, gone, otherwise));
  });
}
