import type { Demo } from "../../generated/handlers.ts";
import type { DocumentBlock } from "../../generated/types.ts";

const plain = (text: string) => [{ text }];
const heading = (id: string, text: string): DocumentBlock => ({
  id,
  type: "heading",
  level: 2,
  inlines: plain(text),
});
const list = (id: string, ordered: boolean, lines: string[]): DocumentBlock => ({
  id,
  type: "list",
  ordered,
  items: lines.map((line) => ({ inlines: plain(line) })),
});

const AGREEMENT: DocumentBlock[] = [
  {
    id: "parties",
    type: "paragraph",
    inlines: [
      { text: "Harbour Lane Studio will design new terminal signs for " },
      { text: "Northlight Ferries", marks: { bold: true } },
      { text: ", in three stages." },
    ],
  },
  heading("fees", "Fees"),
  {
    id: "stages",
    type: "table",
    columns: ["Stage", "Weeks", "Fee (GBP)"],
    rows: [
      ["Survey of both terminals", 2, 1800],
      ["Design", 5, 5400],
      ["Artwork for the sign maker", 2, 2200],
    ],
  },
  heading("terms", "Terms"),
  list("rules", true, [
    "Each stage is invoiced when it ends, and is due in 30 days.",
    "Two rounds of changes are included in each stage.",
    "The designs pass to the client once they are paid for.",
  ]),
];

const CHECKLIST: DocumentBlock[] = [
  heading("before", "Before the first meeting"),
  list("steps", false, [
    "Add the client and the deal.",
    "Send the rate card.",
    "Ask for any brand guidelines.",
  ]),
  { id: "rule", type: "quote", inlines: plain("No work starts until the agreement is signed.") },
];

const RATES = [
  ["Work", "Day rate (GBP)", "Least days"],
  ["Brand identity", 720, 5],
  ["Signs and wayfinding", 640, 3],
  ["Packaging", 600, 2],
  ["Artworking", 420, 0.5],
];

export const demo: Demo = async (call) => {
  const folder = async (title: string) =>
    (await call("artifact_create", { kind: "folder", title })).artifact.id;
  const [contracts, handbook] = [await folder("Contracts"), await folder("Studio handbook")];
  await call("artifact_create", {
    kind: "block_document",
    title: "Northlight Ferries: signage agreement",
    category: "contract",
    parent_folder_id: contracts,
    canonical_payload: { blocks: AGREEMENT },
  });
  await call("artifact_create", {
    kind: "block_document",
    title: "Taking on a client",
    parent_folder_id: handbook,
    canonical_payload: { blocks: CHECKLIST },
  });
  await call("artifact_create", {
    kind: "workbook",
    title: "Rate card",
    description: "What a day costs, by kind of work.",
    canonical_payload: { sheets: [{ id: "rates", name: "Rates", rows: RATES }] },
  });
};
