import { expect, test } from "vitest";
import { consoleOf } from "../../support/console.ts";
import { formOn, linksOn, submit } from "../../support/forms.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

async function written(text) {
  const workspace = await server.workspace();
  const browser = await consoleOf(server, workspace);
  const folder = (await workspace.ok("artifact_create", { kind: "folder", title: "In" })).artifact.id;
  const blank = await browser.open(linksOn(await browser.open(`/files/${folder}`), "New document")[0]);
  const saved = await submit(browser, blank, { title: "Terms", text });
  const id = saved.url.split("/").at(-1);
  const open = () => browser.open(linksOn(saved, "Edit")[0]);
  const textIn = (page) => formOn(page).fields.text;
  const versions = async () => (await workspace.all("artifact_revision_list", { artifact_id: id })).length;
  return { workspace, browser, folder, id, saved, open, textIn, versions };
}

test("a document is written into its folder, and neither a preview, a mistake nor an unchanged save makes a version", async () => {
  const { workspace, browser, folder, saved, open, textIn, versions } =
    await written("# Pay\n\nIn **30** days");
  expect(saved.html).toContain("<h2>Pay</h2><p>In <strong>30</strong> days</p>");
  expect(await workspace.all("artifact_list", { parent_folder_id: folder })).toMatchObject([
    { title: "Terms" },
  ]);

  expect((await submit(browser, await open())).text).toContain("Nothing was changed.");
  const mistake = await submit(browser, await open(), { text: "\n7. Seven" });
  expect([mistake.status, textIn(mistake), mistake.text.includes("Line 2:")]).toEqual([
    400,
    "\n7. Seven",
    true,
  ]);
  const preview = await submit(browser, mistake, { text: "*New*", preview: "1" });
  expect([preview.html.includes("<em>New</em>"), await versions()]).toEqual([true, 1]);
  expect([(await submit(browser, preview)).text, await versions()]).toEqual([
    expect.stringMatching(/Saved\..* New/),
    2,
  ]);
});

test("edits of different passages are both saved, and an edit of the same one waits for a choice", async () => {
  const { browser, open, textIn, versions } = await written("Rent is 500\n\nDue on Monday");
  const [first, second, third, fourth] = [await open(), await open(), await open(), await open()];
  await submit(browser, first, { text: "Rent is 600\n\nDue on Monday" });
  const merged = await submit(browser, second, { text: "Rent is 500\n\nDue on Friday" });
  expect(merged.text).toMatch(/Saved, together with.* Rent is 600 Due on Friday/);

  const text = "Rent is 700\n\nDue on Monday\n\nThanks";
  const refused = await submit(browser, third, { text });
  expect([refused.status, textIn(refused), await versions()]).toEqual([409, text, 3]);
  expect(refused.text).toContain("Theirs Rent is 600 Yours Rent is 700");
  await submit(browser, refused);
  expect(textIn(await open())).toBe("Rent is 600\n\nRent is 700\n\nDue on Friday\n\nThanks");

  await submit(browser, await submit(browser, fourth, { text: "Rent is 500\n\nDue on Sunday" }), {
    keep: "mine",
  });
  expect(textIn(await open())).toBe("Rent is 600\n\nRent is 700\n\nDue on Sunday\n\nThanks");
});

test("what was typed stays on the page when the document was archived or closed meanwhile", async () => {
  const { workspace, browser, id, open, textIn } = await written("Old");
  const theirs = await consoleOf(server, workspace, (await workspace.member()).email);
  const [mine, hers] = [await open(), await theirs.open(`/files/${id}/edit`)];
  await workspace.ok("artifact_share", { artifact_id: id, inheritance_mode: "restricted" });
  await workspace.ok("artifact_archive", { artifact_id: id });
  const [archived, closed] = [
    await submit(browser, mine, { text: "New" }),
    await submit(theirs, hers, { text: "Hers" }),
  ];
  expect([archived.status, textIn(archived), closed.status, textIn(closed)]).toEqual([
    409,
    "New",
    404,
    "Hers",
  ]);
  expect(closed.text).toContain("There is no such file, or it is not shared with you.");
  expect(closed.text).not.toContain("Terms");
});

test("a document's pages and its history are in an owner's words", async () => {
  const { workspace, browser, id, open } = await written("Old");
  await submit(browser, await open(), { text: "New" });
  const texts = [];
  for (const part of ["", "/edit", "/move", "/history"])
    texts.push((await browser.open(`/files/${id}${part}`)).text);
  expect(texts.join(" ").replaceAll(workspace.email, "")).not.toMatch(
    /artifact|revision|inherit|\w_\w|doc\.|[0-9a-f]{8}/i,
  );
  expect(texts.at(-1)).toMatch(/Content The earlier version .*A new version.* Kind Document/);
  expect((await browser.open("/activity")).html).toContain(`/files/${id}"`);
});
