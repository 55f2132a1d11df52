import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../../codegen/compile.ts";
import { Report } from "../../../codegen/diagnostics/report.ts";
import { emitClient } from "../../../codegen/emit/client.ts";
import { readBaseContract } from "../../../codegen/generate.ts";
import { folderWithPackage, PACKAGE_ROOT } from "../../support/folders.ts";
import { typeCheck } from "../../support/processes.ts";

const FIXTURE = join(PACKAGE_ROOT, "test/fixture");

const USAGE = `
import { createClient as createBuiltIn } from "svc/client";
import { type Answer, createClient, type Input, isSvcError, type Schemas, verifyWebhook } from "./node_modules/svc/test/fixture/generated/client.ts";

type Same<A, B> = (<T,>() => T extends A ? 1 : 2) extends <T,>() => T extends B ? 1 : 2 ? true : false;
const is = <Expected,>() => <Actual,>(_: Actual, ..._same: Same<Actual, Expected> extends true ? [] : [never]) => {};
const svc = createClient({ url: "" });

// Input
await svc.whoami();
await svc.crm_list_clients();
await svc.crm_list_clients(undefined, { signal: AbortSignal.timeout(1) });
await svc.lab_create_note({ title: "a", blocks: [{ type: "list", items: [{ text: "b", children: [] }] }] });
// @ts-expect-error
await svc.lab_create_note();
// @ts-expect-error
await svc.lab_create_note({ title: 7 });
// @ts-expect-error
await svc.lab_create_note({ title: "a", titel: "b" });
// @ts-expect-error
await svc.lab_create_note({ title: "a", blocks: [{ type: "paragraph", items: [] }] });
// @ts-expect-error
await svc.crm_list_clients({ status: "gone" });
// @ts-expect-error
await svc.whoami({ verbose: true });
// @ts-expect-error
svc.lab_remove_note;
// @ts-expect-error
createBuiltIn({ url: "" }).lab_create_note;

// Webhooks
const heard = await verifyWebhook({ body: new Uint8Array(), headers: new Headers(), secret: "" });
if (heard.event === "invoice.paid") is<number>()(heard.data.paid_cents);
if (heard.event === "note.created") is<string>()(heard.data.id);
// @ts-expect-error
heard.data.paid_cents;

// 200 and 202
const made = await svc.lab_create_note({ title: "a" });
const card = await svc.lab_propose_note_mail({ note_id: "a", to: "b" });
is<"ok">()(made.status);
is<"approval_required">()(card.status);
// @ts-expect-error
card.data.note;
// @ts-expect-error
made.data.approval;
for (const either of [made, card]) is<string>()(either.status === "ok" ? either.data.note.id : either.data.approval.url);

// Bound and public routes
is<string[]>()((await svc.lab_tag_note({ note_id: "a", tag: "b" })).tags);
is<string>()((await svc.lab_note_title({ note_id: "a" })).title);
is<"ok">()((await svc.getHealth()).status);
// @ts-expect-error
await svc.lab_tag_note({ tag: "b" });
// @ts-expect-error
await svc.lab_note_title({ note_id: "a", tag: "b" });

// Lists
for await (const note of svc.lab_list_notes.rows()) is<Schemas["Note"]>()(note);
for await (const page of svc.crm_list_clients.pages({ limit: 1 })) is<string | null>()(page.data.next_cursor);
// @ts-expect-error
svc.lab_get_note.rows;

// Selected fields
type Note = Schemas["Note"];
type Titled = { id: string; title: string };
is<Note[]>()((await svc.lab_list_notes()).data.notes);
is<Note[]>()((await svc.lab_list_notes({ limit: 1 })).data.notes);
is<Note[]>()((await svc.lab_list_notes({ fields: undefined })).data.notes);
is<Answer<"lab_list_notes">>()(await svc.lab_list_notes({} as Input<"lab_list_notes">));
is<Note[]>()(({} as Answer<"lab_list_notes">).data.notes);
is<Titled[]>()((await svc.lab_list_notes({ fields: ["title"] })).data.notes);
is<Titled[] | undefined>()((await svc.lab_list_notes.attempt({ fields: ["title"] })).answer?.data.notes);
for await (const note of svc.lab_list_notes.rows({ fields: ["title"], limit: 2 })) is<Titled>()(note);
for await (const { data } of svc.lab_list_notes.pages({ fields: ["title"] })) is<[Titled[], string | null]>()([data.notes, data.next_cursor] as [typeof data.notes, typeof data.next_cursor]);
declare const chosen: ("title" | "tags")[];
for await (const note of svc.lab_list_notes.rows({ fields: chosen })) is<{ id: string; title?: string; tags?: string[] }>()(note);
declare const perhaps: { fields?: ["title"] };
// @ts-expect-error
(await svc.lab_list_notes(perhaps)).data.notes[0].tags;
// @ts-expect-error
await svc.lab_list_notes({ fields: ["titel"] });
// @ts-expect-error
await svc.lab_list_notes({ fields: ["title"], limt: 1 });
// @ts-expect-error
svc.lab_list_notes.rows({ fields: ["titel"] });

// Errors
const { answer, error } = await svc.lab_create_note.attempt({ title: "a" });
if (error) error.code === "NOTE_REJECTED" || error.code === "CONNECTION_FAILED";
else is<Answer<"lab_create_note">>()(answer);
// @ts-expect-error
(await svc.whoami.attempt()).error?.code === "NOTE_REJECTED";
declare const thrown: unknown;
if (isSvcError(thrown, "NOT_FOUND")) is<"NOT_FOUND">()(thrown.code);
// @ts-expect-error
if (isSvcError(thrown)) thrown.code === "NOT_FUOND";
// @ts-expect-error
isSvcError(thrown, "NOT_FUOND");

is<{ note_id: string; tag: string }>()({} as Input<"lab_tag_note">);
`;

test("the types take right calls and refuse wrong ones, with a browser's globals and none of Node's", async () => {
  const compilerOptions = {
    strict: true,
    target: "ES2023",
    lib: ["ES2023", "DOM"],
    types: [],
    module: "NodeNext",
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
    listFiles: true,
  };
  const tsconfig = JSON.stringify({ compilerOptions, files: ["usage.mts"] });
  const { code, stdout } = await typeCheck(
    folderWithPackage({ "tsconfig.json": tsconfig, "usage.mts": USAGE }),
  );
  const lines = stdout.trim().split(/\r?\n/);
  expect(lines.filter((line) => line.includes("error TS"))).toEqual([]);
  expect(code).toBe(0);

  const allowed =
    /usage\.mts$|generated\/(client|openapi)\.ts$|runtime\/(client|contract|text)\/|node_modules\/(typescript|openapi-fetch|openapi-typescript-helpers)\//;
  expect(lines.filter((file) => !allowed.test(file))).toEqual([]);
});

test("a method's comment holds the description and any deprecation, and cannot be ended by them", () => {
  const model = compile(FIXTURE, readBaseContract({ root: FIXTURE, baseRoot: PACKAGE_ROOT }), new Report());
  const tool = model.contract.tools.find(({ name }) => name === "lab_create_note");
  Object.assign(tool, {
    description: "Matches */*.\nSecond line.",
    deprecated: "Use another.",
  });
  expect(emitClient(model)["client.ts"]).toContain(`  /**
   * Matches *\\/*.
   * Second line.
   *
   * Scope: lab.notes.write. Risk: R1. Roles: owner, admin, member. Undo: partial.
   *
   * @deprecated Use another.
   */
  lab_create_note:`);
});
