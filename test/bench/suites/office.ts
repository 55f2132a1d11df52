import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tasksIn } from "../../../runtime/workers/index.ts";
import { docx, formulaCell, inlineCell, paragraph, sharedCell, xlsx } from "../../support/office.ts";
import { interleaved, printTable, scratchFolder } from "../measure.ts";

const runTask = tasksIn(new URL("../../../handlers/attachments/office/tasks.ts", import.meta.url));
const REPLACEMENTS = [
  { find: "Acme", replace: "Zenith" },
  { find: "7", replace: "8" },
];

/** Ten cells a row: a shared string of its own, an inline one, seven numbers and a formula. Edits touch three and stale the formula. */
function workbookOf(cells) {
  const strings = Array.from({ length: cells / 10 }, (_, row) => `Acme order #${row}`);
  const rows = strings.map((_, row) => [
    sharedCell(row),
    inlineCell("Shipped by Acme"),
    7,
    ...[1, 2, 3, 4, 5, 6].map((column) => row * 10 + column + 0.5),
    formulaCell(`SUM(C${row + 1}:I${row + 1})`, 0),
  ]);
  return xlsx([{ rows }], { strings });
}

function documentOf(paragraphs) {
  const texts = Array.from({ length: paragraphs }, (_, index) =>
    paragraph(`Clause ${index}: Ac`, "me pays within ", "7 days."),
  );
  return docx(texts.join(""));
}

function secondsToEdit(format, bytes) {
  const folder = scratchFolder();
  const [source, target] = [join(folder, "source"), join(folder, "target")];
  writeFileSync(source, bytes);
  return async () => {
    const started = performance.now();
    await runTask(
      "replaceInOffice",
      { source, target, format, replacements: REPLACEMENTS },
      { seconds: 120 },
    );
    return (performance.now() - started) / 1000;
  };
}

/** In a worker, under its limit on memory. Linear growth is a ratio of 10. */
export async function run({ rounds }) {
  const rows = [];
  for (const [format, unit, size, fileOf] of [
    ["xlsx", "cells", 100_000, workbookOf],
    ["docx", "paragraphs", 10_000, documentOf],
  ]) {
    const sizes = {
      small: secondsToEdit(format, fileOf(size)),
      large: secondsToEdit(format, fileOf(size * 10)),
    };
    await sizes.small();
    const { small, large } = await interleaved(sizes, rounds);
    const figures = [small, large, large / small].map((figure) => figure.toFixed(2));
    rows.push([`${format.toUpperCase()}, ${size.toLocaleString("en")} ${unit}`, ...figures]);
  }
  printTable("Seconds to replace text", ["File", "That size", "Ten times", "Ratio"], rows);
}
