import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inspection } from "../../../../handlers/attachments/office/inspect.ts";
import { replaceText } from "../../../../handlers/attachments/office/replace.ts";
import { partsOf } from "../../../support/office.ts";
import { realDocuments } from "../../../support/real-documents.ts";
import { edited } from "./edited.ts";

const cases = realDocuments.filter((entry) => entry.case.tool === "replace");
const NEW = "Ünï <&> Ж";

describe.skipIf(cases.length === 0)("a real document", () => {
  test.each(cases)(
    "has its text replaced, in no other part than those that held it: $file",
    ({ path, case: { find, count } }) => {
      const source = readFileSync(path);
      const { replacements, changed, parts, bytes } = edited(source, [find, NEW]);
      expect(replacements).toEqual([{ matches: count, changed: count }]);
      expect(Object.keys(parts)).toEqual(Object.keys(partsOf(source)));
      for (const name of changed) expect(parts[name]).toContain("Ünï &lt;&amp;&gt; Ж");
      expect([inspection(bytes, find).matches, inspection(bytes, NEW).matches]).toEqual([0, count]);
    },
  );

  test.each(cases)("has each part named that still holds a replaced word: $file", ({ path }) => {
    const source = readFileSync(path);
    const { format, texts } = inspection(source);
    const editable = texts.filter(({ kind = "text" }) => kind === "text");
    const words = [...new Set(editable.flatMap(({ text }) => text.match(/\p{Lu}\p{Ll}{4,}/gu) ?? []))];
    const step = Math.ceil(words.length / Number(process.env.TEST_RUNS ?? 4));
    for (const find of words.filter((_, index) => index % step === 0)) {
      const { bytes, still_in } = replaceText(source, format, { replacements: [{ find, replace: NEW }] });
      const reported = still_in.flatMap(({ parts }) => parts);
      const holding = Object.entries(partsOf(bytes))
        .filter(([name, xml]) => name.endsWith(".xml") && xml.replace(/<[^>]*>/g, "").includes(find))
        .map(([name]) => name);
      expect(reported, find).toEqual(expect.arrayContaining(holding));
    }
  });

  test.each(cases)("reads as expected after edits of stretches from all over it: $file", ({ path }) => {
    const source = readFileSync(path);
    const { format, texts } = inspection(source);
    const editable = (list) => list.filter(({ kind = "text" }) => kind === "text").map(({ text }) => text);
    const before = editable(texts);
    const step = Math.ceil(before.length / Number(process.env.TEST_RUNS ?? 4));
    for (const text of before.filter((each, index) => index % step === 0 && /\p{L}/u.test(each))) {
      const sought = [...text].slice(text.length > 8 ? 2 : 0, 40).join("");
      const { bytes } = replaceText(source, format, { replacements: [{ find: sought, replace: NEW }] });
      expect(editable(inspection(bytes).texts)).toEqual(before.map((each) => each.replaceAll(sought, NEW)));
    }
  });
});
