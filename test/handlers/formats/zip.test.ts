import { crc32 } from "node:zlib";
import fc from "fast-check";
import { unzipSync, Zip, ZipDeflate } from "fflate";
import { expect, test } from "vitest";
import { unzipped, unzippedChunks, withContent, zipEntries, zipOf } from "../../../handlers/formats/index.ts";
import { zipFrom } from "../../support/office.ts";
import { refusal } from "../../support/refusal.ts";

const read = (bytes, limits?) =>
  Object.fromEntries(zipEntries(bytes, limits).map((entry) => [entry.name, unzipped(entry).toString()]));

const FILES = { "a.txt": "alpha ".repeat(50), "b/é.txt": "beta", empty: "" };

/** The archive with a field of its nth directory record overwritten. */
function patched(bytes, nth, offset, value, width = 4) {
  const copy = Buffer.from(bytes);
  let at = -1;
  for (let count = 0; count <= nth; count++) at = copy.indexOf("PK\x01\x02", at + 1, "latin1");
  copy.writeUIntLE(value, at + offset, width);
  return copy;
}

test("reads what another library wrote, also with a comment or with data descriptors", () => {
  const commented = Buffer.concat([zipFrom(FILES), Buffer.from("hello")]);
  commented.writeUInt16LE(5, commented.length - 7);
  const chunks = [];
  const streamed = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, text] of Object.entries(FILES)) {
    const file = new ZipDeflate(name);
    streamed.add(file);
    file.push(Buffer.from(text), true);
  }
  streamed.end();
  expect(Buffer.concat(chunks).readUInt16LE(6) & 8).toBe(8);
  for (const bytes of [zipFrom(FILES), commented, Buffer.concat(chunks)]) expect(read(bytes)).toEqual(FILES);
});

test("reads zip64", () => {
  const fields = (...values) =>
    Buffer.concat(
      values.map(([width, value]) => {
        const field = Buffer.alloc(8);
        field.writeBigUInt64LE(BigInt(value));
        return field.subarray(0, width);
      }),
    );
  const wide = [4, 0xffffffff];
  const common = fields([2, 45], [2, 0], [2, 0], [4, 0], [4, crc32("wide")], wide, wide, [2, 1]);
  const local = Buffer.concat([fields([4, 0x04034b50]), common, fields([2, 0]), Buffer.from("xwide")]);
  const central = Buffer.concat([
    fields([4, 0x02014b50], [2, 45]),
    common,
    fields([2, 28], [2, 0], [8, 0], wide),
    Buffer.from("x"),
    fields([2, 1], [2, 24], [8, 4], [8, 4], [8, 0]),
  ]);
  const ends = fields(
    ...[
      [4, 0x06064b50],
      [8, 44],
      [4, 0],
      [8, 0],
      [8, 1],
      [8, 1],
      [8, central.length],
      [8, local.length],
    ],
    ...[
      [4, 0x07064b50],
      [4, 0],
      [8, local.length + central.length],
      [4, 1],
    ],
    ...[[4, 0x06054b50], [4, 0], wide, wide, wide, [2, 0]],
  );
  expect(read(Buffer.concat([local, central, ends]))).toEqual({ x: "wide" });
});

test("too many entries or too many bytes are refused before anything is unzipped", () => {
  expect(() => zipEntries(zipFrom(FILES), { entries: 2, bytes: 1000 })).toThrow(
    refusal(/more than 2 parts/, "PAYLOAD_TOO_LARGE"),
  );
  expect(() => zipEntries(zipFrom(FILES), { entries: 3, bytes: 303 })).toThrow(
    refusal(/unzips to more/, "PAYLOAD_TOO_LARGE"),
  );
  expect(read(zipFrom(FILES), { entries: 3, bytes: 304 })).toEqual(FILES);
});

test("an entry that understates its size gives none of the excess", () => {
  const [entry] = zipEntries(zipFrom({ bomb: "" }));
  const [bomb] = zipEntries(zipOf([{ ...withContent(entry, Buffer.alloc(40_000_000)), size: 100 }]));
  expect(() => unzippedChunks(bomb).next()).toThrow(refusal(/more than its stated size/));
});

test.each([
  ["overlap", patched(zipFrom({ a: "same", b: "same" }), 0, 20, 20), /overlaps/],
  [
    "an entry whose two headers name it differently",
    patched(zipFrom({ a: "one" }), 0, 46, 98, 1),
    /two names/,
  ],
  ["a duplicate", patched(patched(zipFrom({ a: "one", b: "two" }), 1, 46, 97, 1), 1, 42, 0), /"a" twice/],
  ["a wrong checksum", patched(zipFrom(FILES), 0, 16, 1), /checksum/],
  ["a password", patched(zipFrom(FILES), 0, 8, 1, 2), /encrypted/],
  ["another compression", patched(zipFrom(FILES), 0, 10, 14, 2), /other than Deflate/],
  ["a missing end", zipFrom(FILES).subarray(0, -5), /cut short/],
])("refuses %s", (_, bytes, message) => {
  expect(() => read(bytes)).toThrow(refusal(message));
});

test("what is written reads back the same in another library, across many steps of inflation", () => {
  const noise = Buffer.from(fc.sample(fc.nat(255), { seed: 1, numRuns: 1000 }));
  const large = Buffer.concat(
    Array.from({ length: 300 }, (_, round) => noise.map((byte, at) => byte * round + (at % (round + 1)))),
  );
  const [first, ...rest] = zipEntries(zipFrom(FILES));
  const bytes = zipOf([withContent(first, large), ...rest]);
  expect(bytes.length).toBeGreaterThan(100_000);
  expect(Object.keys(unzipSync(bytes))).toEqual(Object.keys(FILES));
  expect(large.equals(unzipSync(bytes)["a.txt"])).toBe(true);
  expect(large.equals(unzipped(zipEntries(bytes)[0]))).toBe(true);
});
