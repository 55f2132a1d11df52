import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runSvc } from "../../support/cli.ts";
import { scratchFolder, writeFiles } from "../../support/folders.ts";
import { svc } from "../../support/processes.ts";
import { startReceiver } from "../../support/receiver.ts";
import { useServer } from "../../support/server.ts";
import { png, windowsProgram } from "./uploads/files.ts";

const local = writeFiles(scratchFolder(), {
  "logo.png": png,
  "tool.png": windowsProgram,
  "a.txt": "text",
  empty: "",
});

describe("against a server", () => {
  const server = useServer({ work: true });
  const envOf = ({ token }) => ({ SVC_URL: server.url, SVC_TOKEN: token });

  test("a file goes up and comes back, and replaces nothing without --force", async () => {
    const workspace = await server.workspace();
    const run = (...args) => runSvc(args, envOf(workspace));
    const { artifact } = await workspace.ok("artifact_create", { kind: "folder", title: "Brand" });
    const sent = await run(
      "upload",
      join(local, "logo.png"),
      "--folder",
      artifact.id,
      "--category",
      "contract",
      "--restricted",
      "--json",
    );
    expect(sent).toMatchObject({ code: 0, stderr: "" });
    const { artifact_id } = JSON.parse(sent.stdout);
    expect((await workspace.ok("artifact_get", { artifact_id })).artifact).toMatchObject({
      kind: "image",
      parent_folder_id: artifact.id,
      category: "contract",
      visibility_label: "private",
    });

    const folder = writeFiles(scratchFolder(), { "logo.png": "mine" });
    const path = join(folder, "logo.png");
    expect(await run("download", artifact_id, "-o", folder)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--force"),
    });
    expect(readFileSync(path, "utf8")).toBe("mine");
    const saved = await run("download", artifact_id, "-o", folder, "--force", "--json");
    expect(JSON.parse(saved.stdout)).toMatchObject({ path, file: { content_type: "image/png" } });
    expect(saved.stdout).not.toContain("signature");
    expect([readFileSync(path), readdirSync(folder)]).toEqual([png, ["logo.png"]]);
    const inNew = join(scratchFolder(), "new/folder/");
    expect([(await run("download", artifact_id, "-o", inNew)).code, readdirSync(inNew).length]).toEqual([
      0, 1,
    ]);
    expect((await run("download", artifact_id, "-o", join(folder, "no/such"))).stderr).toMatch(
      /^svc: Cannot write/,
    );
    expect((await run("download", artifact.id)).stderr).toContain("--format");
  });

  test("--format saves an export of the named sheet, and says what an export could not show", async () => {
    const workspace = await server.workspace();
    const folder = scratchFolder();
    const exported = async (kind, canonical_payload, ...flags) => {
      const { artifact } = await workspace.ok("artifact_create", { kind, title: "Terms", canonical_payload });
      return runSvc(["download", artifact.id, "-o", folder, "--format", ...flags], envOf(workspace));
    };
    const sheets = ["Costs", "Rates"].map((name, id) => ({ id: `s${id}`, name, rows: [[name]] }));
    expect(await exported("workbook", { sheets }, "csv", "--sheet", "Rates")).toMatchObject({
      code: 0,
      stderr: "",
    });
    expect(readFileSync(join(folder, "Terms - Rates.csv"), "utf8")).toBe("\ufeffRates\r\n");
    expect((await exported("block_document", { title: "Bell\u0007" }, "md")).stderr).toContain("U+0007");
  });

  test("--output - writes the bytes and nothing else", async () => {
    const workspace = await server.workspace();
    const { artifact_id } = await workspace.upload("a.txt", "text");
    const ended = await svc(["download", artifact_id, "-o", "-"], { env: envOf(workspace) });
    expect(ended).toEqual({ code: 0, stdout: "text", stderr: "" });
  });

  test("an upload ends as its outcome says", async () => {
    const workspace = await server.workspace();
    const writeOnly = await workspace.key({ scopes: ["files.artifacts.write"] });
    for (const [caller, [name, ...flags], code, said] of [
      [workspace, ["empty"], 0, /^Uploaded .*empty as [\da-f-]{36}\n$/],
      [workspace, ["tool.png"], 1, /tool.png was held. It is an executable.\n$/],
      [workspace, ["tool.png", "--json"], 1, /^\{.*"phase":"failed"/],
      [writeOnly, ["a.txt", "--no-wait"], 0, /artifact_upload_status --upload-session-id [\da-f-]{36}/],
      [writeOnly, ["a.txt"], 1, /The file was sent, as upload/],
      [workspace, ["missing"], 1, /Cannot read .*missing: there is no such file/],
      [workspace, ["."], 2, /is a folder/],
    ]) {
      const ended = await runSvc(["upload", join(local, name), ...flags], envOf(caller));
      expect([ended.code, ended.stdout + ended.stderr]).toEqual([code, expect.stringMatching(said)]);
    }
  });
});

describe("against a server that misbehaves", () => {
  const sha256 = createHash("sha256").update("text").digest("hex");

  async function scripted(data, transfer) {
    const receiver = await startReceiver((response) =>
      response.req.url.startsWith("/v1/") ? response.end(JSON.stringify({ data })) : transfer(response),
    );
    return {
      receiver,
      run: (...args) => runSvc(args, { SVC_URL: new URL(receiver.url).origin, SVC_TOKEN: "t" }),
    };
  }

  async function downloadFrom(filename, transfer) {
    const { run } = await scripted(
      { file: { filename, size_bytes: 4, sha256, url: "http://127.0.0.1/files/a" } },
      transfer,
    );
    const outer = writeFiles(scratchFolder(), { "in/other": "" });
    const { code } = await run("download", "id", "-o", join(outer, "in"));
    return [
      code,
      readdirSync(outer, { recursive: true }).filter((name) => !["in", "in/other"].includes(name)),
    ];
  }

  test.each([
    ["../up.txt", "up.txt"],
    ["..\\.profile", "profile"],
    ["..", "file"],
    ["nul.txt", "_nul.txt"],
    ["a\x1b[2J", "a_[2J"],
  ])("the filename %j is saved as %s", async (filename, saved) => {
    expect(await downloadFrom(filename, (response) => response.end("text"))).toEqual([0, [`in/${saved}`]]);
  });

  test("a download that is changed or cut short leaves no file", async () => {
    const cut = (response) =>
      response.writeHead(200, { "content-length": 4 }).write("te", () => response.destroy());
    for (const transfer of [(response) => response.end("test"), cut])
      expect(await downloadFrom("a.txt", transfer)).toEqual([1, []]);
  });

  test("a PUT that breaks is sent again, and one that arrives changed is not finalized", async () => {
    const transfers = [(response) => response.destroy(), (response) => response.end('{"sha256":"other"}')];
    const { run, receiver } = await scripted({ upload_url: "http://127.0.0.1/files/a" }, (response) =>
      transfers.shift()(response),
    );
    expect((await run("upload", join(local, "a.txt"))).stderr).toContain("not what was sent");
    expect(receiver.requests.slice(1).map(({ body }) => String(body))).toEqual(["text", "text"]);
  });
});
