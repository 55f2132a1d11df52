import { describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { apiTools, catalog } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";

/** With 200 more tools, Swagger UI draws only the part of the list that is in view. */
function largeContract() {
  const json = structuredClone(catalog.openApi());
  for (let n = 0; n < 200; n++) {
    const post = {
      ...json.paths["/v1/tools/whoami"].post,
      operationId: `bulk_${n}_x`,
      tags: [`bulk${n % 10}`],
    };
    json.paths[`/v1/tools/bulk_${n}_x`] = { post };
  }
  return { json };
}

describe.skipIf(lacksChromium)("the reference in a browser", () => {
  const server = useServer();
  const newPage = useChromium();

  async function open({ width = 1280, hash = "", contract } = {}) {
    const { page, problems } = await newPage(server, { width });
    if (contract) await page.route("**/v1/openapi.json", (route) => route.fulfill(contract));
    await page.goto(`${server.url}/docs${hash}`);
    return { page, problems };
  }
  const names = (page) => () => page.locator(".tool-name").allTextContents();
  const eventually = (read) => expect.poll(read, { timeout: 30_000 });

  test("a person finds a tool, reads its rules and examples, and calls it", async () => {
    const workspace = await server.workspace();
    const { page, problems } = await open();
    await page.locator(".tool-name").first().waitFor();

    await page.getByLabel("Find a tool").fill("LAB.notes.write nested");
    await eventually(names(page)).toEqual(["lab_create_note"]);
    await page.locator(".tool-name").click();
    await page.locator(".tool-fields").waitFor();
    const facts = await page.locator(".tool-facts").innerText();
    for (const part of [
      "lab.notes.write",
      "R1",
      "owner, admin, member",
      "Takes back only",
      "title required",
      "NOTE_REJECTED",
    ])
      expect(facts).toContain(part);
    expect(facts).toContain("Take clientId from client.id in the answer of crm_create_client");

    await page.getByLabel("Token").fill(` ${workspace.token} `);
    await page.getByRole("button", { name: "Execute" }).click();
    expect(await page.locator(".live-responses-table").innerText()).toContain('"title": "First"');
    expect(await workspace.all("lab_list_notes")).toMatchObject([{ title: "First" }]);
    expect(await page.locator("main").innerText()).not.toContain(workspace.token);
    expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([
      0,
      0,
      "",
    ]);

    await page.getByLabel("Find a tool").fill("no such thing at all");
    await eventually(() => page.getByRole("status").innerText()).toContain("Nothing matches");
    expect(problems).toEqual([]);
  });

  test("a link opens its tool, which fits a phone", async () => {
    const { page, problems } = await open({
      width: 360,
      hash: "#/lab/lab_tag_note",
      contract: largeContract(),
    });
    expect(await page.locator(".tool-example").innerText()).toMatch(/The answer includes\s+\{\s+"tags"/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    // Swagger UI logs this for any link with an underscore, and still follows it.
    expect(problems.filter((text) => !text.includes("escaping deep link whitespace"))).toEqual([]);
  });

  test("a filter that takes one value or several lists its values once", async () => {
    const { page } = await open({ hash: "#/lab/lab_echo_filters" });
    const fields = await page.locator(".tool-fields").innerText();
    expect(fields).toMatch(/colour\s+"red" \| "green", or an array of up to 100 such values, or null\n/);
    expect(fields).toMatch(/paint\s+"red" \| "green" \| null\n/);
  });

  test("among 200 more tools, the last module and any one tool are a step away", async () => {
    const { page, problems } = await open({ contract: largeContract() });
    await page.getByRole("navigation").getByRole("button", { name: "workspace" }).click();
    const inModule = apiTools.filter(({ module }) => module === "workspace").map(({ name }) => name);
    await eventually(async () => (await names(page)()).sort()).toEqual(inModule.sort());
    await page.getByLabel("Find a tool").fill("bulk_177_");
    await eventually(names(page)).toEqual(["bulk_177_x"]);
    expect(problems).toEqual([]);
  });

  test("a contract that does not load is reported", async () => {
    const { page } = await open({ contract: { status: 502, body: "Bad Gateway" } });
    await eventually(() => page.locator("main").innerText()).toContain("could not be loaded (HTTP 502)");
  });
});
