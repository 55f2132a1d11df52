// The one place where a file's bytes become text.

import { isUtf8 } from "node:buffer";
// Node 20's own `TextDecoder` loses the euro sign and the curly quotes of Windows-1252.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

const SAMPLE_BYTES = 8192;

interface DecodeOptions {
  /** Only UTF-8 and UTF-16 are allowed, and an invalid byte throws. */
  fatal?: boolean;
  /** The byte-order mark stays in the text. */
  ignoreBOM?: boolean;
  /** A file that is not Unicode may name its code page in a `<meta>` tag or an XML declaration. */
  markup?: boolean;
}

/** A file's encoding, and its text whole or in chunks. Each call of `read` must start at the file's first byte. */
export function decode(read: () => Iterable<Uint8Array>, options: DecodeOptions = {}) {
  const [head = new Uint8Array()] = read();
  const encoding =
    getBOMEncoding(head) ??
    // A strict format starts with an ASCII character, so its first two bytes tell.
    unmarkedUtf16(head.subarray(0, options.fatal ? 2 : SAMPLE_BYTES)) ??
    (options.fatal || isMostlyUtf8(read()) ? "utf-8" : codePage(options.markup ? head : new Uint8Array()));
  function* chunks(): Generator<string> {
    const decoder = new TextDecoder(encoding, options);
    for (const chunk of read()) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  }
  return { encoding, chunks, text: () => [...chunks()].join("") };
}

/** The text of a file in UTF-8 or UTF-16. Nothing for any other bytes. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = decode(() => [bytes], { fatal: true }).text();
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/** What the markup declares, or else Windows-1252. The bytes have already ruled out Unicode. */
function codePage(markup: Uint8Array): string {
  const declared = getEncoding(markup.subarray(markup.indexOf(0x3c)), { maxBytes: SAMPLE_BYTES });
  return /^(?:UTF|replacement)/.test(declared) ? "windows-1252" : declared;
}

// No standard covers the two guesses below. Statistical detectors misread short files, such as "Città" as "Cittą".

/** Digits, spaces and line ends leave a zero in every other byte, in any language. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const zerosAt = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  const least = Math.max(sample.length / 20, sample.length > 2 ? 3 : 1, Math.min(even, odd) * 5);
  if (Math.max(even, odd) < least) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** It reads the whole file, since the first accent may be on the last line. A few damaged letters are allowed. */
function isMostlyUtf8(chunks: Iterable<Uint8Array>): boolean {
  const decoder = new TextDecoder();
  let [sound, broken] = [0, 0];
  for (const chunk of chunks) {
    // A valid chunk really holds its replacement characters, except a leading one, which may come from the chunk before.
    const [text, isValid] = [decoder.decode(chunk, { stream: true }), isUtf8(chunk)];
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit === 0xfffd && (!isValid || at === 0)) broken++;
      else if (unit > 0x7f) sound++;
    }
  }
  broken += decoder.decode().length;
  return broken === 0 || sound > broken * 2;
}
