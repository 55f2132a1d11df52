import { PDFDocument, PDFHexString, PDFName } from "@cantoo/pdf-lib";
import { expect, test } from "vitest";
import { consoleOf } from "../../../support/console.ts";
import { linksOn, submit } from "../../../support/forms.ts";
import { useServer } from "../../../support/server.ts";

const server = useServer();

async function opened(build) {
  const document = await PDFDocument.create();
  build(document.getForm(), () => document.addPage([600, 800]));
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const { artifact_id } = await workspace.upload("form.pdf", Buffer.from(await document.save()));
  const links = linksOn(await browser.open(`/files/${artifact_id}`), "Fill in");
  const page = await browser.open(`/files/${artifact_id}/fill`);
  return { workspace, browser, page, links };
}

test("a form of more fields than the public tool takes gives one copy, and only what was changed is written", async () => {
  const { workspace, browser, page, links } = await opened((form, addPage) => {
    const pages = [addPage(), addPage()];
    for (let index = 0; index < 30; index++)
      form
        .createTextField(`lineItem_${index}`)
        .addToPage(pages[index < 20 ? 0 : 1], { y: 25 * index, height: 20 });
    form
      .getTextField("lineItem_0")
      .acroField.dict.set(PDFName.of("TU"), PDFHexString.fromText("Your <name>"));
    const notes = form.createTextField("notes");
    notes.enableMultiline();
    notes.setText("one\rtwo");
    notes.addToPage(pages[1]);
    const { dict } = notes.acroField;
    dict.set(PDFName.of("AA"), dict.context.obj({ C: { S: "JavaScript" } }));
  });
  expect(links).toEqual([new URL(page.url).pathname]);
  expect(page.text).toMatch(/Page 1 Your <name> Line item 1 .* Page 2 Line item 20 /);
  const unchanged = await submit(browser, page);
  expect([unchanged.status, unchanged.text]).toEqual([400, expect.stringContaining("No field is changed")]);

  const answers = Array.from({ length: 30 }, (_, index) => `Answer ${index}`);
  const copy = await submit(
    browser,
    page,
    Object.fromEntries(answers.map((answer, index) => [`field${index}`, answer])),
  );
  expect(copy.text).toMatch(
    /form-filled\.pdf.* This is the filled-in copy|This is the filled-in copy.* form-filled\.pdf/,
  );
  expect(copy.text).toContain("They keep their old values");
  const { fields } = await workspace.ok("attachment_inspect", { attachment_id: copy.url.split("/").at(-1) });
  expect(fields.map(({ value }) => value)).toEqual([...answers, "one\rtwo"]);
  expect(await workspace.all("artifact_list")).toHaveLength(2);
});

test("a PDF without a form is not offered for filling in", async () => {
  const { page, links } = await opened((_, addPage) => addPage());
  expect(links).toEqual([]);
  expect(page.text).toContain("This PDF has no fields to fill in.");
});
