export { upload } from "../../codegen/conformance/example-input.ts";

/** The bytes behind a `data.file`. */
export async function download({ url }) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The GET answered ${response.status}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}
