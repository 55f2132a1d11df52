import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { useServer } from "../../../support/server.ts";
import { search, titles, write } from "./support.ts";

const server = useServer();
let owner;

const TEXTS = {
  french: "Le café de Zoë, à Orléans, et son œuvre",
  decomposed: "Cre\u0300me bru\u0302le\u0301e",
  german: "Die STRAẞE nach Łódź und İstanbul",
  greek: "Ο ΛΟΓΑΡΙΑΣΜΌΣ του Жукова",
  arabic: "مُحَمَّد",
  hindi: "किताब",
  typeset: "The ﬁnal oﬀer for Ｗｉｄｅ ware\u00adhouses",
  chinese: "我们明天在北京签署合\n同。",
  japanese: "東京タワーでﾃﾞｰﾀの見積書を送ります",
  thai: "ใบเสนอราคาสำหรับลูกค้า",
  korean: "계약서를 보냈습니다",
  codes: "Mail billing@example.com on INV-1042, PO7731 and QuarterlyReport_v2.xlsx",
  longer: "INV-10420",
  percent: "Save 50% in R&D with snake_case 🚀",
  bare: "Save 50 in R D with snake case",
  quotes: String.raw`O'Brien said "stop!" at C:\temp:*`,
  endless: `${"x".repeat(3000)} afterword`,
};

beforeAll(async () => {
  owner = await server.workspace();
  for (const [title, text] of Object.entries(TEXTS)) await write(owner, title, text);
});

test.each([
  ["CAFE zoe orleans oeuvre", "french", "café de Zoë, à Orléans"],
  ["crème brûlée", "decomposed", TEXTS.decomposed],
  ["strasse lodz istanbul", "german", "STRAẞE nach Łódź"],
  ["λογαριασμος ЖУКОВА", "greek", "ΛΟΓΑΡΙΑΣΜΌΣ"],
  ["محمد", "arabic", "مُحَمَّد"],
  ["किताब", "hindi", "किताब"],
  ["final offer wide warehouse", "typeset", "ﬁnal"],
  ["北京", "chinese", "北京"],
  ["签", "chinese", "签"],
  ["签署合同", "chinese", "签署合"],
  ["データ 見積書", "japanese", "ﾃﾞｰﾀの見積書"],
  ["タワー", "japanese", "タワー"],
  ["ราคา", "thai", "ราคา"],
  ["계약서", "korean", "계약서를"],
  ["billing@example.com", "codes", "billing@example.com"],
  ["inv-1042", "codes", "INV-1042"],
  ["7731", "codes", "PO7731"],
  ["report xlsx", "codes", "QuarterlyReport_v2.xlsx"],
  ["50%", "percent", "50%"],
  ["r&d", "percent", "R&D"],
  ["snake_case", "percent", "snake_case"],
  ["%", "percent", "%"],
  ["🚀", "percent", "🚀"],
  ["o'brien & !stop", "quotes", `O'Brien said "stop!"`],
  ["\\", "quotes", "C:\\temp"],
  ["'", "quotes", "O'Brien"],
  [":*", "quotes", ":*"],
  ["afterword", "endless", "afterword"],
  ["x".repeat(512), "endless", "xxx"],
])("%s finds only the %s text, and shows it as it was written", async (query, title, shown) => {
  expect(await search(owner, query)).toMatchObject([{ title, snippet: expect.stringContaining(shown) }]);
});

test.each([
  "",
  "  ",
  "caf",
  "caf%",
  "c_fe",
  "caf:*",
  "cafe | nothing",
  "104",
  "京北",
  "कताब",
  "テータ",
  "\u200b",
])("%j finds nothing", async (query) => expect(await titles(owner, query)).toEqual([]));

test("any text is a query, and finds itself", async () => {
  const workspace = await server.workspace();
  const unit = fc.oneof(
    fc.constantFrom(..."%_'\"&|!:*\\()<->,{} aZ9東ก"),
    fc.string({ unit: "grapheme", maxLength: 1 }),
  );
  const texts = fc.string({ unit, maxLength: 12 }).map((text) => `${text}!`);
  for (const text of fc.sample(texts, { seed: 5, numRuns: 40 })) {
    const { id } = await write(workspace, "Untitled", text);
    expect(
      (await search(workspace, text, { limit: 50 })).map((found) => found.id),
      text,
    ).toContain(id);
  }
});
