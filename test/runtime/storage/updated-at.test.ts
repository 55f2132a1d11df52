import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { drizzleOver } from "../../../runtime/storage/drizzle.ts";
import { noteRows } from "../../fixture/handlers/lab/notes.ts";
import { notes } from "../../fixture/handlers/lab/tables.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test("updated_at rises with every kind of update, even within one transaction", async () => {
  const workspace = await server.workspace();
  const { note } = await workspace.ok("lab_create_note", { title: "First" });
  const times = await server.services.database.transaction(workspace.id, async (session) => {
    const db = drizzleOver(session);
    const target = [notes.workspace_id, notes.id];
    const updates = [
      () => db.update(notes).set({ title: "Drizzle" }),
      () => db.execute(sql`update ${notes} set title = 'Raw'`),
      () =>
        db
          .insert(notes)
          .values(note)
          .onConflictDoUpdate({ target, set: { title: "Upsert" } }),
      () => db.update(notes).set({ ...note, title: "With its old time" }),
      () => noteRows.update({ session }, note.id, { ...note, title: "Through the helper" }),
    ];
    const seen = [note.updated_at];
    for (const update of updates) {
      await update();
      seen.push((await noteRows.get({ session }, note.id)).updated_at);
    }
    return seen;
  });
  expect([...new Set(times)].sort()).toEqual(times);
});

test("an update that is bound to no workspace, as a migration's is, leaves it", async () => {
  const workspace = await server.workspace();
  const { note } = await workspace.ok("lab_create_note", { title: "First" });
  await server.sql("update lab_notes set title = 'Migrated' where id = $1", note.id);
  expect((await workspace.ok("lab_get_note", { note_id: note.id })).note).toEqual({
    ...note,
    title: "Migrated",
  });
});
