import { and, eq, sql } from "drizzle-orm";
import { historyOf, ToolError } from "svc";
import { currentWorkspace, recordMeets } from "svc/internal";
import { artifacts, isVisible } from "../artifacts/index.ts";
import { contentRows, type VersionRow, versionRows } from "./rows.ts";
import { versions, views } from "./tables.ts";

const WORDS = {
  knownAs: sql`(select json_build_object('name', a.title, 'path', '/views/' || a.id) from ${artifacts} as a where a.workspace_id = ${views}.workspace_id and a.id = ${views}.id)`,
  wording: {
    data_scope: false as const,
    placement: {
      label: "Pinned to the dashboard",
      value: (placement: unknown) => (placement === "dashboard" ? "Yes" : "No"),
    },
  },
};

const viewHistory = historyOf(
  views,
  {
    resource: "views.view",
    labels: { one: "view", many: "views" },
    readers: ["artifact_get_view"],
    fields: ["data_scope", "placement", "version", "published_version"],
    visible: (ctx) => recordMeets(artifacts, views.id, isVisible(ctx)),
    group: "artifacts",
    // A view is archived with its Artifact, and an earlier version comes back as a new one.
    async revert(reversal, transaction) {
      const { action, before, after, current } = reversal;
      if (action !== "updated") return reversal.conflicts.length > 0 ? undefined : reversal.pass();
      if (current && before.version !== undefined && !reversal.isChangedSince("version")) {
        const numbered = async (number = 0) => {
          const isIt = and(eq(versions.custom_view_id, current.id), eq(versions.number, number));
          const found = await transaction.db
            .select()
            .from(versions)
            .where(and(eq(versions.workspace_id, currentWorkspace), isIt));
          return found[0] as VersionRow;
        };
        if ((await numbered(current.version)).content_hash !== (await numbered(after.version)).content_hash)
          throw new ToolError("STATE_CONFLICT", "The view has another version now.");
        const {
          id: oldId,
          origin,
          producing_model,
          content_hash,
          data_hash,
        } = await numbered(before.version);
        const number = current.version + 1;
        const copy = { origin, producing_model, content_hash, data_hash, author_user_id: reversal.memberId };
        const { id } = await versionRows.insert(transaction, { ...copy, custom_view_id: current.id, number });
        const { html, shipments, source_ids } = await contentRows.get(transaction, oldId);
        await contentRows.insert(transaction, { id, html, shipments, source_ids });
        reversal.set("version", number);
      }
      await reversal.apply();
    },
  },
  WORDS,
);

export const histories = [viewHistory];
