import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { subtitleText } from "../../../../handlers/artifacts/extract/markup.ts";
import { LONGEST_TEXT, readingOf } from "../../../../handlers/artifacts/extract/reading.ts";
import { reindex } from "../../../../handlers/artifacts/search/index.ts";
import { encodePng } from "../../../../handlers/formats/pdf/png.ts";
import { drizzleOver } from "../../../../runtime/storage/drizzle.ts";
import { zipFrom } from "../../../support/office.ts";
import { handwrittenPdf, line, repacked } from "../../../support/pdf.ts";
import { sampleFile } from "../../../support/samples.ts";
import { useServer } from "../../../support/server.ts";
import { search, stateOf, titles, uploadAndRead, write } from "./support.ts";

const server = useServer();

const utf16 = (text) => Buffer.from(text, "utf16le");

describe("text files", () => {
  test("that are too long are cut, and say so", () => {
    const { text, ...state } = readingOf("a".repeat(LONGEST_TEXT + 1));
    expect([text.length, state]).toEqual([
      LONGEST_TEXT,
      { status: "partial", reason: expect.stringContaining("8,000,000") },
    ]);
  });

  test.each([
    [
      "VTT",
      "WEBVTT\n\nNOTE draft\n\nintro\n00:01.000 --> 00:02.000 align:start\n<v Chair>Rye &amp; <i>oa</i>ts<00:01.500>\n\n00:03.000 --> 00:04.000\n12\n",
    ],
    [
      "SRT",
      "1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}Chair: Rye & <b>oats</b>\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\n12\r\n",
    ],
  ])("in %s give only what is said", (_, file) => expect(subtitleText(file)).toBe("Chair: Rye & oats\n12"));
});

test("a file is found by its name at once, and by its words once it is read, which changes no updated_at", async () => {
  const owner = await server.workspace();
  const { artifact_id } = await owner.upload("Spring_menu.txt", "Rhubarb\0tart");
  const { artifact } = await owner.ok("artifact_get", { artifact_id });
  expect([artifact.search_text.status, await titles(owner, "menu"), await titles(owner, "rhubarb")]).toEqual([
    "pending",
    ["Spring_menu.txt"],
    [],
  ]);
  await server.runJobs(owner, "artifacts.extract_text");
  expect(await search(owner, "menu rhubarb")).toMatchObject([
    { snippet: "Rhubarb\ufffdtart", updated_at: artifact.updated_at },
  ]);

  await owner.ok("artifact_metadata_update", {
    artifact_id,
    expected_updated_at: artifact.updated_at,
    title: "Desserts",
  });
  expect([await titles(owner, "desserts tart"), await stateOf(owner, artifact)]).toEqual([
    ["Desserts"],
    { status: "complete", reason: null },
  ]);
});

test("PDF, Office, OpenDocument and HTML files are found by their words", async () => {
  const owner = await server.workspace();
  const pages = Array.from({ length: 1000 }, (_, index) =>
    line(index === 999 ? "Colophon" : `Page ${index} of the catalogue`),
  );
  const files = [
    ["long.pdf", handwrittenPdf({ pages }), "catalogue colophon"],
    ["letter.docx", await sampleFile("letter.docx"), "name order"],
    ["prices.xlsx", await sampleFile("prices.xlsx"), "loaf 54"],
    ["stray.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nSaffron\0\n", "saffron"],
    ["fleet.txt", "BMW and Volvo leases", "volvo"],
    ["wide.txt", utf16("\ufeffCardamom"), "cardamom"],
    ["pitch.pptx", await sampleFile("pitch.pptx"), "march"],
    [
      "memo.odt",
      zipFrom({
        mimetype: "application/vnd.oasis.opendocument.text",
        "content.xml": "<text:p>Sour<text:span>dough</text:span></text:p>",
      }),
      "sourdough",
    ],
    [
      "page.html",
      "<style>.teal{}</style><td>Cr&egrave;<b>me</b></td><td>tarte</td><script>tracker()</script>",
      "creme tarte",
    ],
  ];
  for (const [filename, bytes, words] of files) {
    const { search_text } = await uploadAndRead(server, owner, filename, bytes);
    expect([search_text.status, await titles(owner, words)]).toEqual(["complete", [filename]]);
  }
  for (const word of ["teal", "tracker", "td"]) expect(await titles(owner, word)).toEqual([]);
});

test("a file that a document tool makes is read from its own bytes", async () => {
  const owner = await server.workspace();
  const { id } = await uploadAndRead(server, owner, "letter.docx", await sampleFile("letter.docx"));
  const { file } = await owner.ok("attachment_docx_replace", {
    attachment_id: id,
    replacements: [{ find: "order", replace: "patience" }],
  });
  await server.runJobs(owner, "artifacts.extract_text");
  expect([await search(owner, "patience"), await search(owner, "order")]).toMatchObject([
    [{ id: file.id }],
    [{ id }],
  ]);
});

test("reindexing restores a lost index, and reads a file again", async () => {
  const owner = await server.workspace();
  const [file, document] = [
    await uploadAndRead(server, owner, "note.txt", "Rhubarb"),
    await write(owner, "Recipe", "Rhubarb"),
  ];
  for (const table of ["svc_text_index", "artifacts_passages"])
    await server.sql(`delete from ${table} where workspace_id = $1`, owner.id);
  const { database, queue } = server.services;
  await database.transaction(owner.id, async (session) => {
    const transaction = { session, db: drizzleOver(session), enqueue: queue.enqueuer(session, owner.id) };
    for (const artifact of [file, document]) await reindex(transaction, artifact);
  });
  expect([await titles(owner, "rhubarb"), (await stateOf(owner, file)).status]).toEqual([
    ["Recipe"],
    "pending",
  ]);
  await server.runJobs(owner, "artifacts.extract_text");
  expect(await titles(owner, "rhubarb")).toEqual(["Recipe", "note.txt"]);
});

/** A tiny PNG whose header claims 50,000 by 50,000 pixels. */
function pixelBomb() {
  const png = Buffer.from(encodePng({ width: 1, height: 1, rgba: new Uint8Array(4) }));
  for (const offset of [16, 20]) png.writeUInt32BE(50_000, offset);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test("a file that cannot be read says why, is not retried, and stops no other", async () => {
  const owner = await server.workspace();
  const passwords = { ownerPassword: "owner", userPassword: "user" };
  const files = [
    ["locked.pdf", await repacked(handwrittenPdf({}), { passwords }), "failed", "password"],
    ["torn.pdf", "%PDF-1.7\nand nothing else", "failed", "damaged"],
    ["bomb.png", pixelBomb(), "failed", "million pixels"],
    ["archive.zip", zipFrom({ "inner.txt": "Rhubarb" }), "unsupported", "archives"],
    ["noise.bin", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), "unsupported", "kind of file"],
  ];
  for (const [filename, bytes, status, reason] of files) {
    const { search_text } = await uploadAndRead(server, owner, filename, bytes);
    expect([search_text, await titles(owner, filename)]).toEqual([
      { status, reason: expect.stringContaining(reason) },
      [filename],
    ]);
  }
  expect(await server.runJobs(owner, "artifacts.extract_text")).toBe(0);
  await uploadAndRead(server, owner, "good.txt", "Rhubarb");
  expect(await titles(owner, "rhubarb")).toEqual(["good.txt"]);
});
