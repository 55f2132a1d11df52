import { describe, expect, test } from "vitest";
import { inspectPdf } from "../../../../handlers/attachments/pdf/inspect.ts";
import { handwrittenPdf, line, sampleForm } from "../../../support/pdf.ts";

describe("inspecting a PDF", () => {
  test("gives lines with boxes as displayed, and keeps columns apart", async () => {
    const content = line("Net total", 50, 300) + line("12.00", 300, 300);
    const bytes = handwrittenPdf({
      pages: [content, { content, entries: "/Rotate 90 /CropBox [20 100 400 400]" }],
    });
    const { pages, texts } = await inspectPdf({ bytes });
    expect(pages).toEqual([
      { page: 1, width: 400, height: 400 },
      { page: 2, width: 300, height: 380 },
    ]);
    expect(texts.map(({ text }) => text)).toEqual(["Net total", "12.00", "Net total", "12.00"]);
    expect(texts[0]).toMatchObject({ page: 1, x: 50, y: expect.closeTo(90, -1) });
    expect(texts[2]).toMatchObject({ page: 2, x: expect.closeTo(197, -1), y: 30, height: texts[0].width });
  });

  test("finds a phrase in any case, with a box for each line of it", async () => {
    const bytes = handwrittenPdf({
      pages: [line("Nothing"), line("Signed by Ana") + line("Silva today", 50, 285)],
    });
    const { pages, texts } = await inspectPdf({ bytes, find: "ana silva" });
    expect(pages.map(({ page }) => page)).toEqual([2]);
    expect(texts).toMatchObject([
      { text: "Ana", page: 2, x: expect.closeTo(107, -1) },
      { text: "Silva", page: 2, x: 50 },
    ]);
  });

  test("finds a number that wraps at its hyphen", async () => {
    const bytes = handwrittenPdf({ pages: [line("Ref ab-") + line("cd12 today", 50, 285)] });
    expect((await inspectPdf({ bytes, find: "ab-cd12" })).texts).toMatchObject([
      { text: "ab-" },
      { text: "cd12" },
    ]);
  });

  test("goes through a long file from next_page on", async () => {
    const bytes = handwrittenPdf({
      pages: Array.from({ length: 70 }, (_, index) => line(`Sheet ${index + 1}`)),
    });
    const first = await inspectPdf({ bytes });
    const rest = await inspectPdf({ bytes, page: first.next_page });
    expect([first.page_count, rest.next_page]).toEqual([70, undefined]);
    expect([...first.texts, ...rest.texts].map(({ text }) => text)).toEqual(
      Array.from({ length: 70 }, (_, index) => `Sheet ${index + 1}`),
    );
  });

  test("lists fields with their types, options and values", async () => {
    const { fields } = await inspectPdf({ bytes: await sampleForm() });
    expect(Object.fromEntries(fields.map((field) => [field.name, field]))).toMatchObject({
      kept: { type: "text", value: "As it was", page: 1, x: 49.5, y: 39.5, width: 201, height: 21 },
      locked: { read_only: true },
      agree: { type: "checkbox", value: false },
      size: { type: "radio", value: "", options: ["Small", "Large"] },
      country: { type: "dropdown", options: ["Portugal", "Greece"] },
      days: { type: "list", value: [] },
      send: { type: "button" },
    });
  });
});
