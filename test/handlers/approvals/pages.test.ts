import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { difference } from "../../../handlers/approvals/pages/difference.ts";
import { revealed } from "../../../runtime/doors/console/ui/revealed.ts";
import { SEED } from "../../support/arbitraries.ts";
import { press, settled } from "../../support/cards.ts";
import { lacksChromium, useChromium } from "../../support/chromium.ts";
import { consoleOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ work: true });

async function withCards(count) {
  const workspace = await server.workspace();
  const robot = await workspace.key({ name: "Night robot" });
  const cards = [];
  for (let index = 0; index < count; index++) {
    const { note } = await workspace.ok("lab_create_note", { title: `Note ${index}` });
    cards.push(
      (await robot.ok("lab_propose_note_mail", { note_id: note.id, to: `reader${index}@example.com` }))
        .approval,
    );
  }
  return { workspace, cards };
}

test("a card shows who asks, through which key and to whom, with buttons for an owner alone", async () => {
  const { workspace, cards } = await withCards(1);
  const { text } = await (await consoleOf(server, workspace)).open(cards[0].url);
  for (const part of [workspace.email, "Night robot", "reader0@example.com", "Approve", "Reject"])
    expect(text).toContain(part);

  const member = await workspace.member();
  const [{ id }] = await workspace.all("lab_list_notes");
  const { approval } = await member.ok("lab_propose_note_rename", { note_id: id, title: "Mine" });
  const own = await (await consoleOf(server, workspace, member.email)).open(approval.url);
  expect([/Approve|Reject/.test(own.text), own.text.includes("Withdraw")]).toEqual([false, true]);
});

test("a proposer's text stays text, and what is invisible is spelled out", async () => {
  const { workspace } = await withCards(1);
  const [{ id }] = await workspace.all("lab_list_notes");
  const { approval } = await workspace.ok("lab_propose_note_rename", {
    note_id: id,
    title: "</ins><img src=x>\u202Egnp\u{e0041}",
  });
  const owner = await consoleOf(server, workspace);
  for (const { html, text } of [
    await owner.open(approval.url),
    await owner.open("/approvals"),
    await owner.open("/approvals?view=all"),
  ]) {
    expect(html).not.toMatch(/<img|\u202E|\u{e0041}/u);
    expect(text).toContain("</ins><img src=x>⟨U+202E⟩gnp⟨U+E0041⟩");
  }
});

test.each([
  ["a\u200fb\u061c\u00ad\u3164\u2028", "a⟨U+200F⟩b⟨U+061C⟩⟨U+00AD⟩⟨U+3164⟩⟨U+2028⟩"],
  ["\x7f".repeat(5000), "⟨U+007F ×5000⟩"],
  ["a\r\n\tb\rc", "a\r\n\tb⟨U+000D⟩c"],
  ["👩‍💻 ❤️ می‌روم", "👩‍💻 ❤️ می‌روم"],
])("what is spelled out (%#)", (text, shown) => {
  expect(revealed(text)).toBe(shown);
});

test("a long card can be rejected from the list, but approved only where it is shown", async () => {
  const { workspace } = await withCards(1);
  const [{ id }] = await workspace.all("lab_list_notes");
  const { approval } = await workspace.ok("lab_propose_note_rename", {
    note_id: id,
    title: "long ".repeat(100_000),
  });
  const owner = await consoleOf(server, workspace);
  const { html } = await owner.open("/approvals");
  const [panel] = new RegExp(`id="card-${approval.id}".*?</article>`, "s").exec(html);
  expect([
    html.length < 30_000,
    /value="approve"|type="checkbox"/.test(panel),
    panel.includes('value="reject"'),
  ]).toEqual([true, false, true]);
  expect((await owner.open(approval.url)).html).toContain('value="approve"');
});

test("an owner who approves from the list learns there that a card failed", async () => {
  const { workspace, cards } = await withCards(1);
  await workspace.ok("lab_shout_note", { note_id: (await workspace.all("lab_list_notes"))[0].id });
  await press(server, workspace, cards[0], "approve");
  await settled(workspace, cards[0]);
  expect((await (await consoleOf(server, workspace)).open("/approvals")).text).toContain(
    "This card is stale",
  );
});

test("a difference hides nothing that changes, whatever the texts", () => {
  const text = fc
    .array(fc.constantFrom("alpha ", "beta ", "gamma", "\n", "😀", " "), { maxLength: 25 })
    .map((words) => words.join(""));
  const without = (tag, shown) =>
    /<div class="diff">(.*)<\/div>/s
      .exec(shown)[1]
      .replace(new RegExp(`<${tag}>.*?</${tag}>`, "gs"), "")
      .replace(/<\/?\w+>/g, "");
  const property = fc.property(text, text, (before, after) => {
    fc.pre(before !== after);
    const shown = String(difference(before, after));
    expect([without("ins", shown), without("del", shown)]).toEqual([before, after]);
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
});

describe.skipIf(lacksChromium)("in a browser without JavaScript", () => {
  const newPage = useChromium();

  test("an owner reviews thirty cards on one page, singly and by ticking", async () => {
    const { workspace } = await withCards(31);
    const { page, problems } = await newPage(server, {
      signedInAs: workspace.email,
      javaScriptEnabled: false,
    });
    await page.goto(`${server.url}/app/${workspace.org}/approvals`);
    const cards = page.locator("article");
    expect(await cards.count()).toBe(30);

    await cards.first().getByRole("button", { name: "Approve" }).click();
    await page.getByText("Approved.").waitFor();
    await cards.first().getByLabel("Reason for the proposer").fill("Wrong reader");
    await page.keyboard.press("Enter");
    await page.getByText("Rejected.").waitFor();
    for (const index of [0, 1, 2]) await cards.nth(index).getByLabel("Tick this card").check();
    await page.getByRole("button", { name: "Approve ticked" }).click();
    await page.getByText("3 cards approved.").waitFor();

    const latest = async () =>
      (await workspace.ok("approval_list", { limit: 6 })).approvals.map(
        ({ state, reason }) => reason ?? state,
      );
    await expect
      .poll(latest, { timeout: 30_000 })
      .toEqual(["executed", "Wrong reader", "executed", "executed", "executed", "pending"]);
    expect(problems).toEqual([]);
  });
});
