import { crc32, deflateSync } from "node:zlib";
import type { Bitmap } from "./page.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_RGB = Buffer.from([8, 2, 0, 0, 0]);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

export function encodePng({ width, height, rgba }: Bitmap): Uint8Array {
  const rows = new Uint8Array((width * 3 + 1) * height);
  // Each row starts with a zero, for "no filter".
  for (let row = 0, from = 0, to = 1; row < height; row++, to++)
    for (let column = 0; column < width; column++, from++)
      for (let channel = 0; channel < 3; channel++) rows[to++] = rgba[from++] ?? 0;
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", uint32(width), uint32(height), EIGHT_BIT_RGB),
    chunk("IDAT", deflateSync(rows, { level: 1 })),
    chunk("IEND"),
  ]);
}
