import { describe, expect, test } from "vitest";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { migratedDatabaseSettings } from "../../support/database.ts";
import { serve } from "../../support/processes.ts";
import { callerFor } from "../../support/server.ts";

describe.skipIf(lacksChromium)("the demo in Chromium, without JavaScript", () => {
  const newPage = useChromium();

  test("a newcomer undoes the key's mess, and the owner's own edit stays", async () => {
    const server = await serve(["--demo"], { env: await migratedDatabaseSettings() });
    await server.printed(/open Activity in the console/);
    const [[link], [token]] = [
      await server.printed(/http\S+\/sign-in\/link\/\S+/),
      await server.printed(/svc_sk_\w+/),
    ];
    const { all } = callerFor(server.url, token);
    const names = async () => (await all("crm_list_clients")).map(({ name }) => name).sort();
    const paid = async () => (await all("finance_list_invoices", { search: "HLS-1047" }))[0].paid_cents;
    expect(await names()).toContain("ALDER STREET BAKERY (OLD)");
    expect(await paid()).toBe(99_900);

    const { page, problems } = await newPage(server, { width: 360, javaScriptEnabled: false });
    const follow = (name) => page.getByRole("link", { name, exact: true }).click();
    const fitsPhone = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.goto(link);
    await page.getByRole("button").click();
    await follow("See it in Activity");
    await page.getByText("Some of the differences").click();
    await page.getByText("Alder Street Bakery", { exact: true }).waitFor();
    await fitsPhone();
    await page.getByRole("button", { name: /^Undo ?: Key "Nightly sync" edited 5 clients/ }).click();
    await page.getByText('Client "Northlight Ferries Ltd" (Name): It has been changed since.').waitFor();
    await fitsPhone();
    await page.getByRole("button", { name: "Approve" }).click();
    await page.getByText("The undo is done. It took back 6 edits and removed 2 records.").waitFor();

    expect(await names()).toEqual([
      "Alder Street Bakery",
      "Capstan Brewing Co.",
      "Northlight Ferries Ltd",
      "Sea Thrift Flowers",
      "The Pilot House Hotel",
      "Tidewater Maritime Museum",
    ]);
    expect(await paid()).toBe(0);
    await follow("See all conflicts");
    await page.getByText("partly undone").waitFor();
    await fitsPhone();
    expect(problems).toEqual([]);
  });
});
