import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { scratchFolder } from "../../support/folders.ts";
import { useServer } from "../../support/server.ts";

const dataDir = scratchFolder();
const server = useServer({ dataDir });
const impatient = useServer({ dataDir, transferStallMs: 2000 });
const waitingFiles = () => readdirSync(join(dataDir, "scratch"));

async function setUp(role) {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace, role && (await workspace.member({ role })).email);
  const _csrf = await browser.csrf();
  function send(fields, path = "/files", headers = {}) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    return browser.open(path, { method: "POST", body, headers });
  }
  const scan = () => server.runJobs(workspace, "artifacts.scan_upload");
  return { workspace, browser, send, scan, signed: { _csrf, _action: "upload" } };
}

test.each([
  ["Résumé 日本語.txt", "--\r\n--x\r\n".repeat(30_000)],
  ["empty.txt", ""],
])("%s goes into its folder, once it is checked", async (name, content) => {
  const { workspace, browser, send, scan, signed } = await setUp();
  const { artifact: folder } = await workspace.ok("artifact_create", { kind: "folder", title: "In" });
  const waiting = await send(
    { ...signed, file: new File([content], name), access: "restricted" },
    `/files/${folder.id}`,
  );
  expect(waiting.html).toContain('http-equiv="refresh"');
  await scan();
  expect((await browser.open(waiting.url)).text).toContain("The file is uploaded.");
  const sha256 = createHash("sha256").update(content).digest("hex");
  expect(await workspace.all("artifact_list", { parent_folder_id: folder.id })).toMatchObject([
    { title: name, visibility_label: "private", file: { sha256 } },
  ]);
  expect(waitingFiles()).toEqual([]);
});

test.each([
  ['24" screen, "final".txt', '24" screen, "final".txt', "24_ screen, _final_.txt"],
  ["two\r\nlines.txt", "two lines.txt", "two lines.txt"],
  ['50% off "all".txt', '50% off "all".txt', "50% off _all_.txt"],
  ["from%20a%22url%22.txt", "from%20a%22url%22.txt", "from%20a%22url%22.txt"],
])("the name %j is kept as %j", async (name, title, filename) => {
  const { workspace, send, scan, signed } = await setUp();
  await send({ ...signed, file: new File(["x"], name) });
  await scan();
  expect(await workspace.all("artifact_list")).toMatchObject([{ title, file: { filename } }]);
});

test("a held file's page gives the reason, and stops reloading", async () => {
  const { browser, send, scan, signed } = await setUp();
  const program = Buffer.concat([Buffer.from("\x7fELF\x02\x01\x01"), Buffer.alloc(200)]);
  const { url } = await send({ ...signed, file: new File([program], "notes.txt") });
  await scan();
  const { text, html } = await browser.open(url);
  expect(text).toMatch(/The file was not kept .*(?:executable|program)/);
  expect(html).not.toContain('http-equiv="refresh"');
});

test("nothing is kept of a form that is forged, a viewer's, too large, damaged or without a file", async () => {
  const { workspace, browser, send, signed } = await setUp();
  const file = new File(["x".repeat(100_000)], "a.txt");
  expect((await send({ ...signed, _csrf: "wrong", file })).status).toBe(403);
  expect((await send({ file, ...signed })).status).toBe(403);
  expect((await send({ _action: "newFolder", title: "Forged" })).status).toBe(403);
  expect((await send({ ...signed, file }, "/files", { "sec-fetch-site": "cross-site" })).status).toBe(403);
  const viewer = await setUp("viewer");
  expect((await viewer.send({ ...viewer.signed, file })).status).toBe(403);
  expect((await send({ ...signed, file: new File([], "") })).text).toContain("Choose a file");
  const large = await send({ ...signed, file: new File([Buffer.alloc(101 * 2 ** 20)], "large.bin") });
  expect([large.status, large.text]).toEqual([413, expect.stringContaining('"large.bin" is over 100 MB')]);
  for (const type of ["multipart/form-data", "multipart/form-data; boundary=x"])
    expect(
      (
        await browser.open("/files", {
          method: "POST",
          body: startOfUpload(signed),
          headers: { "content-type": type },
        })
      ).status,
    ).toBe(400);
  expect([
    await workspace.rows("artifacts_uploads"),
    await workspace.all("artifact_list"),
    waitingFiles(),
  ]).toEqual([[], [], []]);
});

function startOfUpload(fields) {
  const part = (disposition, value) =>
    `--x\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${value}\r\n`;
  const parts = Object.entries(fields).map(([name, value]) => part(`name="${name}"`, value));
  return parts.join("") + part('name="file"; filename="a.txt"', "x".repeat(1000));
}

test.each(["gives up", "stalls"])(
  "bytes go to disk as they come, and are removed when the browser %s",
  async (ending) => {
    const { workspace, browser, signed } = await setUp();
    const headers = {
      cookie: `svc_session=${browser.cookies.get("svc_session")}`,
      "content-type": "multipart/form-data; boundary=x",
    };
    const sending = request(`${(ending === "stalls" ? impatient : server).url}/app/${workspace.org}/files`, {
      method: "POST",
      headers,
    }).on("error", () => {});
    sending.write(startOfUpload(signed));
    await expect.poll(waitingFiles, { timeout: 20_000 }).toHaveLength(1);
    if (ending === "gives up") sending.destroy();
    await expect.poll(waitingFiles, { timeout: 20_000 }).toEqual([]);
  },
);
