import { readFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "../../../handlers/artifacts/export/tasks.ts";
import { scratchFolder } from "../../support/folders.ts";

/** Runs the worker's task in this process. */
export async function rendered(format, payload, name = "sample") {
  const path = join(scratchFolder(), `${name}.${format}`);
  const missing = await render({ payload, format, created_at: "2026-03-01T09:00:00.000Z", target: path });
  return { path, missing, bytes: readFileSync(path) };
}

export const SCRIPTS = {
  latin: "Zażółć gęślą jaźń, tiếng Việt",
  cyrillic: "Счёт на оплату",
  greek: "Τιμολόγιο πώλησης",
  chinese: "这是简体发票，這是繁體發票",
  japanese: "請求書をお送りします。",
  korean: "청구서를 보내드립니다",
  arabic: "السلام عليكم ورحمة الله",
  hebrew: "חשבונית מס לתשלום",
  thai: "ใบแจ้งหนี้ค่าน้ำ",
  devanagari: "हिन्दी में कार्य विवरण",
  emoji: "🎉 👍🏽 👩‍💻",
};

export const paragraph = (text, marks) => ({ id: "p", type: "paragraph", inlines: [{ text, marks }] });
export const item = (text, ...children) => ({ inlines: [{ text }], children });
export const numbered = (count, word) => Array.from({ length: count }, (_, n) => `${word}${n}x`);

const marked = ["bold", "italic", "underline", "strike", "code"].flatMap((mark) => [
  { text: `${mark} 文字`, marks: { [mark]: true } },
  { text: ", " },
]);
const nested = [
  item("First", item("Inner", item("Innermost")), item(numbered(30, "wrap").join(" "))),
  item("Second"),
];

export const DOCUMENT = {
  title: "Условия работы",
  blocks: [
    { type: "heading", level: 2, inlines: [{ text: "Scripts 文字" }] },
    ...Object.values(SCRIPTS).map((text) => paragraph(text)),
    paragraph("المبلغ (Total) هو 1,250.50 ريال."),
    paragraph("The word שלום עולם sits here; اردو ہے ٹھیک too."),
    {
      type: "paragraph",
      inlines: [...marked, { text: "a link", marks: { link: "https://example.com/?a=1&b=2" } }],
    },
    { type: "quote", inlines: [{ text: numbered(25, "quoted").join(" ") }] },
    { type: "list", ordered: true, items: nested },
    { type: "list", items: nested },
    { type: "list", ordered: true, items: [item("ראשון", item("פנימי")), item("שני")] },
    { type: "code", language: "js", text: 'if (a < b) {\n\treturn "値";\n}' },
    { type: "divider" },
    paragraph("Long".repeat(60)),
    { type: "page_break" },
    {
      type: "table",
      columns: ["Item", "Remark", "Amount"],
      rows: [
        ...numbered(70, "row").map((name, n) => [
          name,
          n % 9 ? "Paid" : numbered(20, "note").join(" "),
          n * 12.5,
        ]),
        ["Tall", numbered(700, "tall").join(" ")],
      ],
    },
    { type: "table", columns: numbered(20, "Column"), rows: [numbered(20, "cell")] },
  ].map((block, n) => ({ ...block, id: `b${n}` })),
};

export const DECK = {
  title: "Plan",
  slides: [
    { id: "cover", title: "План на год", subtitle: "年度計画", notes: "Speak slowly" },
    {
      id: "short",
      title: "Goals",
      subtitle: "In order",
      bullets: ["Grow", "Hire\nand train", SCRIPTS.hebrew],
    },
    { id: "scripts", title: "Scripts", bullets: Object.values(SCRIPTS) },
    { id: "many", title: "Too many", bullets: numbered(20, "point") },
    {
      id: "long",
      title: numbered(40, "title").join(" "),
      bullets: [numbered(250, "word").join(" "), "W".repeat(150)],
    },
  ],
};

export const FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", " =1+1"];

export const WORKBOOK = {
  title: "Rates",
  sheets: [
    {
      id: "rates",
      name: "Ставки & <co>",
      rows: [FORMULAS, [-5, 1.5, true, null, "007", 'a,"b"\nc'], [], Object.values(SCRIPTS)],
    },
    { id: "other", name: "Other", rows: [["second sheet"]] },
  ],
};
