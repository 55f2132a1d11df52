/** Controls, direction overrides and invisible characters, but not the joiners that scripts and emoji need. */
const UNSEEN = /[^\P{Cc}\n\r\t]|[\u200b\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** An owner approves what they can see, so characters that hide or reorder text are spelled out. */
export function revealed(text: string): string {
  return text.replace(
    UNSEEN,
    (character) => `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`,
  );
}
