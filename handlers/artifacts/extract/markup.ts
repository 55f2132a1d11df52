import { Parser } from "htmlparser2";

const UNSEEN = new Set(["script", "style", "template"]);
/** These may stand inside a word. Any other tag parts two words. */
const INLINE = new Set(
  "a abbr b bdi big code del em font i ins mark s small span strong sub sup u wbr text:span text:a".split(
    " ",
  ),
);

/** What HTML or XML says, without its tags, scripts and styles. */
export function markupText(markup: string): string {
  const pieces: string[] = [];
  let unseenDepth = 0;
  const atTag = (name: string, step: number) => {
    if (UNSEEN.has(name)) unseenDepth += step;
    if (!INLINE.has(name) && pieces.at(-1) !== "\n") pieces.push("\n");
  };
  const parser = new Parser(
    {
      onopentag: (name, { alt }) => {
        atTag(name, 1);
        if (alt && unseenDepth === 0) pieces.push(alt, "\n");
      },
      onclosetag: (name) => atTag(name, -1),
      ontext: (text) => unseenDepth === 0 && pieces.push(text),
    },
    { recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(markup);
  return pieces.join("");
}

/** What is said in a VTT or SRT file, and by whom, without numbers, times, notes and styles. */
export function subtitleText(file: string): string {
  const lines = file.split(/\r\n?|\n/);
  const isTiming = (line = "") => /^\s*[\d:.,]+\s*-->\s*\d/.test(line);
  const said: string[] = [];
  let isInCue = false;
  for (const [index, line] of lines.entries()) {
    if (isTiming(line)) isInCue = true;
    else if (line.trim() === "") isInCue = false;
    // Some files have no blank line before the next cue's number.
    else if (isInCue && !(isTiming(lines[index + 1]) && /^\s*\d+\s*$/.test(line))) said.push(line);
  }
  if (said.length === 0) return file;
  const spoken = said.join("\n").replace(/<v(?:\.[^\s<>]*)?\s([^<>\n]*)>/g, "$1: ");
  return markupText(spoken.replace(/<\d[\d:.]*>|\{\\[^{}\n]*\}/g, ""));
}
