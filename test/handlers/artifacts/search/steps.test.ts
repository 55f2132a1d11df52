import { beforeAll, expect, test } from "vitest";
import { readPending } from "../../../../handlers/artifacts/extract/pending.ts";
import { jobTransaction } from "../../../../runtime/core/jobs/transaction.ts";
import { drizzleOver } from "../../../../runtime/storage/drizzle.ts";
import { useServer } from "../../../support/server.ts";
import { search, stateOf, titles, write } from "./support.ts";

const server = useServer();
let owner;
beforeAll(async () => {
  owner = await server.workspace();
});

/** Long words fill the index's parts with few terms, which is quick. */
const words = (count, mark = "x") => Array.from({ length: count }, (_, n) => `${mark}${n}`.padEnd(90, "q"));
const textOf = (...terms) => terms.flat().join(" ");
const upload = async (name) => ({ id: (await owner.upload(name, "unread")).artifact_id });
const isFound = async (query) => (await titles(owner, query)).length > 0;

/** Stores `text` as what a job read from the file. `afterStep` gets the bytes that each transaction sent. */
function read({ id }, text, afterStep) {
  const { database } = server.services;
  const session = database.reading(owner.id);
  async function transaction(work) {
    let bytes = 0;
    const value = await database.transaction(owner.id, (inside) => {
      const runAll = inside.runAll.bind(inside);
      inside.runAll = (queries) => {
        bytes += queries.flatMap(({ values }) => values).join("").length;
        return runAll(queries);
      };
      return work(jobTransaction(server.services, inside, owner.id));
    });
    await afterStep?.(bytes);
    return value;
  }
  const blobs = { readAsFile: (_, use) => use() };
  const ctx = { session, db: drizzleOver(session), blobs, transaction };
  return readPending(ctx, id, async () => ({ status: "complete", reason: null, text }));
}

/** A function for `afterStep` that does `work` once, after that many steps. */
function after(steps, work) {
  let count = 0;
  return () => ++count === steps && work();
}

async function rename({ id }, title) {
  const { updated_at } = (await owner.ok("artifact_get", { artifact_id: id })).artifact;
  await owner.ok("artifact_metadata_update", { artifact_id: id, expected_updated_at: updated_at, title });
}

test("a long text is stored in small steps, and is pending until the last", async () => {
  const file = await upload("small.txt");
  const [sizes, states] = [[], []];
  await read(file, textOf("Aardvark", words(4000), "Zymurgy"), async (bytes) => {
    sizes.push(bytes);
    states.push((await stateOf(owner, file)).status);
  });
  expect(Math.max(...sizes)).toBeLessThan(150_000);
  expect(states).toEqual([...Array(sizes.length - 1).fill("pending"), "complete"]);
  expect(await search(owner, "small aardvark zymurgy")).toMatchObject([{ title: "small.txt" }]);
});

test("a file that is read again is found by its words after every step, whether it grows or shrinks", async () => {
  const file = await upload("again.txt");
  const kept = Array.from({ length: 12 }, (_, n) => `kept${n}`);
  await read(file, textOf(kept, "Dropped"));
  for (const count of [1100, 2200, 1100]) {
    await owner.ok("artifact_refresh", { artifact_id: file.id });
    await read(file, textOf(kept, words(count)), async () => {
      expect(await isFound(textOf(kept))).toBe(true);
    });
  }
  expect(await isFound("dropped")).toBe(false);
});

test("a rename between steps holds at once and at the end, and rewrites none of the body", async () => {
  const file = await upload("file.txt");
  await rename(file, "Walrus");
  const renamed = async () => {
    await rename(file, "Narwhal");
    expect([await isFound("walrus"), await isFound("narwhal")]).toEqual([false, true]);
  };
  await read(file, textOf("Tusk", words(1100)), after(1, renamed));
  expect([await isFound("walrus"), await isFound("narwhal tusk")]).toEqual([false, true]);

  const body = () =>
    server.sql(
      "select xmin::text from svc_text_index where owner_id = $1 and part >= 0 order by part",
      file.id,
    );
  const before = await body();
  await rename(file, "Tusk");
  expect([await body(), await isFound("narwhal")]).toEqual([before, false]);
});

test("after a crash between steps the file is read again, and no word is lost", async () => {
  const file = await upload("crash.txt");
  const all = words(1100, "crash");
  const crash = () => Promise.reject(new Error("Crashed"));
  await expect(read(file, textOf(all), after(8, crash))).rejects.toThrow("Crashed");
  await read(file, textOf(all));
  const stored = await server.sql(
    "select unnest(tsvector_to_array(terms)) as term from svc_text_index where owner_id = $1",
    file.id,
  );
  const terms = new Set(stored.map(({ term }) => term));
  expect(all.filter((word) => !terms.has(word))).toEqual([]);
  expect((await stateOf(owner, file)).status).toBe("complete");
});

test("a reading that another has overtaken writes no more", async () => {
  const file = await upload("overtaken.txt");
  await read(
    file,
    textOf(words(1100, "early")),
    after(8, () => read(file, "Later")),
  );
  expect([await isFound("early"), await isFound("overtaken later")]).toEqual([false, true]);
  const passages = await server.sql("select text from artifacts_passages where artifact_id = $1", file.id);
  expect(passages).toEqual([{ text: "Later" }]);
});

test("a document of 250,000 characters is searchable as soon as it is written", async () => {
  await write(owner, "Ordinary", " Quokka".padStart(250_000, "and "));
  expect(await isFound("quokka")).toBe(true);
});
