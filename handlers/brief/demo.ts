import type { Demo } from "../../generated/handlers.ts";

const ALWAYS = `We are Harbour Lane Studio, a small design studio that works for local businesses.

- Quote a fixed price before any work starts.
- Invoices are due in 30 days.
- Never promise a date without checking the calendar.
`;

export const demo: Demo = async (call) => {
  const detail = "We do identities, packaging and websites. Most projects take four to eight weeks.\n";
  await call("brief_save", {
    edits: [
      { section: "always", replacementMarkdown: ALWAYS },
      { section: "detail", replacementMarkdown: detail },
    ],
  });
  const proposed = ALWAYS.replace("30 days", "14 days");
  await call("brief_propose_edit", { edits: [{ section: "always", replacementMarkdown: proposed }] });
};
