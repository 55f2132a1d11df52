/** A WAV file of 16-bit silence at 8 kHz. */
export function silence(bytes = 1600) {
  const file = Buffer.alloc(44 + bytes);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(36 + bytes, 4);
  file.write("1000000001000100401f0000803e000002001000", 16, "hex");
  file.write("data", 36);
  file.writeUInt32LE(bytes, 40);
  return file;
}
