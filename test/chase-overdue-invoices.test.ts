import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call, eventually, mail, reached, useAgent } from "./handlers/agent/support.ts";
import { lacksChromium, useChromium } from "./support/chromium.ts";
import { runSvc } from "./support/cli.ts";
import { scratchFolder, writeFiles } from "./support/folders.ts";

/** Shaped like Xero's export: a row for each line item, dates day first, and bills among the invoices. */
const BOOKS = `*ContactName,EmailAddress,*InvoiceNumber,*InvoiceDate,*DueDate,Total,InvoiceAmountPaid,InvoiceAmountDue,LineAmount,Currency,Type,Status
Bäckerei Lind,lind@example.com,INV-001,15/01/2024,14/02/2024,1200.00,0.00,1200.00,700.00,GBP,Sales invoice,Awaiting Payment
Bäckerei Lind,lind@example.com,INV-001,15/01/2024,14/02/2024,1200.00,0.00,1200.00,500.00,GBP,Sales invoice,Awaiting Payment
"Ferry, Quay & Co",ferry@example.com,INV-002,03/02/2024,04/03/2024,800.00,300.00,500.00,800.00,GBP,Sales invoice,Awaiting Payment
Museum,museum@example.com,INV-003,20/02/2024,21/03/2024,90.00,0.00,90.00,90.00,GBP,Sales invoice,Awaiting Payment
Florist,florist@example.com,INV-004,21/02/2024,22/03/2024,60.00,60.00,0.00,60.00,GBP,Sales invoice,Paid
Brewery,brewery@example.com,INV-005,22/02/2024,28/12/2099,75.00,0.00,75.00,75.00,GBP,Sales invoice,Awaiting Payment
Printer,printer@example.com,B-77,23/02/2024,24/03/2024,40.00,0.00,40.00,40.00,GBP,Bill,Awaiting Payment
`;

describe.skipIf(lacksChromium)("the job that all this is for", () => {
  const { server, smtp, script } = useAgent();
  const newPage = useChromium();

  test("an owner imports the books, has the agent chase what is overdue, and the approved mails arrive once each", async () => {
    const workspace = await server.workspace();
    const file = join(writeFiles(scratchFolder(), { "books.csv": BOOKS }), "books.csv");
    const importBooks = () =>
      runSvc(["import", "invoices", file], { SVC_URL: server.url, SVC_TOKEN: workspace.token });
    for (const { code, stderr } of [await importBooks(), await importBooks()]) expect(code, stderr).toBe(0);

    const { goal } = script(
      call("finance_list_invoices", { status: "overdue" }),
      ({ results }) => ({
        calls: results[0].data.invoices.map((invoice) => mail(invoice, { message: "This is overdue." })),
      }),
      "The reminders wait for approval.",
      ({ results }) => `Sent ${results.filter(({ approval }) => approval?.state === "executed").length}.`,
    );
    const { page, problems } = await newPage(server, { signedInAs: workspace.email });
    await page.goto(`${server.url}/app/${workspace.org}/runs`);
    await page.getByLabel("What should the agent do?").fill(goal);
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByText("Waiting for approval").first().waitFor();
    const runUrl = page.url();
    await page.getByRole("link", { name: "Review the waiting cards" }).click();
    expect(smtp.received).toEqual([]);

    const cardOf = (number) => page.locator(".cards > li").filter({ hasText: number });
    for (const [number, button] of [
      ["INV-001", "Approve"],
      ["INV-002", "Approve"],
      ["INV-003", "Reject"],
    ]) {
      await cardOf(number).locator("summary").first().click();
      await cardOf(number)
        .getByRole("button", { name: `${button} this card` })
        .click();
      await eventually(() => cardOf(number).count()).toBe(0);
    }

    const { result, approvals } = await reached(workspace, { run_id: runUrl.split("/").at(-1) }, "completed");
    expect([result, approvals.length]).toEqual(["Sent 2.", 3]);
    // The owner is mailed too, about any card that has waited ten seconds.
    const arrived = smtp.received
      .map(({ recipients, text }) => [recipients.join(), text])
      .filter(([to]) => to !== workspace.email)
      .sort();
    expect(arrived).toEqual([
      ["ferry@example.com", expect.stringMatching(/This is overdue\.[\s\S]*INV-002[\s\S]*500\.00/)],
      ["lind@example.com", expect.stringMatching(/This is overdue\.[\s\S]*INV-001[\s\S]*1,200\.00/)],
    ]);
    await page.goto(runUrl);
    await page.getByText("Sent 2.").first().waitFor();
    expect(problems).toEqual([]);
  });
});
