/** What an example's `upload:<file name>` stands for. Each is made once, on first use. */
const SAMPLES = {
  "notes.txt": async () => Buffer.from("Call the bakery about the spring menu.\n"),
};

const made = new Map();

export function sampleFile(filename) {
  if (!made.has(filename)) made.set(filename, SAMPLES[filename]());
  return made.get(filename);
}
