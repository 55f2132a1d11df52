import { beforeAll, describe, expect, test } from "vitest";
import { fillPdf } from "../../../../handlers/attachments/pdf/fill/fill.ts";
import { inspectPdf } from "../../../../handlers/attachments/pdf/inspect.ts";
import { handwrittenPdf, repacked, sampleForm, stream } from "../../../support/pdf.ts";
import { colourAt, holds, pageText, valuesOf } from "./support.ts";

let form;
beforeAll(async () => {
  form = await sampleForm();
});

const fill = (values, { bytes = form, flatten = false } = {}) =>
  fillPdf({ bytes, flatten, fields: Object.entries(values).map(([name, value]) => ({ name, value })) });

const VALUES = {
  "person.name": "Жуков, Ελένη (Zoë)",
  code: "A1234",
  agree: true,
  size: "Large",
  country: "Greece",
  days: ["Mon", "Fri"],
  notes: "A first line that is too long to stay in one piece\nSecond",
};

/** A form as some programs write it: values, but no appearances. */
const bare = (fields, entries = "") =>
  handwrittenPdf({
    pages: [{ content: "", entries: `/Annots [${fields.map((_, index) => `${10 + index} 0 R`).join(" ")}]` }],
    catalog: `/AcroForm << /NeedAppearances true /Fields [10 0 R] ${entries} >>`,
    objects: Object.fromEntries(
      fields.map((field, index) => [
        10 + index,
        `<< /Subtype /Widget /F 4 /Rect [50 ${350 - 30 * index} 250 ${370 - 30 * index}] ${field} >>`,
      ]),
    ),
  });

