import { and, count, desc, eq } from "drizzle-orm";
import { currentWorkspace } from "svc/internal";
import type { Viewer } from "../../artifacts/index.ts";
import { workItemIsOpen, workItems } from "../../workspace/index.ts";
import { inWords, LISTED, label, type Report, totalOf } from "./report.ts";

const isOurs = eq(workItems.workspace_id, currentWorkspace);

/** It leaves out a work item's client, which is the CRM's to show. */
export async function projectReport({ db }: Viewer): Promise<Report> {
  const { id, title, status, due_date, updated_at } = workItems;
  const states = await db.select({ status, count: count() }).from(workItems).where(isOurs).groupBy(status);
  const open = await db
    .select({ title, status, due_date })
    .from(workItems)
    .where(and(isOurs, workItemIsOpen))
    .orderBy(due_date, id)
    .limit(2 * LISTED);
  const finished = await db
    .select({ title, due_date })
    .from(workItems)
    .where(and(isOurs, eq(status, "done")))
    .orderBy(desc(updated_at), desc(id))
    .limit(LISTED);

  const having = (wanted: string) => totalOf(states.filter((group) => group.status === wanted));
  const [todo, started, done] = [having("todo"), having("in_progress"), having("done")];
  return {
    figures: {
      "To do": todo,
      "In progress": started,
      Done: done,
      Complete: `${Math.floor((100 * done) / (todo + started + done || 1))}%`,
    },
    sections: [
      {
        title: "Open work, earliest due first",
        columns: ["Work item", "Status", "Due"],
        rows: open.map((item) => [
          label(item.title),
          { state: inWords(item.status), tone: item.status === "in_progress" ? "info" : undefined },
          item.due_date,
        ]),
        total: todo + started,
      },
      {
        title: "Last done",
        columns: ["Work item", "Due"],
        rows: finished.map((item) => [label(item.title), item.due_date]),
        total: done,
      },
    ],
  };
}
