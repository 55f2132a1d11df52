import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { screen as screenInWorker } from "../../../../handlers/artifacts/scan/screen/in-worker.ts";
import { screenFile } from "../../../../handlers/artifacts/scan/screen/tasks.ts";
import { withContent, zipEntries, zipOf } from "../../../../handlers/formats/index.ts";
import { scratchFolder } from "../../../support/folders.ts";
import { damagedCopies, handwrittenPdf, repacked } from "../../../support/pdf.ts";
import { realDocuments } from "../../../support/real-documents.ts";
import { CLOSED_ARCHIVES } from "./closed-archives.ts";
import {
  compound,
  embedded,
  hex,
  oldSheets,
  openDocument,
  png,
  tar,
  windowsProgram,
  withField,
  workbook,
  XLSX,
  zip,
} from "./files.ts";

const MIB = 2 ** 20;
const path = join(scratchFolder(), "upload");

function screen(content, filename = "file", declaredType = "application/octet-stream") {
  writeFileSync(path, content);
  return screenFile({ path, filename, declaredType });
}

const launchPdf = handwrittenPdf({ catalog: "/OpenAction << /S /Launch /F (notes.txt) >>" });
const vba = compound({ "VBA/_VBA_PROJECT": "x", "VBA/dir": "x" });
const VBA_TYPE = 'ContentType="application/vnd.ms-office.vbaProject"';

const HELD = {
  "a Windows program": [windowsProgram, /an executable/],
  "a DOS program": [hex("4d5a", 100), /an executable/],
  "a Windows program with a false DOS header": [
    Buffer.from(windowsProgram).fill("x", 2, 60),
    /an executable/,
  ],
  "an ELF program": [hex("7f454c46 020101", 64), /an executable/],
  "a Mach-O program": [hex("cffaedfe 0c000001", 64), /an executable/],
  "a universal Mach-O program": [hex("cafebabe 00000002", 64), /an executable/],
  "a Windows installer": [compound({ a: "x" }, "84100c0000000000c000000000000046"), /an installer/],
  "VBA by its part's name": [workbook({ "xl/vbaProject.bin": "x" }), /has macros/],
  "VBA by its content": [workbook({ "xl/media/a.png": vba }), /has macros/],
  "VBA by its part's type": [
    workbook({ "xl/a": "x" }, `<Override PartName="/xl/a" ${VBA_TYPE}/>`),
    /has macros/,
  ],
  "VBA by its extension's type": [
    workbook({ "a.dat": "x" }, `<Default Extension="dat" ${VBA_TYPE}/>`),
    /has macros/,
  ],
  "a macro sheet by its folder": [workbook({ "xl/macrosheets/sheet1.bin": "x" }), /has macros/],
  "a macro sheet by its content": [
    workbook({ "xl/a.xml": '<?xml version="1.0"?>\n<xm:macrosheet/>' }),
    /has macros/,
  ],
  "an old document with VBA": [compound({ WordDocument: "x", "Macros/VBA/_VBA_PROJECT": "x" }), /has macros/],
  "an old workbook with a macro sheet": [compound({ Workbook: oldSheets("01") }), /has macros/],
  "an old presentation with VBA": [
    compound({ "PowerPoint Document": hex("020000040c000000 05000000 01000000 02000000") }),
    /has macros/,
  ],
  "a Word 2003 XML file with VBA": [
    '<?xml version="1.0"?><w:wordDocument w:macrosPresent="yes">',
    /has macros/,
  ],
  "a Word 2003 XML file with VBA, in UTF-16": [
    Buffer.from('\ufeff<?xml version="1.0"?><w:wordDocument w:macrosPresent="yes">', "utf16le"),
    /has macros/,
  ],
  "OpenDocument Basic": [openDocument({ "Basic/Standard/Module1.xml": "<module/>" }), /has macros/],
  "a program dropped into a document": [
    workbook({ "xl/embeddings/o.bin": compound({ "\x01Ole10Native": embedded("a.dat", windowsProgram) }) }),
    /"a.dat", which is an executable/,
  ],
  "a PDF with a launch action": [launchPdf, /launch action/],
  "the same with a tar's mark in a comment": [
    Buffer.concat([Buffer.from(`${"%PDF-1.7\n%".padEnd(257)}ustar  \0\n`), launchPdf]),
    /launch action/,
  ],
  "the same after a line of junk": [Buffer.concat([Buffer.from("junk\n"), launchPdf]), /launch action/],
};

