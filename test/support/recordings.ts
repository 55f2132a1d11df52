/** A WAV file of 16-bit silence at 8 kHz, or at another rate. */
export function silence(bytes = 1600, rate = 8000) {
  const file = Buffer.alloc(44 + bytes);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(36 + bytes, 4);
  file.write("1000000001000100401f0000803e000002001000", 16, "hex");
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(2 * rate, 28);
  file.write("data", 36);
  file.writeUInt32LE(bytes, 40);
  return file;
}

/** About a second of MP3, as silent frames with no tag. */
export const silentMp3 = () => Buffer.from("fffb9000".padEnd(2 * 417, "0").repeat(40), "hex");

/** The start of a file of the MP4 family, which says what kind it is. */
export const mp4Start = (brand) =>
  Buffer.from(`\0\0\0\x14ftyp${brand}\0\0\0\0${brand}\0\0\0\x08mdat`, "latin1");

/** The first page of an Opus file, such as a voice message. */
export const opusStart = () =>
  Buffer.from(`OggS\0\x02${"\0".repeat(20)}\x01\x13OpusHead\x01\x01\0\0\x80\xbb\0\0\0\0\0`, "latin1");

/** A WAV file in the form that recorders use for long takes. `label` is RF64 or BW64. */
export function longWav(label) {
  const wav = silence();
  const sizes = Buffer.alloc(36);
  sizes.write("ds64\x1c");
  sizes.writeUInt32LE(wav.length + 28, 8);
  sizes.writeUInt32LE(wav.length - 44, 16);
  wav.writeInt32LE(-1, 40);
  return Buffer.concat([Buffer.from(`${label}\xff\xff\xff\xffWAVE`, "latin1"), sizes, wav.subarray(12)]);
}

/** The first pages of an Ogg file that opens with a Skeleton index, followed by one page for each of these streams. */
export const skeletonOgg = (...streams) =>
  Buffer.concat(
    ["fishead\0", ...streams].map((id, serial) => {
      const page = Buffer.alloc(28 + 64);
      page.write("OggS\0\x02");
      page[14] = serial;
      page.write(`\x01\x40${id}`, 26, "latin1");
      return page;
    }),
  );

/** A WebM file that declares one track, of pictures. */
export const muteWebm = () =>
  Buffer.from(
    "1a45dfa3874282847765626d" +
      "18538067a2" +
      "1654ae6b9d" +
      "ae9bd7810183810186" +
      "85565f565038" +
      "e086b08110ba8110" +
      "ec8400000000",
    "hex",
  );