describe("filling a form", () => {
  test("sets each kind of field, leaves the others, and clears them again", async () => {
    const { bytes, result } = await fill(VALUES);
    expect(result).toEqual({ fields_filled: 7, flattened: false });
    expect(await valuesOf(bytes)).toMatchObject({ ...VALUES, kept: "As it was" });
    const empty = { "person.name": "", agree: false, size: "", country: "", days: [] };
    expect(await valuesOf((await fill(empty, { bytes })).bytes)).toMatchObject(empty);
  });

  test("flattens the values into the page, each inside its field", async () => {
    const { bytes } = await fill(VALUES, { flatten: true });
    expect([await holds(bytes, "/Widget"), await holds(bytes, "/AcroForm")]).toEqual([false, false]);
    const text = await pageText(bytes);
    for (const shown of [VALUES["person.name"], "As it was", "Greece", "Mon", "Fri", "piece\nSecond"])
      expect(text).toContain(shown);
    const { fields } = await inspectPdf({ bytes: form });
    const isInside = (line, box) =>
      line.x >= box.x &&
      line.x + line.width <= box.x + box.width &&
      Math.abs(line.y + line.height / 2 - box.y - box.height / 2) < box.height / 2;
    expect(
      (await inspectPdf({ bytes })).texts.filter((line) => !fields.some((box) => isInside(line, box))),
    ).toEqual([]);
  });

  test("draws the fields that relied on NeedAppearances, and takes an option's label or its value", async () => {
    const source = bare([
      "/FT /Ch /Ff 131072 /T (country) /Opt [[(PT) (Portugal)] [(GR) (Greece)]]",
      "/FT /Tx /T (city) /V (Lisbon) /MK << /BG [0 1 0] >>",
      "/FT /Btn /T (agree)",
    ]);
    for (const country of ["GR", "Greece"]) {
      const { bytes } = await fill({ country, agree: true }, { bytes: source });
      expect(await holds(bytes, "NeedAppearances")).toBe(false);
      expect(await valuesOf(bytes)).toEqual({ country: "Greece", city: "Lisbon", agree: true });
    }
    const { bytes } = await fill({ country: "GR" }, { bytes: source, flatten: true });
    expect(await pageText(bytes)).toMatch(/^Greece\sLisbon$/);
    expect(await colourAt(bytes, 240, 70)).toEqual([0, 255, 0]);
  });

  test("does not lose a value that it cannot draw behind an empty appearance", async () => {
    const bytes = handwrittenPdf({
      pages: [{ content: "", entries: "/Annots [10 0 R 11 0 R]" }],
      catalog: "/AcroForm << /NeedAppearances true /Fields [10 0 R 11 0 R] >>",
      objects: {
        10: "<< /Subtype /Widget /FT /Tx /T (name) /Rect [50 300 250 320] >>",
        11: "<< /Subtype /Widget /FT /Tx /T (city) /V <FEFF67714EAC> /AP << /N 12 0 R >> /Rect [50 200 250 220] >>",
        12: stream("/Unfilled BMC EMC", "/BBox [0 0 200 20]"),
      },
    });
    await expect(fill({ name: "Zoë" }, { bytes, flatten: true })).rejects.toThrow(/lose the value of "city"/);
    const filled = (await fill({ name: "Zoë" }, { bytes })).bytes;
    expect([await valuesOf(filled), await holds(filled, "Unfilled")]).toEqual([
      { name: "Zoë", city: "東京" },
      false,
    ]);
  });

  test.each([
    ["TEXT_NOT_FOUND", 'Did you mean "country"', { contry: "Greece" }],
    ["UNSUPPORTED_DOCUMENT", "is a button", { send: true }],
    ["UNSUPPORTED_DOCUMENT", "read-only", { locked: "a" }],
    ["UNSUPPORTED_DOCUMENT", "password", { pin: "a" }],
    ["INVALID_FIELD", 'Use "Portugal" or "Greece"', { country: "Spain" }],
    ["INVALID_FIELD", 'Use "Small" or "Large"', { size: true }],
    ["INVALID_FIELD", "takes one", { country: ["Greece", "Portugal"] }],
    ["INVALID_FIELD", "true or false", { agree: "perhaps" }],
    ["INVALID_FIELD", "must be a string", { kept: true }],
    ["INVALID_FIELD", "5 characters", { code: "123456" }],
    ["INVALID_FIELD", "line break", { kept: "a\nb" }],
    ["INVALID_FIELD", "does not fit", { kept: "long ".repeat(60) }],
    ["INVALID_FIELD", "U+65E5", { kept: "日本" }],
    ["INVALID_FIELD", "U+05E9", { kept: "שלום 123" }],
    ["INVALID_FIELD", "U+202E", { kept: "a\u202eb" }],
  ])("refuses with %s: %s", async (code, message, values) => {
    await expect(fill(values)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  });

  test("refuses to flatten away a value that it cannot draw", async () => {
    const bytes = bare(["/FT /Tx /T (a)", "/FT /Tx /T (b) /V <FEFF65E5>"]);
    expect(await valuesOf((await fill({ a: "x" }, { bytes })).bytes)).toEqual({ a: "x", b: "日" });
    await expect(fill({ a: "x" }, { bytes, flatten: true })).rejects.toThrow('lose the value of "b"');
  });

  test("says that a file is encrypted, XFA or signed before it looks at fields", async () => {
    const files = {
      encrypted: await repacked(form, { passwords: { ownerPassword: "owner", userPassword: "" } }),
      XFA: bare(["/FT /Tx /T (a)"], "/XFA []"),
      signed: bare(["/FT /Sig /T (a) /V << /Contents <00> >>"]),
    };
    for (const [why, bytes] of Object.entries(files))
      await expect(fill({ missing: "x" }, { bytes })).rejects.toMatchObject({
        code: "UNSUPPORTED_DOCUMENT",
        message: expect.stringContaining(why),
      });
    const unsigned = bare(["/FT /Tx /T (a)", "/FT /Sig /T (b)"]);
    expect((await fill({ a: "x" }, { bytes: unsigned })).result.fields_filled).toBe(1);
  });
});