describe("is held, whatever its name and type", () => {
  test.each(Object.entries(HELD))("%s", async (_, [content, reason]) => {
    const packings = [
      content,
      zip({ a: "text", "in/b": content }),
      gzipSync(tar({ a: "text", b: zip({ c: content }) })),
    ];
    for (const packed of packings)
      expect(await screen(packed, "notes.txt", "text/plain")).toEqual({
        isClean: false,
        reason: expect.stringMatching(reason),
      });
  });

  const packed = zip({ "docs/tool": windowsProgram, z: "text" });
  test.each(
    Object.entries({
      "that is cut short": packed.subarray(0, packed.indexOf("PK\x01\x02")),
      "that leaves it out of its directory": Buffer.concat([packed, zip({ other: "text" })]),
      "with a wrong checksum": withField(packed, 14, 1),
      "that states a size of 0": withField(packed, 22, 0),
      "that starts with other bytes": Buffer.concat([png, packed]),
      "beside an encrypted entry": withField(zip({ secret: "x", "docs/tool": windowsProgram }), 6, 1),
    }),
  )("a program in a zip %s", async (_, content) => {
    expect((await screen(content, "a.zip")).reason).toBe('It holds "docs/tool", which is an executable.');
  });
});

test.each(["run.bat", "Run.VBS", "invoice.pdf.ps1", "setup.msi. "])(
  "%s is held by its name",
  async (name) => {
    expect((await screen("text", name)).reason).toMatch(/^It is a \.\w+ file/);
    expect((await screen(withField(zip({ [name]: "text" }), 6, 1))).reason).toMatch(/which is a \.\w+ file/);
  },
);

describe("an archive that the screen cannot open", () => {
  test.each([
    ...CLOSED_ARCHIVES,
    ["a zip with a password", withField(zip({ a: "text" }), 6, 1)],
    ["packed by a method other than Deflate", withField(zip({ a: "text" }), 8, 12)],
  ])("is held at any depth, with what to do: %s", async (kind, content) => {
    for (const packed of [content, zip({ content }), gzipSync(content), tar({ a: "text", content })]) {
      const { reason } = await screen(packed, "notes.txt", "text/plain");
      expect(reason).toContain(`${kind}, and so cannot be screened. Unpack it, and upload its files`);
    }
  });

  test.each(["a.rar", "a.tar.br"])("is held as %s, though it does not start with a mark", async (name) => {
    expect((await screen(hex("01020304", 50), name)).reason).toMatch(/^It is an archive by its name/);
  });
});

test("a tar from before there was a mark is opened", async () => {
  const archive = tar({ tool: windowsProgram }).fill(0, 257, 265).fill(" ", 148, 156);
  const sum = archive.subarray(0, 512).reduce((total, byte) => total + byte);
  archive.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
  expect((await screen(archive)).reason).toBe('It holds "tool", which is an executable.');
});

test("a file that outruns the worker's limits is held, saying so", async () => {
  writeFileSync(path, gzipSync(Buffer.alloc(30 * MIB)));
  const { reason } = await screenInWorker({ path, filename: "a", declaredType: "a/b" }, { seconds: 0.001 });
  expect(reason).toMatch(/^It is too hard to screen. This needs more than 0.001 seconds/);
});

describe("a zip bomb", () => {
  const [entry] = zipEntries(zip({ a: "x" }));
  const zeros = Buffer.alloc(40 * MIB);
  const small = zipOf([withContent(entry, zeros.subarray(0, 5 * MIB))]);

  function overlapping() {
    const archive = zip({ a: "text", b: "text" });
    archive.writeUInt32LE(0, archive.lastIndexOf("PK\x01\x02") + 42);
    return archive;
  }

  test.each(
    Object.entries({
      "that lies about its size": () => zipOf([{ ...entry, compressed: deflateRawSync(zeros) }]),
      "of one letter": () => zipOf([withContent(entry, Buffer.alloc(40 * MIB, "a"))]),
      "of many small zips": () => zip(Object.fromEntries([..."abcdefgh"].map((name) => [name, small]))),
      "in gzip": () => gzipSync(zeros),
      "whose entries overlap": overlapping,
      "nested very deep": () => [..."0123456789"].reduce((inner, name) => zip({ [name]: inner }), "text"),
    }),
  )("%s is held", async (_, make) => {
    expect((await screen(make())).reason).toMatch(/looks like a zip bomb/);
  });

  test("is not a big sheet of identical rows", async () => {
    const row = "<row><c><v>0</v></c><c><v>0</v></c><c><v>0</v></c></row>";
    const entries = zipEntries(workbook({ "xl/worksheets/sheet1.xml": "x", "xl/media/a.png": png }));
    const file = zipOf(entries.with(3, withContent(entries[3], Buffer.alloc(48 * MIB, row))));
    expect(file.length).toBeLessThan((48 * MIB) / 300);
    expect(await screen(file)).toEqual({ isClean: true, contentType: XLSX, largestBytes: 48 * MIB });
  });
});

