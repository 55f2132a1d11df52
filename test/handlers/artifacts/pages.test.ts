import { describe, expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { formOn, linksOn, submit } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";
import { atOnce } from "../support.ts";
import { decide } from "../views/support.ts";

const server = useServer();
const plain = (text, marks) => [{ text, marks }];

async function setUp() {
  const workspace = await server.workspace();
  const make = async (kind, title, more = {}) =>
    (await workspace.ok("artifact_create", { kind, title, ...more })).artifact;
  const read = async ({ id }) => (await workspace.ok("artifact_get", { artifact_id: id })).artifact;
  return { workspace, make, read, browser: await consoleOf(server, workspace) };
}

describe("browsing", () => {
  test("pages through a folder's folders and then the rest, each once, under breadcrumbs", async () => {
    const { make, browser } = await setUp();
    const top = await make("folder", "Top <i>");
    const inner = await make("folder", "Inner", { parent_folder_id: top.id });
    await atOnce(52, (index) => make("folder", `Dir-${index}`, { parent_folder_id: inner.id }));
    await atOnce(51, (index) => make("form", `Item-${index}`, { parent_folder_id: inner.id }));
    const names = [];
    for (let path = `/files/${inner.id}`; path; ) {
      const page = await browser.open(path);
      expect(page.text).toContain("Inner New document Files Top <i>");
      names.push(...page.text.match(/(?:Dir|Item)-\d+/g));
      [path] = linksOn(page, "Next page");
    }
    expect([names.length, new Set(names).size]).toEqual([103, 103]);
    expect(names.findIndex((name) => name.startsWith("Item"))).toBe(52);
  });

  test("shows a member what is shared with them, and nothing of the folder around it", async () => {
    const { workspace, make, browser } = await setUp();
    const { email } = await workspace.member({ role: "viewer" });
    const viewer = await consoleOf(server, workspace, email);
    const folder = await make("folder", "Secret", { inheritance_mode: "restricted" });
    const { id } = await make("form", "Survey", { parent_folder_id: folder.id });
    expect((await viewer.open(`/files/${id}`)).status).toBe(404);

    const mistyped = await browser.act(`/files/${id}/manage`, "share", {
      add: `${email}, nobody@example.com`,
    });
    expect([mistyped.status, formOn(mistyped, "share").fields.add]).toEqual([404, [email]]);
    expect(mistyped.text).toContain('"nobody@example.com" is no member of this workspace.');
    expect((await submit(browser, mistyped, {}, "share")).text).toContain(`${email} Remove`);
    expect((await viewer.open("/files?show=shared")).text).toContain("Survey");
    expect((await browser.open("/files?show=shared")).text).toContain("Nothing is shared with you.");
    for (const path of ["/files", `/files/${id}`, `/files/${id}/history`, `/files/${id}/manage`]) {
      const { status, html } = await viewer.open(path);
      expect([status, html.includes("Secret"), /<main[\s\S]*method="post"/.test(html)]).toEqual([
        200,
        false,
        false,
      ]);
    }
    await submit(browser, await browser.act(`/files/${id}/manage`, "unshare", { member: email }));
    expect((await viewer.open(`/files/${id}`)).status).toBe(404);
    expect((await viewer.open("/files/no-id")).status).toBe(404);
  });
});

test("a search marks its words in the snippet, and can keep to a folder", async () => {
  const { make, browser } = await setUp();
  const folder = await make("folder", "Leases");
  const blocks = [{ id: "p", type: "paragraph", inlines: plain("The <b> Deposit is returned") }];
  await make("block_document", "Inside", { canonical_payload: { blocks }, parent_folder_id: folder.id });
  await make("block_document", "Outside", { canonical_payload: { blocks } });
  const all = await browser.open("/files/search?q=deposit+(");
  expect(all.html).toContain("The &lt;b&gt; <mark>Deposit</mark> is returned");
  expect(all.text).toContain("Outside");
  const { text } = await browser.open(`/files/search?q=deposit&in=${folder.id}`);
  expect([text.includes("Inside"), text.includes("Outside")]).toEqual([true, false]);
});

describe("reading", () => {
  test("a document shows all eight block types, and its text stays text", async () => {
    const { make, browser } = await setUp();
    const blocks = [
      { type: "heading", level: 1, inlines: plain("<script>") },
      {
        type: "paragraph",
        inlines: [
          ...plain("bold", { bold: true, link: "https://example.com/?a=1&b" }),
          ...plain("trap", { link: "javascript:alert(1)" }),
        ],
      },
      { type: "quote", inlines: plain("Quoted") },
      {
        type: "list",
        ordered: true,
        items: [{ inlines: plain("Outer"), children: [{ inlines: plain("Inner") }] }],
      },
      { type: "table", columns: ["Fee"], rows: [[0], [{ inlines: plain("Free") }]] },
      { type: "code", language: '"><b>', text: "a < b" },
      { type: "divider" },
      { type: "page_break" },
    ].map((block, index) => ({ id: `b${index}`, ...block }));
    const { html } = await browser.open(
      `/files/${(await make("block_document", "All", { canonical_payload: { blocks } })).id}`,
    );
    for (const part of [
      "<h2>&lt;script&gt;</h2>",
      'href="https://example.com/?a=1&amp;b"',
      "<strong>bold</strong></a>trap</p>",
      "<blockquote>Quoted</blockquote>",
      "<ol><li>Outer<ol><li>Inner</li></ol></li></ol>",
      '<td class="number">0</td></tr><tr><td>Free</td>',
      'title="&quot;&gt;&lt;b&gt;"><code>a &lt; b</code>',
      '<hr><hr class="page-break"',
    ])
      expect(html).toContain(part);
  });

  test("a long document is paged, and every block is on one page", async () => {
    const { make, browser } = await setUp();
    const blocks = Array.from({ length: 600 }, (_, index) => ({
      id: `b${index}`,
      type: "paragraph",
      inlines: plain(`P${index}`),
    }));
    const { id } = await make("block_document", "Long", { canonical_payload: { blocks } });
    const seen = [];
    for (let path = `/files/${id}`; path; ) {
      const page = await browser.open(path);
      seen.push(page.text.match(/P\d+/g));
      [path] = linksOn(page, "Later");
    }
    expect([seen.length, seen.flat()]).toEqual([3, blocks.map((_, index) => `P${index}`)]);
    for (const asked of ["1e99", "-4", "x"])
      expect((await browser.open(`/files/${id}?block=${asked}`)).text).toMatch(/P599|P0 /);
  });

  test("workbooks, slides and forms show their content", async () => {
    const { make, browser } = await setUp();
    const textOf = async (kind, canonical_payload, query = "") =>
      (await browser.open(`/files/${(await make(kind, "It", { canonical_payload })).id}${query}`)).text;
    const wide = [[...Array(26).fill(null), 0, false, "=A1"]];
    const sheets = [
      { id: "a", name: "First", rows: [] },
      { id: "b", name: "Wide", rows: wide },
    ];
    expect(await textOf("workbook", { sheets }, "?sheet=b&column=27")).toContain("AA AB AC 1 0 FALSE =A1");
    expect(
      await textOf("presentation", {
        slides: [{ id: "s", title: "Plan", bullets: ["One"], notes: "Smile" }],
      }),
    ).toContain("Slide 1 Plan One Notes: Smile");
    expect(
      await textOf("form", {
        fields: [{ id: "f", type: "choice", label: "Size", required: true, options: ["S", "M"] }],
      }),
    ).toContain("Size required S · M choice");
  });

  test("an edit makes a revision, a stale one is refused, and the history leads to the earlier text", async () => {
    const { workspace, make, browser } = await setUp();
    const blocks = [{ id: "p", type: "paragraph", inlines: plain("Due in 30 days") }];
    const { id } = await make("block_document", "Terms", { canonical_payload: { blocks } });
    const old = await make("form", "Old terms");
    await workspace.ok("artifact_relation_add", {
      from_artifact_id: id,
      relation_type: "supersedes",
      to_artifact_id: old.id,
    });
    const page = await browser.open(`/files/${id}`);
    expect(
      (await submit(browser, page, { find: "30", replace: "14", summary: "Shorter" }, "replaceText")).text,
    ).toContain("Due in 14 days");
    const stale = await submit(browser, page, { find: "Due", replace: "Payable" }, "replaceText");
    expect([stale.status, stale.html.includes('value="Payable"')]).toEqual([409, true]);

    const history = await browser.open(`/files/${id}/history`);
    expect(history.text).toMatch(/Version 2 Shorter .* Version 1 .* Supersedes Old terms/);
    expect((await browser.open(linksOn(history, "Version 1")[0])).text).toMatch(
      /version 1, an earlier one.* Due in 30 days$/,
    );
    expect((await browser.open(`/files/${old.id}/history`)).text).toContain("Superseded by Terms");
  });
});

test("an edit from the history leads to the new text, and an export is of the version on screen", async () => {
  const { make, browser } = await setUp();
  const blocks = [{ id: "p", type: "paragraph", inlines: plain("Due in 30 days") }];
  const { id, base_revision_id } = await make("block_document", "Terms", { canonical_payload: { blocks } });
  const onScreen = await browser.open(`/files/${id}`);
  const fromHistory = await browser.open(`/files/${id}?revision=${base_revision_id}`);
  expect((await submit(browser, fromHistory, { find: "30", replace: "14" }, "replaceText")).text).toMatch(
    /Saved\..* Due in 14 days/,
  );
  const stale = await submit(browser, fromHistory, { find: "Due", replace: "Payable" }, "replaceText");
  expect(stale.text).toMatch(/Someone changed this while you had it open.* Due in 14 days/);
  expect(formOn(stale, "replaceText").fields.replace).toBe("Payable");
  expect((await submit(browser, onScreen, { format: "markdown" }, "download")).html).toContain(
    "Due in 30 days",
  );

  const earlier = await browser.open(fromHistory.url);
  expect((await submit(browser, earlier, {}, "bringBack")).text).toMatch(
    /version 1 is back.* Due in 30 days/,
  );
});

test("archived files are searched from their tab, and a search of the others leads to them", async () => {
  const { workspace, make, browser } = await setUp();
  const folder = await make("folder", "Leases");
  const { id } = await make("form", "Harbour lease", { parent_folder_id: folder.id });
  await workspace.ok("artifact_archive", { artifact_id: id });
  expect((await browser.open("/files?show=archived")).html).toMatch(
    /Search archived files.*name="show" value="archived"/,
  );
  for (const place of ["", `&in=${folder.id}`]) {
    const current = await browser.open(`/files/search?q=harbour${place}`);
    expect(current.text).toContain("No current file has all of these words.");
    const [link] = linksOn(current, "Show the archived files that match");
    expect(linksOn(await browser.open(link), "Harbour lease")).toHaveLength(1);
  }
  expect((await browser.open("/files/search?q=airport")).text).not.toContain("Show the archived");
});

test("an export downloads the sheet on screen, and one with placeholders says so first", async () => {
  const { make, browser } = await setUp();
  const sheets = [
    { id: "a", name: "A", rows: [["first"]] },
    { id: "b", name: "B", rows: [["second"]] },
    { id: "c", name: "C", rows: [] },
  ];
  const { id } = await make("workbook", "Book", { canonical_payload: { sheets } });
  const csv = await submit(browser, await browser.open(`/files/${id}?sheet=b`), { format: "csv" });
  expect([csv.text, csv.headers.get("content-disposition")]).toEqual([
    "second",
    expect.stringContaining("attachment"),
  ]);

  const blocks = [{ id: "p", type: "paragraph", inlines: plain("Ring \x07") }];
  const bell = await make("block_document", "Bell", { canonical_payload: { blocks } });
  const warned = await browser.act(`/files/${bell.id}`, "download", { format: "docx" });
  expect(warned.text).toContain("a placeholder for U+0007");
  expect((await browser.open(linksOn(warned, "Bell.docx")[0])).html).toMatch(/^PK/);
});

describe("managing", () => {
  test("a folder is made, renamed, archived with its contents and restored", async () => {
    const { make, read, browser } = await setUp();
    const id = (await browser.act("/files", "newFolder", { title: " Drafts ", access: "restricted" })).url
      .split("/")
      .at(-1);
    await make("form", "Inside", { parent_folder_id: id });
    const manage = `/files/${id}/manage`;
    const { updated_at } = await read({ id });
    await browser.act(manage, "describe", { updated_at, title: "Final", category: "contract" });
    expect(await read({ id })).toMatchObject({
      title: "Final",
      category: "contract",
      visibility_label: "private",
    });
    const stale = await browser.act(manage, "describe", { updated_at, title: "Typed" });
    expect([stale.status, stale.html.includes('value="Typed"')]).toEqual([409, true]);

    await browser.act(manage, "archive");
    expect((await browser.open("/files")).text).not.toContain("Final");
    expect((await browser.open("/files?show=archived")).text).toContain("Final");
    expect((await browser.open(`/files/${id}`)).text).toMatch(/This is archived.* Inside/);
    await browser.act(manage, "restore");
    expect((await browser.open("/files")).text).toContain("Final");
  });

  test("a move says who would gain, and widens only when that is confirmed", async () => {
    const { workspace, make, read, browser } = await setUp();
    const { email } = await workspace.member();
    const [secret, open] = [
      await make("folder", "Secret", { inheritance_mode: "restricted" }),
      await make("folder", "Open"),
    ];
    const plan = await make("form", "Plan", { parent_folder_id: secret.id });
    const picker = await browser.open(linksOn(await browser.open(`/files/${plan.id}/move`), "Open")[0]);
    const asked = await submit(browser, picker);
    expect(asked.text).toContain(`would gain access: ${email} It would be open to the whole workspace`);
    expect(await read(plan)).toMatchObject({ parent_folder_id: open.id, visibility_label: "private" });
    await submit(browser, asked);
    expect((await read(plan)).visibility_label).toBe("workspace");
  });

  test("a file's signing card leads to the file, so an owner must be able to open it", async () => {
    const { workspace, browser } = await setUp();
    const member = await workspace.member();
    const theirs = await consoleOf(server, workspace, member.email);
    const { artifact_id: id } = await member.upload("lease.txt", "Rent", { inheritance_mode: "restricted" });
    expect((await theirs.act(`/files/${id}/manage`, "sign")).text).toContain(
      "No owner of the workspace can open",
    );
    await theirs.act(`/files/${id}/manage`, "share", { add: workspace.email });
    const { url } = await theirs.act(`/files/${id}/manage`, "sign");

    const file = await browser.open(linksOn(await browser.open(url)).find((link) => link.endsWith(id)));
    expect((await browser.open(linksOn(file, "Download")[0])).html).toBe("Rent");
    await decide(server, workspace, { id: url.split("/").at(-1) });
    expect((await theirs.open(`/files/${id}`)).text).toContain(`Signed by ${workspace.email}`);
  });
});
