import fc from "fast-check";
import { expect, test } from "vitest";
import { SEED } from "../../../codegen/conformance/arbitraries.ts";
import { difference } from "../../../handlers/approvals/pages/difference.ts";
import { revealed } from "../../../runtime/doors/console/ui/revealed.ts";
import { press, settled } from "../../support/cards.ts";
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

test("the list leaves a long card to its own page, with no tick box and no Approve", async () => {
  const { workspace } = await withCards(1);
  const [{ id }] = await workspace.all("lab_list_notes");
  const { approval } = await workspace.ok("lab_propose_note_rename", {
    note_id: id,
    title: "long ".repeat(100_000),
  });
  const owner = await consoleOf(server, workspace);
  const { html } = await owner.open("/approvals");
  const [panel] = new RegExp(`id="card-${approval.id}".*?</li>`, "s").exec(html);
  expect([html.length < 30_000, /type="checkbox"|Approve/.test(panel)]).toEqual([true, false]);
  expect((await owner.open(approval.url)).html).toContain('value="approve"');
});

test("a card that was closed during a review does not stop the others", async () => {
  const { workspace, cards } = await withCards(3);
  const owner = await consoleOf(server, workspace);
  const id = cards.map((card) => card.id);
  const { url } = await owner.act("/approvals", "decide", { do: "review", id });
  await press(server, workspace, cards[1], "reject");
  await owner.act(url, "approve", { id });
  const done = await Promise.all(cards.map((card) => settled(workspace, card)));
  expect(done.map(({ state }) => state)).toEqual(["executed", "rejected", "executed"]);
});

test.each([
  ["", 400],
  ["?cards=nonsense", 404],
  [`?cards=${Array.from({ length: 31 }, (_, index) => index)}`, 400],
])("a review of no proper cards is refused (%#)", async (query, status) => {
  const owner = await consoleOf(server, await server.workspace());
  expect((await owner.open(`/approvals/review${query}`)).status).toBe(status);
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
