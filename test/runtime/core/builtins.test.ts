import { describe, expect, onTestFinished, test } from "vitest";
import { project } from "../../../generated/registry.ts";
import { chooseBuiltIns } from "../../../runtime/contract/builtins.ts";
import { startWorker } from "../../../runtime/core/jobs/worker.ts";
import { mergeProjects } from "../../../runtime/core/merge-projects.ts";
import { checkReusedNames } from "../../../runtime/service/reused-names.ts";
import { press } from "../../support/cards.ts";
import { projects } from "../../support/projects.ts";
import { callerFor, startServer, useServer } from "../../support/server.ts";
import { migratedSettings, newSettings, restoreInto, serverOn } from "../backup/support.ts";

const [everyModule, fixture] = projects;
const whole = useServer();

async function catalogWith(...builtins) {
  return mergeProjects([await project.load(builtins), fixture]);
}

/** Another server on the same database, with fewer modules. */
async function serverWith(...builtins) {
  const server = await startServer({ catalog: await catalogWith(...builtins) });
  onTestFinished(server.close);
  return server;
}

const choices = Object.keys(project.contract.modules).filter(
  (name) => !project.contract.modules[name].always_on,
);

test.each([[], ...choices.map((name) => [name])].map((builtins) => ({ builtins })))(
  "builtins $builtins loads, and its contract describes what is served and nothing else",
  async ({ builtins }) => {
    const loaded = await project.load(builtins);
    const catalog = mergeProjects([loaded]);
    const { paths, webhooks, tags, components } = catalog.openApi();
    const operations = Object.values(paths).flatMap(Object.values);
    const described = operations.filter((operation) => "x-svc-risk" in operation);
    const served = [...catalog.tools.values()].filter(({ doors }) => doors.includes("api"));
    expect(described.map(({ operationId }) => operationId).sort()).toEqual(
      served.map(({ name }) => name).sort(),
    );
    expect(Object.keys(webhooks)).toEqual(Object.keys(catalog.events));
    expect(tags.filter(({ name }) => !operations.some(({ tags }) => tags.includes(name)))).toEqual([]);

    const referredTo = JSON.stringify([paths, webhooks, components]).match(
      /(?<=#\/components\/schemas\/)\w+/g,
    );
    expect(Object.keys(components.schemas).sort()).toEqual([...new Set(referredTo)].sort());
    // A project may take the name of any type that is off, so none of those may be published or referred to.
    const isOff = (type) => type in project.contract.types && !(type in loaded.contract.types);
    const inTypes = JSON.stringify(loaded.contract.types).match(/(?<=#\/types\/)\w+/g);
    expect([...referredTo.map((name) => name.replace(/Input$/, "")), ...inTypes].filter(isOff)).toEqual([]);
  },
);

test("a module brings those that it requires, and a project without a title keeps the built-in one", () => {
  const { modules } = chooseBuiltIns(project.contract, ["finance"]);
  expect(Object.keys(modules)).toEqual(["approvals", "crm", "finance", "webhooks", "workspace"]);
  expect(mergeProjects(projects).openApi().info).toEqual(everyModule.openApi().info);
});

test("the pulse is described with the parts that are on, and governance alone names no business noun", async () => {
  const documentWith = async (...builtins) => mergeProjects([await project.load(builtins)]).openApi();
  const partsOf = ({ components }) => Object.keys(components.schemas.Pulse.properties);
  const alone = await documentWith();
  expect(partsOf(alone)).toEqual(["approvals"]);
  expect(
    JSON.stringify(alone).match(/invoice|artifact|prospect|work.item|calendar|crm|finance|brief_/gi),
  ).toBe(null);
  expect(partsOf(await documentWith("crm"))).toEqual(["approvals", "work_items", "prospects", "events"]);
  expect(partsOf(await documentWith("finance"))).toEqual(partsOf(everyModule.openApi()));
});

describe("while a module is off", () => {
  test("a project's card that names a restricted Artifact stays unreadable, and its other cards stay readable", async () => {
    const workspace = await whole.workspace();
    const member = await workspace.member();
    const input = { kind: "folder", title: "Salaries", inheritance_mode: "restricted" };
    const { artifact } = await member.ok("artifact_create", input);
    const { note } = await member.ok("lab_create_note", { title: "Note" });
    const propose = async (title) =>
      (await member.ok("lab_propose_note_rename", { note_id: note.id, title })).approval;
    const cards = [await propose("Open"), await propose("Secret")];
    await whole.sql(
      "update svc_cards set input = jsonb_build_object('about', $2::text) where id = $1",
      cards[1].id,
      artifact.id,
    );

    for (const server of [whole, await serverWith("crm")]) {
      const owner = callerFor(server.url, workspace.token);
      const shown = await Promise.all(cards.map(({ id }) => owner.ok("approval_get", { approval_id: id })));
      expect(shown.map(({ approval }) => approval.summary)).toEqual([
        "Rename Note to Open",
        "A card of lab_propose_note_rename that you may not read",
      ]);
    }
  });

  test("an approved card waits for its tool, and then runs", async () => {
    const workspace = await whole.workspace();
    const edits = [{ section: "always", replacementMarkdown: "Be brief." }];
    const { approval } = await workspace.ok("brief_propose_edit", { space: "ops", edits });
    await press(whole, workspace, approval, "approve");
    const state = async () => (await workspace.rows("svc_cards"))[0].state;

    expect(await (await serverWith("crm")).runJobs(workspace, "svc.execute_card")).toBe(1);
    expect(await state()).toBe("approved");
    await whole.runJobs(workspace, "svc.execute_card");
    expect(await state()).toBe("executed");
  });
});

test("the jobs and rows of a module that is off outlast a worker, a backup and a restore", async () => {
  const source = await serverOn(await migratedSettings());
  const workspace = await source.workspace();
  const { client } = await workspace.ok("crm_create_client", { name: "Kept" });
  await workspace.ok("artifact_upload_presign", {
    filename: "a.txt",
    content_type: "text/plain",
    size_bytes: 1,
  });
  await source.hurry(workspace, "artifacts.forget_upload");
  await workspace.ok("lab_create_note", { title: "Its event is a job that does run" });
  const jobsOn = ({ sql }) => sql("select name, state::text, retry_count from svc_jobs.job");
  const waiting = [{ name: "artifacts.forget_upload", state: "created", retry_count: 0 }];

  const catalog = await catalogWith();
  const worker = startWorker({ ...source.services, catalog });
  await expect.poll(() => jobsOn(source), { timeout: 30_000 }).toEqual(waiting);
  await worker.stop();

  const settings = await newSettings();
  const restored = await restoreInto(settings, await source.backUp(), [], { catalog, isNewKey: true });
  expect(restored.left_out).toEqual([]);
  const target = await serverOn(settings);
  await target.resume();
  expect(await jobsOn(target)).toEqual(waiting);
  await target.runJobs(workspace, "artifacts.forget_upload");
  expect(await jobsOn(target)).not.toContainEqual(waiting[0]);
  const owner = callerFor(target.url, workspace.token);
  expect((await owner.ok("crm_get_client", { clientId: client.id })).client.name).toBe("Kept");
});

test("a name keeps one meaning in a database, unless nothing can still refer to it", async () => {
  const server = await serverOn(await migratedSettings());
  const SCOPE = "finance.invoices.read";
  const own = (contract, contributions = []) => ({
    ...fixture,
    contract: { ...fixture.contract, ...contract },
    contributions,
  });
  const governance = await project.load([]);
  const start = (...loaded) => checkReusedNames(server.services.database, loaded);

  await start(governance, own({ scopes: { [SCOPE]: {} } }));
  const workspace = await server.workspace();
  await start(governance, own({ scopes: { [SCOPE]: {} } }));
  await expect(start(everyModule, fixture)).rejects.toThrow(`The key ${workspace.keyId} was granted`);
  await workspace.admin("workspace_key_revoke", { id: workspace.keyId });
  await start(everyModule, fixture);
  await workspace.key();
  await start(everyModule, fixture);

  const reusing = {
    [`the scope ${SCOPE}`]: own({ scopes: { [SCOPE]: {} } }),
    "the module crm": own({ modules: { crm: {} } }),
    "the event invoice.paid": own({ events: { "invoice.paid": {} } }),
    "the tool work_item_get": own({ tools: [{ name: "work_item_get" }] }),
    "the job artifacts.expire": own({}, [{ jobs: [{ name: "artifacts.expire" }] }]),
  };
  for (const [name, reuser] of Object.entries(reusing))
    await expect(start(governance, reuser)).rejects.toThrow(`The project declares ${name},`);
  await start(governance, own({ types: { Invoice: {} } }));

  // A database of an earlier release has no record, and has served every module.
  await server.sql("delete from svc_installation where name like 'served_module:%'");
  await expect(start(governance, reusing["the module crm"])).rejects.toThrow("the module crm");
});
