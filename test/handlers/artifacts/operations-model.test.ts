import fc from "fast-check";
import { expect, test } from "vitest";
import { applyOperation } from "../../../handlers/artifacts/operations/apply.ts";

const RUNS = { seed: 5, numRuns: 300 };

/** The new payload, or the refusal's code. Either way the old payload is as it was. */
function attempt(payload, type, input) {
  const before = structuredClone(payload);
  try {
    return applyOperation(payload, { type, schema_version: 1, input });
  } catch (error) {
    return error.code ?? error;
  } finally {
    expect(payload).toEqual(before);
  }
}

test.each([
  ["doc", "block", (id) => ({ id, type: "divider" })],
  ["slide", "slide", (id) => ({ id })],
  ["form", "field", (id) => ({ id, type: "text", label: id })],
  ["sheet", "sheet", (id) => ({ id, name: id, rows: [] })],
])("%s.* orders its parts as edits to a string of their ids do", (family, noun, partOf) => {
  const letter = fc.constantFrom(..."abcde");
  const verbs = ["insert", "move", "delete", ...(family === "sheet" ? [] : ["replace"])];
  const steps = fc.array(fc.tuple(fc.constantFrom(...verbs), letter, letter, fc.option(letter)), {
    maxLength: 20,
  });
  const payloadOf = (ids) => ({ [`${noun}s`]: [...ids].map(partOf) });
  fc.assert(
    fc.property(steps, (steps) => {
      let ids = "abc";
      for (const [verb, id, fresh, after_id] of steps) {
        const has = (one) => ids.includes(one ?? "");
        const put = (into, one) => into.replace(after_id ?? "", `$&${one}`);
        const expected = {
          insert: !has(fresh) && has(after_id) && put(ids, fresh),
          move: has(id) && has(after_id) && id !== after_id && put(ids.replace(id, ""), id),
          delete: has(id) && (family !== "sheet" || ids.length > 1) && ids.replace(id, ""),
          replace: has(id) && (fresh === id || !has(fresh)) && ids.replace(id, fresh),
        }[verb];
        const input = { [`${noun}_id`]: id, [noun]: partOf(fresh), after_id };
        const result = attempt(payloadOf(ids), `${family}.${verb}_${noun}`, input);
        if (expected === false) expect(["NOT_FOUND", "STATE_CONFLICT", "INVALID_FIELD"]).toContain(result);
        else {
          expect(result).toEqual(payloadOf(expected));
          ids = expected;
        }
      }
    }),
    RUNS,
  );
});

test("doc.replace_text agrees with a splice of marked characters", () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom("a", "a", "b", "😀"), minLength, maxLength });
  const paragraphs = fc.array(fc.array(text(0, 5), { maxLength: 5 }), { minLength: 1, maxLength: 3 });
  const marked = ({ inlines }) =>
    inlines.flatMap(({ text, marks }) => [...text].map((one) => [one, marks.n]));
  const which = fc.constantFrom(undefined, "all", 1, 2, 3);
  fc.assert(
    fc.property(paragraphs, text(1, 4), text(0, 3), which, (texts, find, replace, occurrence) => {
      const blocks = texts.map((runs, id) => ({
        id: `p${id}`,
        type: "paragraph",
        inlines: runs.map((text, n) => ({ text, marks: { n } })),
      }));
      let [seen, made] = [0, 0];
      const expected = blocks.map(marked).map((rest) => {
        const done = [];
        while (rest.length > 0) {
          const isMatch = rest
            .map(([one]) => one)
            .join("")
            .startsWith(find);
          const taken = rest.splice(0, isMatch ? [...find].length : 1);
          const isChosen = isMatch && (++seen === occurrence || typeof occurrence !== "number");
          if (isChosen) made++;
          done.push(...(isChosen ? [...replace].map((one) => [one, taken[0][1]]) : taken));
        }
        return done;
      });
      const result = attempt({ blocks }, "doc.replace_text", { find, replace, occurrence });
      expect(result.blocks?.map(marked) ?? result).toEqual(made > 0 ? expected : "TEXT_NOT_FOUND");
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test("sheet.* moves cells as arithmetic on their coordinates does", () => {
  const place = fc.integer({ min: 1, max: 6 });
  const value = fc.constantFrom(null, 0, "", "=1", false, 2.5);
  const verb = fc.constantFrom(
    "set_cells",
    "set_cells",
    "insert_rows",
    "delete_rows",
    "insert_columns",
    "delete_columns",
  );
  const steps = fc.array(
    fc.record({ verb, at: place, across: place, count: fc.integer({ min: 1, max: 3 }), value }),
  );
  fc.assert(
    fc.property(steps, (steps) => {
      let payload = { sheets: [{ id: "s", name: "S", rows: [] }] };
      let cells = [];
      for (const { verb, at, across, count, value } of steps) {
        const axis = verb.endsWith("rows") ? "row" : "column";
        const shift = (by) =>
          cells.map((cell) => ({ ...cell, [axis]: cell[axis] + (cell[axis] >= at ? by : 0) }));
        if (verb === "set_cells")
          cells = [
            ...cells.filter(({ row, column }) => row !== at || column !== across),
            { row: at, column: across, value },
          ];
        else if (verb.startsWith("insert")) cells = shift(count);
        else {
          cells = cells.filter((cell) => cell[axis] < at || cell[axis] >= at + count);
          cells = shift(-count);
        }
        if (verb === "insert_rows")
          for (let n = 0; n < count; n++) cells.push({ row: at + n, column: 1, value });

        payload = attempt(payload, `sheet.${verb}`, {
          sheet_id: "s",
          cells: [{ cell: `${" ABCdef"[across]}${at}`, value }],
          row: at,
          rows: Array(count).fill([value]),
          column: " ABCdef"[at],
          count,
        });
        const actual = payload.sheets[0].rows.flatMap((row, r) =>
          row.map((value, c) => ({ row: r + 1, column: c + 1, value })),
        );
        const filled = (all) =>
          all.filter(({ value }) => value !== null).sort((a, b) => a.row - b.row || a.column - b.column);
        expect(filled(actual)).toEqual(filled(cells));
      }
    }),
    RUNS,
  );
});
