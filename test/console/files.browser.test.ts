import { describe, expect, test } from "vitest";
import { expectToFit, lacksChromium, tabTo, useChromium } from "../support/chromium.ts";
import { sampleForm } from "../support/pdf.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const LONG = "W".repeat(200);
const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

describe.skipIf(lacksChromium)("Files, on a phone", () => {
  const newPage = useChromium();

  async function signedIn() {
    const workspace = await server.workspace();
    const { page, problems } = await newPage(server, { signedInAs: workspace.email, width: 390 });
    const open = (path) => page.goto(`${server.url}/app/${workspace.org}${path}`);
    const named = (role, name) => page.getByRole(role, { name, exact: true });
    async function press(role, name) {
      await tabTo(page, named(role, name));
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
      await expectToFit(page);
    }
    return { workspace, page, problems, open, named, press };
  }

  test("a document is written, edited, restricted and found by keyboard alone", async () => {
    const { workspace, page, problems, open, named, press } = await signedIn();
    const colleague = await workspace.member();
    const type = async (name, text) => {
      await tabTo(page, page.locator(`[name=${name}]`));
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText(text);
    };
    const { artifact: folder } = await workspace.ok("artifact_create", { kind: "folder", title: LONG });
    await open(`/files/${folder.id}`);
    await press("link", "New document");
    await type("title", LONG);
    await type("text", `# Terms\n\nFirst line\nsecond line ${LONG}`);
    await press("button", "Save");
    expect(await page.locator(".prose p").innerText()).toBe(`First line\nsecond line ${LONG}`);

    await press("link", "Edit");
    await press("button", "Save");
    expect(await page.getByRole("status").innerText()).toBe("Nothing was changed.");
    await press("link", "Edit");
    await type("text", "\n\n- deposit");
    await press("button", "Preview");
    await press("button", "Save");
    expect(await page.locator(".prose li").innerText()).toBe("deposit");

    await press("link", "History");
    await press("link", "Manage");
    await press("button", "Restrict");
    expect(await page.locator(".panel").innerText()).toMatch(
      new RegExp(`would lose access:\\s+${colleague.email}`),
    );
    await press("button", "Restrict it");
    expect(await colleague.all("artifact_list")).toMatchObject([{ kind: "folder" }]);
    await press("link", "Move");

    await open("/files");
    await expectToFit(page);
    await type("q", "deposit");
    await press("button", "Search");
    expect([await named("link", LONG).count(), problems]).toEqual([1, []]);
  });

  test("a PDF is filled in, with a control for each kind of field", async () => {
    const { workspace, page, open, named, press } = await signedIn();
    const { artifact_id } = await workspace.upload(`${LONG}.pdf`, await sampleForm());
    await open(`/files/${artifact_id}`);
    await press("link", "Fill in");
    expect([
      await page.getByLabel("Kept").inputValue(),
      await page.getByLabel(/^Locked/).isDisabled(),
    ]).toEqual(["As it was", true]);
    await page.getByLabel("Person name").fill("Zoë");
    await page.getByLabel(/^Code/).fill("123456");
    await page.getByLabel("Notes").fill("one\ntwo");
    await page.getByLabel("Country").selectOption("Greece");
    await named("radio", "Large").check();
    for (const name of ["Agree", "Mon", "Fri"]) await named("checkbox", name).check();
    await press("button", "Save a filled-in copy");
    expect(await page.locator("label:has(:focus) .error").innerText()).toContain(
      "longer than the 5 characters",
    );

    await page.getByLabel(/^Code/).fill("12345");
    await press("button", "Save a filled-in copy");
    const { fields } = await workspace.ok("attachment_inspect", {
      attachment_id: page.url().split("/").at(-1),
    });
    expect(Object.fromEntries(fields.map(({ name, value }) => [name, value]))).toMatchObject({
      "person.name": "Zoë",
      kept: "As it was",
      code: "12345",
      agree: true,
      size: "Large",
      country: "Greece",
      days: ["Mon", "Fri"],
      notes: "one\ntwo",
    });
  });

  test("a picture with a quotation mark in its name is uploaded, shown and downloaded", async () => {
    const { workspace, page, problems, open, named } = await signedIn();
    await open("/files");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: '100% 24" dot.png', mimeType: "image/png", buffer: PIXEL });
    await named("button", "Upload").click();
    await page.getByText("It is being checked").waitFor();
    await server.runJobs(workspace, "artifacts.scan_upload");
    await named("heading", '100% 24" dot.png').waitFor();
    await expect.poll(() => page.locator(".picture").evaluate((image) => image.naturalWidth)).toBe(1);
    const [download] = await Promise.all([page.waitForEvent("download"), named("link", "Download").click()]);
    expect([download.suggestedFilename(), problems]).toEqual(["100% 24_ dot.png", []]);
    await expectToFit(page);
  });
});
