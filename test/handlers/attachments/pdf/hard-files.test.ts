import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fillPdf } from "../../../../handlers/attachments/pdf/fill/fill.ts";
import { inspectPdf } from "../../../../handlers/attachments/pdf/inspect.ts";
import { overlayPdf } from "../../../../handlers/attachments/pdf/overlay.ts";
import { redactPdf } from "../../../../handlers/attachments/pdf/redact/redact.ts";
import { damagedCopies, handwrittenPdf, line, stream } from "../../../support/pdf.ts";
import { pageText } from "./support.ts";

const BOX = { page: 1, x: 40, y: 80, width: 100, height: 30 };
const ENGINES = {
  inspect: (bytes) => inspectPdf({ bytes }),
  fill: (bytes) => fillPdf({ bytes, fields: [{ name: "city", value: "Porto" }], flatten: true }),
  overlay: (bytes) => overlayPdf({ bytes, operations: [{ ...BOX, text: "Paid", mode: "replace" }] }),
  redact: (bytes) => redactPdf({ bytes, redactions: [BOX] }),
};

const sample = handwrittenPdf({
  pages: [{ content: `/Head Do ${line("Public", 50, 200)}`, entries: "/Annots [10 0 R]" }],
  catalog: "/AcroForm << /Fields [10 0 R] >>",
  resources: "/XObject << /Head 11 0 R >>",
  objects: {
    10: "<< /Subtype /Widget /FT /Tx /T (city) /V (Lisbon) /Rect [50 50 150 70] >>",
    11: stream(line("SECRET"), "/Subtype /Form /BBox [0 0 400 400]"),
  },
});

describe.each(Object.entries(ENGINES))("%s", (name, run) => {
  test("does its work on a damaged file or refuses it, and is fit for the next", async () => {
    const outcomes = new Set();
    for (const bytes of damagedCopies(sample, Number(process.env.TEST_RUNS ?? 10))) {
      const output = await run(bytes).catch((error) => ({ code: error.code ?? error }));
      outcomes.add(output.code ?? "done");
    }
    for (const aboutTheInput of ["TEXT_NOT_FOUND", "INVALID_FIELD"]) outcomes.delete(aboutTheInput);
    expect(outcomes).toEqual(new Set(["done", "UNSUPPORTED_DOCUMENT"]));
    const { bytes = sample } = await run(sample);
    expect((await pageText(bytes)).includes("SECRET")).toBe(name !== "redact");
  });

  test("refuses too many pages", async () => {
    const bytes = handwrittenPdf({ pages: Array(2001).fill("") });
    await expect(run(bytes)).rejects.toMatchObject({ code: "PAYLOAD_TOO_LARGE" });
  });
});

test("redaction gets through a form that draws itself, and fields that are their own parents", async () => {
  const bytes = handwrittenPdf({
    pages: [{ content: `/Loop Do ${line("SECRET")}`, entries: "/Annots [11 0 R]" }],
    catalog: "/AcroForm << /Fields [11 0 R] >>",
    resources: "/XObject << /Loop 10 0 R >>",
    objects: {
      10: stream("/Loop Do", "/Subtype /Form /BBox [0 0 400 400]"),
      11: "<< /Subtype /Widget /T (a) /Parent 11 0 R /Kids [11 0 R] /Rect [50 290 60 300] >>",
    },
  });
  expect(await pageText((await ENGINES.redact(bytes)).bytes)).toBe("");
});

test("redaction stops at a stream that unpacks without end", async () => {
  const bomb = deflateSync(Buffer.alloc(129 * 2 ** 20), { level: 1 }).toString("latin1");
  const bytes = handwrittenPdf({
    pages: [line("SECRET")],
    catalog: "/AF [<< /EF << /F 10 0 R >> >>]",
    objects: { 10: stream(bomb, "/Filter /FlateDecode") },
  });
  await expect(ENGINES.redact(bytes)).rejects.toMatchObject({ code: "PAYLOAD_TOO_LARGE" });
});
