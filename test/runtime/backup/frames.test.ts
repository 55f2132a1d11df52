import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { FrameReader, toFrames } from "../../../runtime/backup/frames.ts";
import { linesOf } from "../../../runtime/backup/load-rows.ts";

/** Format 1, as first released. Never make this anew: it stands for every backup that exists. */
const FORMAT_1 = Buffer.from(
  "c3ZjLWJhY2t1cCAxCkUAAAAQeyJ0eXBlIjoidGFibGUifShSr46KEIm3KwKORr/Spkbq07Q4r1h06uL/mXWZAgvUWgAAAA6LVjq8UkknrzQnJ5YLAD8uuhl4+DHKYG5PT4SVWadoZ2/cezy90zQWuMj7BDwGRQAAAA97InR5cGUiOiJibG9iIn1ZNVPkujgfieYdOymfWoShPg3Q5iPdvRqDK0CZcASc7kIAAAADDQoAtG7nzRiX1SLgftlptAU2ajbksJmEsiEtC3OiiU8uWhpFAAAADnsidHlwZSI6ImVuZCJ9PLAz9S5e2WOO2x0EXOGX/WH0w2UMA2XJ0FbujqMJ5qo=",
  "base64",
);

async function read(bytes, chunkBytes = 7) {
  const chunks = [];
  for (let start = 0; start < bytes.length; start += chunkBytes)
    chunks.push(bytes.subarray(start, start + chunkBytes));
  const reader = await FrameReader.open(Readable.from(chunks));
  const found = [];
  for (let entry = await reader.entry(); entry.type !== "end"; entry = await reader.entry())
    found.push([entry.type, (await buffer(reader.content())).toString()]);
  await reader.assertEnded();
  return found;
}

test("format 1 opens", async () => {
  expect(await read(FORMAT_1)).toEqual([
    ["table", '["é",null]\n'],
    ["blob", "\r\n\0"],
  ]);
});

test("a backup that is cut anywhere, or has any byte changed, is refused", async () => {
  for (let at = 0; at < FORMAT_1.length; at++) {
    await expect(read(FORMAT_1.subarray(0, at))).rejects.toThrow(`it is cut short, after ${at} bytes`);
    const changed = Buffer.from(FORMAT_1);
    changed[at] ^= 0x10;
    await expect(read(changed)).rejects.toThrow(/^The backup is damaged|^This is not a file/);
  }
});

test("a frame that is dropped whole shows too", async () => {
  const parts = [
    { entry: { type: "blob" } },
    { bytes: Buffer.from("a") },
    { bytes: Buffer.from("b") },
    { entry: { type: "end" } },
  ];
  const frames = await Readable.from(toFrames(parts)).toArray();
  expect(await read(Buffer.concat(frames))).toEqual([["blob", "ab"]]);
  await expect(read(Buffer.concat(frames.toSpliced(2, 1)))).rejects.toThrow("has changed");
});

const asText = FORMAT_1.toString("latin1");
test.each([
  ["a later format", Buffer.from("svc-backup 12\nanything"), "format 12, from a newer release"],
  ["CRLF", Buffer.from(asText.replaceAll("\n", "\r\n"), "latin1"), "copied or saved as text"],
  ["a PowerShell redirect", Buffer.from(`\ufeff${asText}`, "utf16le"), "copied or saved as text"],
  ["gzip", gzipSync(FORMAT_1), "compressed or encrypted"],
  ["two backups in one file", Buffer.concat([FORMAT_1, FORMAT_1]), "added after its end"],
])("%s is refused by its cause", (_, bytes, cause) => expect(read(bytes)).rejects.toThrow(cause));

test("a line longer than a frame comes back whole, though a frame ends inside a character", async () => {
  const lines = ["a", `b${"😀".repeat(600_000)}`, "c"];
  const parts = [{ entry: {} }, { text: `${lines.join("\n")}\n` }, { entry: {} }];
  const reader = await FrameReader.open(toFrames(parts));
  await reader.entry();
  expect((await Readable.from(linesOf(reader.content())).toArray()).flat()).toEqual(lines);
});
