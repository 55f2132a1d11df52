// Inert stand-ins: each has the structure that marks its kind, and no code.
import CFB from "cfb";
import { zipSync } from "fflate";

export const hex = (text, length = 0) => {
  const bytes = Buffer.from(text.replaceAll(" ", ""), "hex");
  return Buffer.concat([bytes], Math.max(length, bytes.length));
};

export const windowsProgram = Buffer.concat([hex("4d5a9000", 60), hex("40000000 50450000", 200)]);
export const png = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

export function zip(files, level = 6) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    new Uint8Array(Buffer.from(content)),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

/** The zip with one 16-bit field of its first entry changed, in both headers. `offset` is the local header's. */
export function withField(archive, offset, value) {
  const copy = Buffer.from(archive);
  copy.writeUInt16LE(value, offset);
  copy.writeUInt16LE(value, copy.indexOf("PK\x01\x02") + offset + 2);
  return copy;
}

export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export function workbook(parts = {}, rules = "", mainType = `${XLSX}.main+xml`) {
  const schemas = "http://schemas.openxmlformats.org";
  return zip({
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types">${rules}
      <Override PartName="/xl/workbook.xml" ContentType="${mainType}"/></Types>`,
    "_rels/.rels": `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="a"
      Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns="${schemas}/spreadsheetml/2006/main"/>`,
    ...parts,
  });
}

export const openDocument = (parts) =>
  zip(
    { mimetype: "application/vnd.oasis.opendocument.text", "META-INF/manifest.xml": "<manifest/>", ...parts },
    0,
  );

export function compound(streams, clsid) {
  const file = CFB.utils.cfb_new(clsid && { CLSID: clsid });
  for (const [path, content] of Object.entries(streams))
    CFB.utils.cfb_add(file, `/${path}`, Buffer.from(content));
  return CFB.write(file, { type: "buffer" });
}

/** An old workbook's stream, with one sheet of this kind. */
export const oldSheets = (kind, before = "") =>
  hex(`09080400 00060500 ${before} 85000900 00000000 00${kind} 010041 0a000000`, 64);

/** The stream of a file that was dropped into a document. */
export function embedded(name, content) {
  const sizes = Buffer.alloc(4);
  sizes.writeUInt32LE(content.length);
  const paths = Buffer.from(`${name}\0C:\\${name}\0`);
  return Buffer.concat([hex("00000000 0200"), paths, hex("00000300 02000000 7400"), sizes, content]);
}

export function tar(files) {
  const blocks = Object.entries(files).flatMap(([name, text]) => {
    const [content, header] = [Buffer.from(text), Buffer.alloc(512)];
    header.write(name);
    header.write(content.length.toString(8).padStart(11, "0"), 124);
    header.write("0", 156);
    header.write("ustar\x0000", 257);
    return [header, Buffer.concat([content], Math.ceil(content.length / 512) * 512)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
