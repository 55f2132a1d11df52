import { hex } from "./files.ts";

const at = (offset, bytes) => Buffer.concat([Buffer.alloc(offset), Buffer.from(bytes, "latin1")]);

/** Each kind with the start of such a file, or its end where the mark is there. */
export const CLOSED_ARCHIVES = [
  ["an xz archive", hex("fd377a585a000004e6d6b446")],
  ["a bzip2 archive", hex("425a68393141592653593a358cd9")],
  ["a 7z archive", hex("377abcaf271c0004cd780ad4")],
  ["a Zstandard or LZ4 archive", hex("28b52ffd64416cad")],
  ["a Zstandard or LZ4 archive", hex("04224d186440a763")],
  ["an lzip archive", hex("4c5a4950014f0018")],
  ["an LZMA archive", hex("5d00008000ffffffffffffffff00")],
  ["an lzop archive", hex("894c5a4f000d0a1a0a104020")],
  ["a compress (.Z) archive", hex("1f9d903114c85030")],
  ["a cabinet archive", hex("4d53434600000000931a0000")],
  ["an ar or Debian archive", hex("213c617263683e0a612e787a")],
  ["a cpio archive", hex("c77100fe6ec2a4810000000001000000366bea31050000005c05")],
  ["a xar archive", hex("78617221001c0001")],
  ["an ARJ archive", hex("60ea2900220b01021000027b")],
  ["a Windows image", hex("4d5357494d000000d0000000")],
  ["a SquashFS image", hex("6873717302000000ea31366b000002000100000001001100c000010004000000")],
  [
    "a cpio archive",
    Buffer.from("0707071770003411561006440000000000000000010000001531543075200000500000002534"),
  ],
  [
    "a cpio archive",
    Buffer.from(
      "0707010021C26E000081A40000000000000000000000016B3631EA0000055C000000FE0000000000000000000000000000000500000000",
    ),
  ],
  ["a RAR archive", hex("526172211a0700")],
  ["a RAR archive", hex("526172211a070100")],
  ["a Zstandard or LZ4 archive", hex("502a4d18 04000000")],
  ["an LHA archive", hex("2000 2d6c68352d 05000000 05000000 00000000 20 02")],
  ["an ISO or UDF disc image", at(32_768, "\x01CD001\x01")],
  ["an ISO or UDF disc image", at(32_768, "\0BEA01\x01")],
  ["a disk image", at(300_000, "koly\0\0\0\x04".padEnd(512, "\0"))],
  ["a disk image", Buffer.concat([hex("eb3c90", 510), hex("55aa")])],
];
