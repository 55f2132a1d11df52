import { counted } from "../../runtime/text/phrases.ts";
import type { Diagnostic } from "./report.ts";

export function formatDiagnostics(diagnostics: readonly Diagnostic[]): string {
  return [...diagnostics.map(formatDiagnostic), `Found ${counted(diagnostics.length, "problem")}.`].join(
    "\n\n",
  );
}

function formatDiagnostic({ file, line, column, code, message, excerpt, remedy }: Diagnostic): string {
  const margin = " ".repeat(String(line).length + 2);
  const lines = [`${file}:${line}:${column} error ${code}: ${message}`];
  if (excerpt) {
    // Tabs are kept, so that the caret lines up however wide the terminal draws them.
    const indent = excerpt.text.slice(0, column - 1).replace(/[^\t]/g, " ");
    lines.push(`  ${line} | ${excerpt.text}`, `${margin} | ${indent}${"^".repeat(excerpt.length)}`);
  }
  return [...lines, `${margin} = ${remedy}`].join("\n");
}
