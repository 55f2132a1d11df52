import { isText, type Source } from "./source.ts";

/** Kinds of archive that the screen cannot unpack, each with a mark, in hex, and the offset that it stands at. */
const MARKS: [kind: string, mark: RegExp, offset?: number][] = [
  ["an xz archive", /^fd377a585a00/],
  ["a bzip2 archive", /^425a683[1-9](?:314159265359|177245385090)/],
  ["a 7z archive", /^377abcaf271c/],
  ["a RAR archive", /^526172211a07/],
  // Both may start with a frame that is meant to be skipped.
  ["a Zstandard or LZ4 archive", /^(?:28b52ffd|04224d18|02214c18|5.2a4d18)/],
  ["an lzip archive", /^4c5a49500[01]/],
  // It has no mark, so this is its usual settings, then a plausible dictionary size and length.
  ["an LZMA archive", /^5d0000(?!0000).{4}(?:f{16}|.{10}0{6})00/],
  ["an lzop archive", /^894c5a4f000d0a1a0a/],
  ["a compress (.Z) archive", /^1f9d(?:8[9a-f]|90)/],
  ["a Snappy archive", /^ff060000734e61507059/],
  ["a cabinet archive", /^(?:4d53434600000000|49536328.{6}0[124])/],
  ["an ar or Debian archive", /^213c617263683e0a/],
  // Its header is octal digits, hex digits, or 16-bit numbers that end with a short name's length and the file's.
  ["a cpio archive", /^303730373037(?:3[0-7]){70}/],
  ["a cpio archive", /^30373037303[12](?:3\d|[46][1-6]){104}/],
  ["a cpio archive", /^(?:c771.{38}00|71c7.{36}00)/],
  ["a xar archive", /^7861722100/],
  ["an ARJ archive", /^60ea..0[\da].{12}02/],
  ["an LHA archive", /^2d6c[67][8a]..2d.{26}0[0-3]/, 2],
  ["an ACE archive", /^2a2a4143452a2a/, 7],
  ["a StuffIt archive", /^(?:53495421.{12}724c6175|5374756666497420286329313939372d|537475666649742100)/],
  ["a ZPAQ archive", /^376b5374a03183d3/],
  ["a compiled help archive", /^4954534603000000/],
  ["an ISO or UDF disc image", /^(?:0[0-2]4344303031|004245413031)01/, 32_768],
  ["a Windows image", /^4d5357494d000000/],
  ["a SquashFS image", /^68737173.{48}0[34]00/],
  ["an encrypted Apple disk image", /^656e63726364736100/],
  // VHDX, QCOW and VMDK.
  ["a disk image", /^(?:7668647866696c65|514649fb|4b444d560[1-3]00)/],
  // A boot sector, as of FAT, exFAT and NTFS.
  ["a disk image", /^(?:eb..90|e9....).{1014}55aa/],
  // A GUID partition table.
  ["a disk image", /^454649205041525400/, 512],
];
const MARK_BYTES = 512;
const REACH = Math.max(...MARKS.map(([, , offset = 0]) => offset)) + MARK_BYTES;

/** Apple's disk images and VHD are marked in their last 512 bytes. */
const TRAILER = /^(?:6b6f6c7900000004|636f6e656374697800)/;
const TRAILER_BYTES = 512;

/** Brotli has no mark, and the programs that unpack the others skip whatever comes before theirs. */
const NAME = /\.(?:br|7z|rar|cab|arj|lha|lzh|ace)[. ]*$/i;

/** What kind of closed archive the file starts as, such as "a 7z archive". It reads nothing away. */
export function closedKindByStart(source: Source): string | undefined {
  const head = source.head(REACH);
  return MARKS.find(([, mark, offset = 0]) =>
    mark.test(head.toString("hex", offset, offset + MARK_BYTES)),
  )?.[0];
}

/** The same by weaker signs, for a file of no kind that the screen knows. It reads the file to its end. */
export function closedKindByNameOrEnd(name: string, source: Source): string | undefined {
  if (NAME.test(name) && !isText(source.head())) return "an archive by its name";
  return TRAILER.test(source.tail(TRAILER_BYTES).toString("hex")) ? "a disk image" : undefined;
}
