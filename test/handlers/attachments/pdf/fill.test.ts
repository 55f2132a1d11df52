import { beforeAll, describe, expect, test } from "vitest";
import { fillPdf } from "../../../../handlers/attachments/pdf/fill/fill.ts";
import { inspectPdf } from "../../../../handlers/attachments/pdf/inspect.ts";
import { geometry } from "../../../../handlers/formats/index.ts";
import { handwrittenPdf, repacked, sampleForm, stream } from "../../../support/pdf.ts";
import { caseFile, colourAt, holds, inkOf, pageText, valuesOf } from "./support.ts";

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
    expect(result).toEqual({ fields_filled: 7, flattened: false, stale_fields: [] });
    expect(await valuesOf(bytes)).toMatchObject({ ...VALUES, kept: "As it was" });
    const empty = { "person.name": "", agree: false, size: "", country: "", days: [] };
    expect(await valuesOf((await fill(empty, { bytes })).bytes)).toMatchObject(empty);
  });

  test("names the fields that a script computes, unless the call filled them", async () => {
    const script = "/AA << /C << /S /JavaScript /JS (event.value = 2 * getField('net').value) >> >>";
    const bytes = bare(["/FT /Tx /T (net) /V (1)", `/FT /Tx /T (total) /V (2) ${script}`]);
    expect((await fill({ net: "5" }, { bytes, flatten: true })).result.stale_fields).toEqual(["total"]);
    expect((await fill({ net: "5", total: "10" }, { bytes })).result.stale_fields).toEqual([]);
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
        11: "<< /Subtype /Widget /FT /Tx /T (city) /V <FEFF099509B2> /AP << /N 12 0 R >> /Rect [50 200 250 220] >>",
        12: stream("/Unfilled BMC EMC", "/BBox [0 0 200 20]"),
      },
    });
    await expect(fill({ name: "Zoë" }, { bytes, flatten: true })).rejects.toThrow(/lose the value of "city"/);
    const filled = (await fill({ name: "Zoë" }, { bytes })).bytes;
    expect([await valuesOf(filled), await holds(filled, "Unfilled")]).toEqual([
      { name: "Zoë", city: "কল" },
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
    ["INVALID_FIELD", "U+0995", { kept: "কলকাতা" }],
    ["INVALID_FIELD", "U+0007", { kept: "日本\u0007" }],
    ["INVALID_FIELD", "U+202E", { kept: "a\u202eb" }],
  ])("refuses with %s: %s", async (code, message, values) => {
    await expect(fill(values)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  });

  test("refuses to flatten away a value that it cannot draw", async () => {
    const bytes = bare(["/FT /Tx /T (a)", "/FT /Tx /T (b) /V <FEFF0995>"]);
    expect(await valuesOf((await fill({ a: "x" }, { bytes })).bytes)).toEqual({ a: "x", b: "ক" });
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

describe("a form in another script", () => {
  const utf16 = (text) => `<FEFF${Buffer.from(text, "utf16le").swap16().toString("hex")}>`;
  const linesIn = async (bytes) => (await inspectPdf({ bytes })).texts;

  test("takes a Chinese option of a dropdown", async () => {
    const source = caseFile("dropdown-chinese.pdf");
    expect(await valuesOf((await fill({ car: "No 否" }, { bytes: source })).bytes)).toEqual({ car: "No 否" });
    const { bytes } = await fill({ car: "No 否" }, { bytes: source, flatten: true });
    expect(await pageText(bytes)).toBe("Form\nNo 否");
  });

  test.each(["张伟 (Wei)", "臺北市", "やまだ 太郎", "김민준", "น้ำผึ้ง", "कृष्ण", "محمد", "שלום", "Ok 👍"])(
    "draws %s inside a text field",
    async (name) => {
      const source = bare(["/FT /Tx /T (name)"]);
      const filled = (await fill({ name }, { bytes: source })).bytes;
      expect(await valuesOf(filled)).toEqual({ name });
      const flat = (await fill({ name }, { bytes: source, flatten: true })).bytes;
      const ink = await inkOf(flat);
      expect([ink.width > 12, geometry.encloses({ x: 50, y: 30, width: 200, height: 20 }, ink)]).toEqual([
        true,
        true,
      ]);
      expect(await pageText(flat)).toBe(name);
    },
  );

  test("draws a list, and the values that other fields already had", async () => {
    const source = bare([
      `/FT /Ch /T (city) /Opt [${utf16("서울")} ${utf16("부산")}]`,
      `/FT /Tx /T (country) /V ${utf16("대한민국")}`,
    ]);
    expect(await pageText((await fill({ city: "부산" }, { bytes: source, flatten: true })).bytes)).toBe(
      "부산\n대한민국",
    );
  });

  test("wraps Chinese between characters, and never before a full stop", async () => {
    const notes = "请付款。".repeat(12);
    const source = bare(["/FT /Tx /Ff 4096 /T (notes) /Rect [50 200 160 370]"]);
    const { bytes } = await fill({ notes }, { bytes: source, flatten: true });
    const lines = (await linesIn(bytes)).map(({ text }) => text);
    expect([lines.length > 2, lines.join("")]).toEqual([true, notes]);
    expect(lines.filter((text) => text.startsWith("。"))).toEqual([]);
  });

  test("fills a comb from the right with Hebrew, and leaves its digits in order", async () => {
    const source = bare(["/FT /Tx /T (code) /Ff 16777216 /MaxLen 4"]);
    const { bytes } = await fill({ code: "אב12" }, { bytes: source, flatten: true });
    const fromLeft = (await linesIn(bytes)).sort((a, b) => a.x - b.x).map(({ text }) => text);
    expect(fromLeft).toEqual(["1", "2", "ב", "א"]);
  });
});

describe("names in a form", () => {
  const radio = (state, catalog = "") =>
    handwrittenPdf({
      pages: [{ content: "", entries: "/Annots [11 0 R 12 0 R]" }],
      catalog: `/AcroForm << /Fields [10 0 R] >> ${catalog}`,
      objects: {
        10: "<< /FT /Btn /Ff 49152 /T (pick) /Kids [11 0 R 12 0 R] >>",
        11: "<< /Subtype /Widget /F 4 /Parent 10 0 R /Rect [10 380 20 390] /AP << /N << /No 13 0 R >> >> >>",
        12: `<< /Subtype /Widget /F 4 /Parent 10 0 R /Rect [50 380 60 390] /AP << /N << /${state} 13 0 R >> >> >>`,
        13: stream("0 0 10 10 re f", "/Subtype /Form /BBox [0 0 10 10]"),
      },
    });

  test("are read as UTF-8", async () => {
    const source = caseFile("radio-utf8-name.pdf");
    expect((await inspectPdf({ bytes: source })).fields).toMatchObject([{ options: ["jetzt", "später"] }]);
    for (const wann of ["später", "später".normalize("NFD")])
      expect(await valuesOf((await fill({ wann }, { bytes: source })).bytes)).toEqual({ wann: "später" });
  });

  test.each([
    ["UTF-8", "Gro#C3#9F", "Groß", ""],
    ["Latin-1", "sp#E4ter", "später", ""],
    ["UTF-16", "#FE#FF#54#26", "否", ""],
    ["Shift JIS", "#82#CD#82#A2", "はい", "/Lang (ja-JP)"],
    ["GBK", "#CA#C7", "是", "/Lang (zh-CN)"],
    ["Big5", "#AC#4F", "是", "/Lang (zh-TW)"],
    ["EUC-KR", "#BF#B9", "예", "/Lang (ko)"],
    ["UTF-8 in a Japanese file", "#E3#81#AF#E3#81#84", "はい", "/Lang (ja)"],
    ["ASCII with a number sign", "Room#20#2312", "Room #12", ""],
  ])("of a button in %s are listed and filled, and keep their bytes", async (_, state, label, catalog) => {
    const source = radio(state, catalog);
    expect((await inspectPdf({ bytes: source })).fields[0].options).toEqual(["No", label]);
    const { bytes } = await fill({ pick: label }, { bytes: source });
    expect(await valuesOf(bytes)).toEqual({ pick: label });
    const unescaped = (name) => name.replace(/#(\w\w)/g, (_, hex) => String.fromCharCode(`0x${hex}`));
    expect(unescaped(/\/V ?\/([^\s/>]+)/.exec(Buffer.from(bytes).toString("latin1"))[1])).toBe(
      unescaped(state),
    );
    const flat = (await fill({ pick: label }, { bytes: source, flatten: true })).bytes;
    expect(await inkOf(flat)).toMatchObject({ x: 50, y: 10 });
  });

  test("of fields and options are read as UTF-8 without its mark, and an option is stored as the form has it", async () => {
    const utf8 = (text) => `<${Buffer.from(text).toString("hex")}>`;
    const source = bare([`/FT /Ch /Ff 131072 /T ${utf8("Straße")} /Opt [(Ring) ${utf8("Vía")}]`]);
    expect((await inspectPdf({ bytes: source, find: "STRAßE" })).fields).toMatchObject([
      { name: "Straße", options: ["Ring", "Vía"] },
    ]);
    const { bytes } = await fill({ Straße: "Vía" }, { bytes: source });
    expect(await valuesOf(bytes)).toEqual({ Straße: "Vía" });
    expect(Buffer.from(bytes).toString("latin1")).toMatch(new RegExp(`/V ?${utf8("Vía")}`, "i"));
  });

  test("of two options that export the same value are told apart", async () => {
    const source = bare(["/FT /Ch /Ff 131072 /T (land) /Opt [[(GB) (England)] [(GB) (Wales)]]"]);
    expect(await valuesOf((await fill({ land: "Wales" }, { bytes: source })).bytes)).toEqual({
      land: "Wales",
    });
    expect(await pageText((await fill({ land: "Wales" }, { bytes: source, flatten: true })).bytes)).toBe(
      "Wales",
    );
  });
});
