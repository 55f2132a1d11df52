/** Controls, separators and invisible characters, but not the joiners and selector that scripts and emoji need. */
const UNSEEN =
  /(?![\n\t\u200c\u200d]|\ufe0f|\r\n)([\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])\1{0,9999}/gu;

/** An owner approves what they can see, so characters that hide or reorder text are spelled out. */
export function revealed(text: string): string {
  return text.replace(UNSEEN, (run, character: string) => {
    const [code, count] = [
      character.codePointAt(0)?.toString(16).toUpperCase(),
      run.length / character.length,
    ];
    return `⟨U+${code?.padStart(4, "0")}${count > 1 ? ` ×${count}` : ""}⟩`;
  });
}
