import { sql } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { jobTransaction } from "../../../runtime/core/jobs/transaction.ts";
import { query } from "../../../runtime/storage/driver.ts";
import { catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

const EVENT = "note.created";
const DISPATCH = "svc.dispatch_event";

/** The fixture's event as a resource's, with webhooks' subscriber and these others. */
const catalogWith = (...others) => ({
  ...catalog,
  events: { ...catalog.events, [EVENT]: { ...catalog.events[EVENT], resource: "note" } },
  tools: new Map([...catalog.tools].map(([name, tool]) => [name, { ...tool, emits: [] }])),
  contributions: [
    ...catalog.contributions.map((all) => ({
      ...all,
      subscribers: all.subscribers?.filter(({ needs }) => needs),
    })),
    { subscribers: others },
  ],
});

const heard = [];
const needing = (wanted) => Object.assign(async () => {}, { needs: (name) => sql`${name} = ${wanted}` });
const quiet = useServer({ catalog: catalogWith(needing("another.event")) });
const choosy = useServer({ catalog: catalogWith(needing("another.event"), needing(EVENT)) });
const subscribed = useServer({ catalog: catalogWith(async (event) => void heard.push(event)) });
const handDeclared = useServer();

const createNote = async (workspace) => (await workspace.ok("lab_create_note", { title: "A" })).note;
const addEndpoint = (workspace, events) =>
  workspace.admin("webhook_create", { url: "http://127.0.0.1:9/", events });
const jobsOf = ({ id }) =>
  quiet.sql("select * from svc_jobs.job where name = $1 and data->>'workspaceId' = $2", DISPATCH, id);
const inTransaction = ({ services }, { id }, work) =>
  services.database.transaction(id, async (session) => work(jobTransaction(services, session, id)));

test("an event that nobody needs leaves no row and no job, and wakes no worker", async () => {
  const workspace = await quiet.workspace();
  await addEndpoint(await quiet.workspace(), [EVENT]);
  await addEndpoint(workspace, ["invoice.paid"]);
  await workspace.admin("webhook_disable", { id: (await addEndpoint(workspace, [EVENT])).id });
  quiet.services.queue.onEnqueued = vi.fn();

  await createNote(workspace);
  expect([await workspace.rows("svc_outbox"), await jobsOf(workspace)]).toEqual([[], []]);
  expect(quiet.services.queue.onEnqueued).not.toHaveBeenCalled();
});

test("an endpoint gets the event of the very next write, from a tool that does not list it", async () => {
  const workspace = await quiet.workspace();
  await createNote(workspace);
  await addEndpoint(workspace, [EVENT]);
  quiet.services.queue.onEnqueued = vi.fn();

  const { note, receipt } = await workspace.ok("lab_create_note", { title: "A" });
  expect(quiet.services.queue.onEnqueued.mock.calls).toEqual([[DISPATCH]]);
  expect(await workspace.rows("svc_outbox")).toMatchObject([{ event: EVENT, receipt_id: receipt.id }]);
  await quiet.runJobs(workspace, DISPATCH);
  const deliveries = await workspace.rows("webhooks_deliveries");
  expect(deliveries.map(({ body }) => JSON.parse(body).data.id)).toEqual([note.id]);
});

test("a subscriber needs every event, or those that its condition names", async () => {
  const [first, second] = [await subscribed.workspace(), await choosy.workspace()];
  const note = await createNote(first);
  await subscribed.runJobs(first, DISPATCH);
  const ofNewPipeline = ["pipeline.created", ...Array(5).fill("pipeline_stage.created")];
  expect(heard.map(({ name }) => name).sort()).toEqual([EVENT, ...ofNewPipeline]);
  expect(heard.find(({ name }) => name === EVENT).data.id).toBe(note.id);
  await createNote(second);
  expect(await second.rows("svc_outbox")).toHaveLength(1);
});

test("its job is the one that pg-boss writes for any other event", async () => {
  const jobFrom = async (server) => {
    const workspace = await server.workspace();
    await createNote(workspace);
    const [[{ id, data, created_on, start_after, keep_until, ...job }], [event]] = [
      await jobsOf(workspace),
      await workspace.rows("svc_outbox"),
    ];
    expect(data).toEqual({ workspaceId: workspace.id, data: { id: event.id } });
    return {
      ...job,
      times: [start_after, keep_until].map((time) => Date.parse(time) - Date.parse(created_on)),
    };
  };
  expect(await jobFrom(choosy)).toEqual(await jobFrom(handDeclared));
});

test("many events go in one statement, and those of a savepoint roll back with it", async () => {
  const workspace = await choosy.workspace();
  const { driver } = choosy.services.database;
  const sent = [];
  const connect = driver.connect.bind(driver);
  const spy = vi.spyOn(driver, "connect").mockImplementation(async () => {
    const connection = await connect();
    return { ...connection, batch: (queries) => sent.push(...queries) && connection.batch(queries) };
  });
  onTestFinished(() => spy.mockRestore());

  await inTransaction(choosy, workspace, async ({ session, emit }) => {
    session.defer(query("savepoint trial"));
    emit(EVENT, { id: "undone" });
    await session.run(query("rollback to trial"));
    for (let n = 0; n < 500; n++) emit(EVENT, { id: `kept ${n}` });
  });
  expect(sent.filter(({ text }) => text.includes("svc_outbox"))).toHaveLength(2);
  expect((await workspace.rows("svc_outbox")).map(({ data }) => data.id)).toEqual(
    Array.from({ length: 500 }, (_, n) => `kept ${n}`),
  );
  expect(await jobsOf(workspace)).toHaveLength(500);
});
