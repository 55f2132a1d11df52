import { and, count, desc, eq, ne } from "drizzle-orm";
import { currentWorkspace } from "svc/internal";
import { artifacts, isOpenToWorkspace, type Viewer } from "../../artifacts/index.ts";
import { inWords, LISTED, label, type Report, share, totalOf } from "./report.ts";

const isKnown = and(
  eq(artifacts.workspace_id, currentWorkspace),
  isOpenToWorkspace,
  eq(artifacts.lifecycle_state, "active"),
);

/** Anything that a member typed comes only from the listed Artifacts, since only those are checked at each reading. */
export async function knowledgeReport({ db }: Viewer): Promise<Report> {
  const { id, title, kind, category, updated_at } = artifacts;
  const kinds = await db
    .select({ kind, count: count() })
    .from(artifacts)
    .where(isKnown)
    .groupBy(kind)
    .orderBy(desc(count()), kind);
  const recent = await db
    .select({ id, title, kind, category, updated_at })
    .from(artifacts)
    .where(and(isKnown, ne(kind, "folder")))
    .orderBy(desc(updated_at), desc(id))
    .limit(2 * LISTED);
  const items = kinds.filter((group) => group.kind !== "folder");
  const total = totalOf(items);
  return {
    figures: { "Documents and files": total, Folders: totalOf(kinds) - total },
    sections: [
      {
        title: "By kind",
        columns: ["Kind", "Count#", "Share"],
        rows: items.map((group) => [inWords(group.kind), group.count, share(group.count, total)]),
      },
      {
        title: "Last changed",
        columns: ["Title", "Kind", "Category", "Changed"],
        rows: recent.map((row) => [
          label(row.title),
          inWords(row.kind),
          row.category,
          row.updated_at.slice(0, 10),
        ]),
        total,
      },
    ],
    sourceIds: recent.map((row) => row.id),
  };
}
