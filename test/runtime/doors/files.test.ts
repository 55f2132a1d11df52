import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readlinkSync, truncateSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Gateway } from "../../../runtime/doors/http/gateway.ts";
import { listen } from "../../../runtime/doors/http/server.ts";
import { fileOf, filesIn, presign } from "../../handlers/artifacts/uploads/steps.ts";
import { eventually } from "../../handlers/webhooks/support.ts";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { scratchFolder } from "../../support/folders.ts";
import { send, useServer } from "../../support/server.ts";
import { download } from "../../support/uploads.ts";

const dataDir = scratchFolder();
const server = useServer({ dataDir });

async function stored(filename, content, options) {
  const workspace = await server.workspace();
  return { ...(await fileOf(workspace, await workspace.upload(filename, content, options))), workspace };
}

/** A connection on which the head of a request has been sent. */
function begin(method, link, headers = "", origin = server.url) {
  const { pathname, search } = new URL(link);
  const socket = connect(new URL(origin).port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  socket.write(`${method} ${pathname}${search} HTTP/1.1\r\nhost: localhost\r\n${headers}\r\n`);
  return socket;
}

const closing = (socket) => new Promise((resolve) => socket.resume().on("close", resolve));

/** Where the system shows them: the descriptors that this process holds in the data folder. */
const openFiles = () =>
  filesIn("/proc/self/fd").filter((fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`).startsWith(dataDir);
    } catch {
      return false;
    }
  });

test("a download serves one range, and the whole for what it does not understand", async () => {
  const { url } = await stored("a.txt", "0123456789");
  const etag = (await fetch(url)).headers.get("etag");
  for (const [headers, ...expected] of [
    [{ range: "bytes=2-4" }, 206, "bytes 2-4/10", "234"],
    [{ range: "bytes=8-" }, 206, "bytes 8-9/10", "89"],
    [{ range: "bytes=-3" }, 206, "bytes 7-9/10", "789"],
    [{ range: "bytes=9-99999999999999999999" }, 206, "bytes 9-9/10", "9"],
    [{ range: "bytes=10-" }, 416, "bytes */10", ""],
    [{ range: "bytes=4-2" }, 200, null, "0123456789"],
    [{ range: "bytes=0-1,4-5" }, 200, null, "0123456789"],
    [{ range: "bytes=8-", "if-range": etag }, 206, "bytes 8-9/10", "89"],
    [{ range: "bytes=8-", "if-range": '"another"' }, 200, null, "0123456789"],
  ]) {
    const response = await fetch(url, { headers });
    expect([response.status, response.headers.get("content-range"), await response.text()]).toEqual(expected);
  }
});

test.each([
  ['a"; b\r\nset-cookie: c.txt', "a_; bset-cookie_ c.txt"],
  ["請求書 nº1 😀.txt", "請求書 nº1 😀.txt"],
  ["100% #1 %2F %zz it's+(a)&b=c.txt", "100% #1 %2F %zz it's+(a)&b=c.txt"],
  ["..", "file"],
  ["a\u202etxt.md", "atxt.md"],
  [`${"é".repeat(300)}.txt`, `${"é".repeat(100)}.txt`],
])("the filename %j stays one name in the header", async (given, kept) => {
  const { headers } = await fetch((await stored(given, "text")).url);
  const pattern = /^attachment; filename="[ !#-:<-~]+"; filename\*=UTF-8''([\w%.!~-]+)$/;
  expect(decodeURIComponent(pattern.exec(headers.get("content-disposition"))[1])).toBe(kept);
});

test("a link that is altered, or used for the other method, is refused", async () => {
  const [{ url, workspace }, other] = [await stored("a.txt", "text"), await stored("a.txt", "else")];
  const altered = [
    url.split("?")[0],
    url.replace("a.txt", "b.txt"),
    url.replace("expires=", "expires=1"),
    url.replace(/signature=.{4}/, "signature=AAAA"),
    `${other.url.split("?")[0]}?${url.split("?")[1]}`,
    (await presign(workspace, 4)).url,
  ];
  for (const link of altered) expect((await send(link)).error.code).toBe("FORBIDDEN");
  expect((await send(url, { method: "PUT", body: "else" })).error.code).toBe("FORBIDDEN");
  expect(String(await download({ url }))).toBe("text");
});

test("a link expires, and a replay signs another", async () => {
  const workspace = await server.workspace();
  const first = await presign(workspace, 4, {}, { idempotencyKey: "once" });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 16 * 60_000 });
  onTestFinished(() => void vi.useRealTimers());
  const replay = await presign(workspace, 4, {}, { idempotencyKey: "once" });
  expect([replay.id, (await first.put("text")).status, (await replay.put("text")).status]).toEqual([
    first.id,
    403,
    200,
  ]);
});

test("a PUT of another size than was declared stores nothing", async () => {
  const upload = await presign(await server.workspace(), 4);
  const chunked = (text) => Readable.from([Buffer.from(text)]);
  const statuses = [];
  for (const body of ["abc", "abcde", chunked("abc"), chunked("abcde")])
    statuses.push((await upload.put(body)).status);
  expect([...statuses, (await upload.finalize()).status]).toEqual([400, 413, 400, 413, 409]);
  expect((await upload.put(chunked("abcd"))).status).toBe(200);
});

test("a refusal waits for a slow client to finish sending, and leaves its connection usable", async () => {
  const socket = begin("PUT", `${server.url}/files/expired/upload`, "content-length: 4\r\n");
  let heard = "";
  socket.on("data", (chunk) => {
    heard += chunk;
  });
  await eventually(() => heard).toMatch(/^HTTP\/1.1 403/);
  await sleep(700);
  socket.write("textGET /v1/health HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n");
  if (!socket.destroyed) await closing(socket);
  expect(heard).toContain("HTTP/1.1 200");
});

test("transfers that the client drops leave no file, descriptor or complaint", async () => {
  const { url, workspace } = await stored("big", randomBytes(6 * 2 ** 20).toString("hex"));
  const complaints = [vi.spyOn(console, "error"), vi.spyOn(console, "info")];
  onTestFinished(() => void vi.restoreAllMocks());
  server.logs.length = 0;
  const upload = await presign(workspace, 100);
  const sending = begin("PUT", upload.url, "content-length: 100\r\n");
  sending.write("some");
  const reading = begin("GET", url);
  await once(reading, "readable");
  await eventually(() => filesIn(dataDir, "scratch")).toHaveLength(1);
  if (existsSync("/proc/self/fd")) expect(openFiles()).toHaveLength(2);
  const impatient = begin("GET", url).end();
  for (const socket of [sending, reading]) socket.destroy();
  await closing(impatient);

  await eventually(() => [...filesIn(dataDir, "scratch"), ...openFiles()]).toEqual([]);
  expect((await upload.finalize()).status).toBe(409);
  expect(server.logs.filter((line) => JSON.parse(line).level !== "info")).toEqual([]);
  for (const spy of complaints) expect(spy).not.toHaveBeenCalled();
});

test("a blob that has lost its end breaks the download, and is logged", async () => {
  const { url, workspace } = await stored("a.txt", "x".repeat(200_000));
  const [{ id }] = await workspace.rows("svc_blobs");
  truncateSync(join(dataDir, "blobs", workspace.id, id), 150_000);
  await expect(download({ url })).rejects.toThrow();
  expect(server.logs.join()).toContain("changed its size");
});

test("a steady PUT outlasts the limit on a request, while whatever stalls is cut off", async () => {
  const http = await listen("127.0.0.1", 0, {
    requestTimeout: 500,
    headersTimeout: 500,
    connectionsCheckingInterval: 20,
  });
  http.open({ ...server.services, transferStallMs: 1500 });
  onTestFinished(() => http.close());
  const { url, workspace } = await stored("big", randomBytes(6 * 2 ** 20).toString("hex"));
  const put = async () =>
    begin("PUT", (await presign(workspace, 20)).url, "content-length: 20\r\n", http.url);
  const json = `authorization: Bearer ${workspace.token}\r\ncontent-length: 20\r\n`;
  const stalled = [await put(), begin("POST", `${http.url}/v1/tools/whoami`, json, http.url)].map(closing);
  await once(begin("GET", url, "", http.url), "readable");

  const steady = await put();
  for (let sent = 0; sent < 20; sent++) {
    await sleep(100);
    steady.write("x");
  }
  expect(String(await once(steady, "data"))).toMatch(/^HTTP\/1.1 200/);
  await Promise.all(stalled);
  await eventually(openFiles).toEqual([]);
});

test("without a socket, a transfer that stalls or is dropped is cut off too", async () => {
  const gateway = new Gateway();
  gateway.open({ ...server.services, transferStallMs: 200 });
  const { url, workspace } = await stored("big", randomBytes(2 ** 19).toString("hex"));
  const put = { method: "PUT", body: new ReadableStream(), duplex: "half" };
  await (await gateway.answer(new Request(url))).body.cancel();
  const unread = await gateway.answer(new Request(url));
  const unsent = await gateway.answer(new Request((await presign(workspace, 20)).url, put));
  expect((await unsent.json()).error.message).toContain("Send it again");
  await expect(unread.body.getReader().closed).rejects.toThrow("cut off");
  await eventually(openFiles).toEqual([]);

  // What has come of this body is a whole form, but its end never comes.
  const body = new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from("token=a")) });
  const unfinished = gateway.answer(
    new Request(`${server.url}/oauth/revoke`, { ...put, method: "POST", body }),
  );
  await gateway.close(Date.now() + 50);
  expect((await unfinished).status).toBe(400);
});

describe.skipIf(lacksChromium)("in a browser", () => {
  const newPage = useChromium();
  const script = "localStorage.setItem('ran', 'yes')";

  test.each([
    ["text/html", `<!doctype html><p>Shown</p><script>${script}</script>`],
    ["image/svg+xml", `<svg xmlns="http://www.w3.org/2000/svg"><script>${script}</script></svg>`],
  ])("%s is saved, and runs nothing even if it is shown", async (content_type, content) => {
    const file = await stored("page", content, { content_type });
    expect(file.content_type).toBe(content_type);
    const { page } = await newPage(server);
    const hasRun = async () => {
      await page.goto(`${server.url}/v1/health`);
      return page.evaluate("localStorage.getItem('ran') === 'yes'");
    };
    await Promise.all([
      page.waitForEvent("download"),
      expect(page.goto(file.url)).rejects.toThrow(/download/i),
    ]);
    expect(await hasRun()).toBe(false);

    const showWithout = async (...names) => {
      const sent = [...(await fetch(file.url)).headers];
      const headers = Object.fromEntries(sent.filter(([name]) => !names.includes(name)));
      await page.route("**/files/**", (route) => route.fulfill({ headers, body: content }), { times: 1 });
      await page.goto(file.url);
      return hasRun();
    };
    expect(await showWithout("content-disposition")).toBe(false);
    expect(await showWithout("content-disposition", "content-security-policy")).toBe(true);
  });

  test.each(["text/javascript", "text/plain"])(
    "%s cannot be loaded as a page's script",
    async (content_type) => {
      const { url } = await stored("a.js", script, { content_type });
      const { page } = await newPage(server);
      await page.goto(`${server.url}/v1/health`);
      await expect(page.addScriptTag({ url })).rejects.toThrow();
      expect(await page.evaluate("localStorage.getItem('ran')")).toBeNull();
    },
  );
});
