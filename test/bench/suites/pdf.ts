import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tasksIn } from "../../../runtime/workers/index.ts";
import { handwrittenPdf, line } from "../../support/pdf.ts";
import { interleaved, printTable, scratchFolder } from "../measure.ts";

const runTask = tasksIn(new URL("../../../handlers/attachments/pdf/tasks.ts", import.meta.url));
const BOX = { page: 50, x: 45, y: 20, width: 100, height: 14 };
const TASKS = {
  inspect: { find: "nowhere to be found" },
  fill: { fields: [{ name: "initials 50", value: "ЖГ" }], flatten: true },
  overlay: { operations: [{ ...BOX, text: "Withdrawn", mode: "replace" }] },
  redact: { redactions: [BOX] },
};

/** Each page has 30 lines of text and a form field. */
function fileOf(pageCount) {
  const pages = Array.from({ length: pageCount }, (_, page) => ({
    content: Array.from({ length: 30 }, (_, row) =>
      line(`Clause ${page}.${row}: the buyer pays within thirty days of delivery.`, 50, 370 - 11 * row, 9),
    ).join(""),
    entries: `/Annots [<< /Subtype /Widget /FT /Tx /T (initials ${page}) /V (AB) /Rect [300 10 380 30] >>]`,
  }));
  const source = join(scratchFolder(), "source");
  writeFileSync(source, handwrittenPdf({ pages, catalog: "/AcroForm << /Fields [] >>" }));
  return { source, target: `${source}.out` };
}

/** In a worker, under its limits. Linear growth is a ratio of 10, and a fixed cost makes it less. */
export async function run({ rounds }) {
  const files = [fileOf(100), fileOf(1000)];
  const rows = [];
  for (const [task, input] of Object.entries(TASKS)) {
    const [onSmall, onLarge] = files.map((paths) => async () => {
      const started = performance.now();
      await runTask(task, { ...input, ...paths }, { seconds: 120 });
      return (performance.now() - started) / 1000;
    });
    await onSmall();
    const { small, large } = await interleaved({ small: onSmall, large: onLarge }, rounds);
    rows.push([task, ...[small, large, large / small].map((figure) => figure.toFixed(2))]);
  }
  printTable("Seconds for a PDF", ["Task", "100 pages", "1,000 pages", "Ratio"], rows);
}