describe("passes, with its true type", () => {
  const pdf = handwrittenPdf({ catalog: "/OpenAction << /S /JavaScript /JS (1) >>" });
  const XLSM = "application/vnd.ms-excel.sheet.macroEnabled";
  const OCTETS = "application/octet-stream";
  test.each([
    ["a.txt", "text/plain", pdf, "application/pdf"],
    ["junk first.pdf", OCTETS, Buffer.concat([Buffer.from("junk\n"), pdf]), "application/pdf"],
    ["about.txt", OCTETS, "A PDF starts with %PDF-1.7", "text/plain"],
    ["a.pdf", "application/pdf", png, "image/png"],
    ["words.pdf", "application/pdf", "Only words", "text/plain"],
    ["words.png", "image/png", "Only words", "text/plain"],
    ["noise.png", "image/png", hex("01020304", 50), OCTETS],
    ["noise.csv", "text/csv", hex("01020304", 50), OCTETS],
    ["a.ledger", "application/x-ledger", hex("01020304", 50), "application/x-ledger"],
    ["empty.pdf", "application/pdf", "", "text/plain"],
    ["mz.txt", OCTETS, `MZ is Mozambique.\n${"More words. ".repeat(50)}`, "text/plain"],
    ["cars.csv", "application/vnd.ms-excel", "BMW,3\r\n", "text/csv"],
    ["latin.CSV", OCTETS, Buffer.from("Café;3\n", "latin1"), "text/csv"],
    ["wide.csv", OCTETS, Buffer.from("\ufeffa,b\n", "utf16le"), "text/csv"],
    ["stray.csv", OCTETS, `name,note\n${"Alder,paid\n".repeat(4)}Birch,a\0b\n`, "text/csv"],
    ["export", "text/csv", "a,b\n", "text/csv"],
    ["a.md", "text/plain", "# Title", "text/markdown"],
    ["talk", OCTETS, "\ufeffWEBVTT\n\n", "text/vtt"],
    ["wide talk", OCTETS, Buffer.from("\ufeffWEBVTT\n\n", "utf16le"), "text/vtt"],
    ["a.srt", OCTETS, "1\n00:00:01,000 --> 00:00:02,000\nHello", "application/x-subrip"],
    ["logo", OCTETS, '<?xml version="1.0"?>\n<!-- a -->\n<svg></svg>', "image/svg+xml"],
    ["words.svg", "image/svg+xml", "Only words", "text/plain"],
    ["build.sh", OCTETS, "#!/bin/sh\necho hello\n", "text/plain"],
    ["example.com", OCTETS, "A zone file", "text/plain"],
    ["a.docx", OCTETS, workbook({}, `<Default Extension="bin" ${VBA_TYPE}/>`), XLSX],
    ["no macros.xlsm", OCTETS, workbook({}, "", `${XLSM}.main+xml`), `${XLSM}.12`],
    [
      "a.odt",
      OCTETS,
      openDocument({ "Basic/Standard/script-lb.xml": "<a/>" }),
      "application/vnd.oasis.opendocument.text",
    ],
    [
      "a.doc",
      OCTETS,
      compound({ WordDocument: "On _VBA_PROJECT", "Pool/Workbook": "x" }),
      "application/msword",
    ],
    ["a.xls", OCTETS, compound({ Workbook: oldSheets("00") }), "application/vnd.ms-excel"],
    [
      "locked.xls",
      OCTETS,
      compound({ Workbook: oldSheets("01", "2f000200 0100") }),
      "application/vnd.ms-excel",
    ],
    [
      "locked.xlsx",
      OCTETS,
      compound({ EncryptionInfo: "x", EncryptedPackage: hex("4d5a0300", 99).fill(7, 8) }),
      XLSX,
    ],
    ["a.zip", OCTETS, zip({ "Basic/a/b.xml": "<a/>", "Scripts/a.py": "1", "a.pdf": pdf }), "application/zip"],
    ["stored.zip", OCTETS, zip({ inner: zip({ a: "text" }) }, 0), "application/zip"],
    ["zip named.rar", OCTETS, zip({ a: "text" }), "application/zip"],
    ["example.com.br", OCTETS, "A zone file", "text/plain"],
    ["phones.csv", OCTETS, "0707071234,Alder\n".repeat(20), "text/csv"],
    ["counts.bin", OCTETS, hex("5d000000", 64), OCTETS],
    ["empty.zip", OCTETS, zip({}), "application/zip"],
    ["a.tar.gz", OCTETS, gzipSync(tar({ a: "text", b: png })), "application/gzip"],
  ])("%s, declared as %s", async (filename, declared, content, contentType) => {
    expect(await screen(content, filename, declared)).toMatchObject({ isClean: true, contentType });
  });

  test("a PDF that needs a password", async () => {
    const locked = await repacked(pdf, { passwords: { ownerPassword: "owner", userPassword: "user" } });
    expect(await screen(locked)).toMatchObject({ isClean: true, contentType: "application/pdf" });
  });

  test.each(realDocuments)("$file", async ({ path }) => {
    const { contentType } = await screen(readFileSync(path), basename(path), "image/png");
    const word = { pdf: "/pdf", docx: "wordprocessingml", xlsx: "spreadsheetml", pptx: "presentationml" };
    expect(contentType).toContain(word[path.split(".").at(-1)]);
  });
});

test("a damaged file gets a verdict, and a damaged PDF passes", async () => {
  for (const copy of damagedCopies(handwrittenPdf({}), 20)) expect((await screen(copy)).isClean).toBe(true);
  for (const file of [workbook(), gzipSync(tar({ a: "text" })), openDocument({})])
    for (const copy of damagedCopies(file, 80)) expect(await screen(copy)).toHaveProperty("isClean");
});
