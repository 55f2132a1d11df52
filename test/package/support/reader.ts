import { expect } from "vitest";
import { writeFiles } from "../../support/folders.ts";
import { blocksIn } from "../../support/manual.ts";

/**
 * Follows a page from top to bottom, and can skip nothing. Files are saved as they come. `values` holds what the
 * reader puts in place of some text, such as `<key>`, and may be added to at any time.
 */
export function readerOf(page, terminal, values) {
  const unread = blocksIn(page);
  const filled = (text) =>
    Object.entries(values).reduce((result, [shown, value]) => result.replaceAll(shown, value), text);

  /** The next block that is no file. It must hold `words`, so that the test and the page cannot drift apart. */
  function next(words) {
    while (unread[0]?.file) {
      const { file, text } = unread.shift();
      writeFiles(terminal.cwd, { [file]: filled(text) });
    }
    const text = unread.shift()?.text;
    expect(text).toContain(words);
    return filled(text);
  }

  let exported = "";
  /** The next commands, after what earlier ones have exported. */
  function script(words) {
    const text = exported + next(words);
    exported = text.match(/^export .*\n/gm)?.join("") ?? "";
    return text;
  }
  return {
    unread,
    next,
    run: (words) => terminal.run(script(words)),
    begin: (words) => terminal.begin(script(words)),
  };
}
