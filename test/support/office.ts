import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const BASE = "http://schemas.openxmlformats.org";
const TYPES = "application/vnd.openxmlformats-officedocument";
const NAMESPACES = Object.entries({
  w: `${BASE}/wordprocessingml/2006/main`,
  a: `${BASE}/drawingml/2006/main`,
  p: `${BASE}/presentationml/2006/main`,
  c: `${BASE}/drawingml/2006/chart`,
  dgm: `${BASE}/drawingml/2006/diagram`,
  m: `${BASE}/officeDocument/2006/math`,
  r: `${BASE}/officeDocument/2006/relationships`,
  mc: `${BASE}/markup-compatibility/2006`,
  dsp: "http://schemas.microsoft.com/office/drawing/2008/diagram",
})
  .map(([prefix, uri]) => ` xmlns:${prefix}="${uri}"`)
  .join("");

/** A part's XML. A root without a prefix is a spreadsheet's. */
export function xmlPart(root, content, attributes = "") {
  const own = root.includes(":") ? "" : ` xmlns="${BASE}/spreadsheetml/2006/main"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\r\n<${root}${own}${NAMESPACES} ${attributes}>${content}</${root}>`;
}

export function zipFrom(files) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: new Date(2026, 0, 1) }));
}

/** Unzipped by another library than the one under test. */
export const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));

/** The same file with each part's text passed through `change`, which may also give bytes. */
export const withParts = (bytes, change) =>
  zipFrom(Object.fromEntries(Object.entries(partsOf(bytes)).map(([name, xml]) => [name, change(xml, name)])));

export function changedParts(before, after) {
  const [old, now] = [unzipSync(before), unzipSync(after)];
  return Object.keys({ ...old, ...now }).filter(
    (name) => !old[name] || !now[name] || Buffer.compare(old[name], now[name]) !== 0,
  );
}

/** A hyperlink's relationship, to list among the parts. */
export const link = (id, address) => ({ id, address, relation: "hyperlink" });

/** A part is `{ name, xml, type, relation, from }`. The id of its relationship is its file's name without `.xml`. */
function packageOf(related) {
  const parts = related.filter(({ name }) => name);
  const files = {};
  const overrides = parts.map(
    ({ name, type = "generic" }) => `<Override PartName="/${name}" ContentType="${TYPES}.${type}+xml"/>`,
  );
  files["[Content_Types].xml"] =
    `<Types xmlns="${BASE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join("")}</Types>`;
  for (const owner of new Set(related.map(({ from }) => from))) {
    const relationships = related
      .filter(({ from }) => from === owner)
      .map(({ name, relation, address, id = /(\w+)\.\w+$/.exec(name)[1] }) => {
        const target = name ? `Target="/${name}"` : `Target="${address}" TargetMode="External"`;
        return `<Relationship Id="${id}" Type="${BASE}/officeDocument/2006/relationships/${relation}" ${target}/>`;
      });
    files[owner.replace(/[^/]*$/, "_rels/$&.rels")] =
      `<Relationships xmlns="${BASE}/package/2006/relationships">${relationships.join("")}</Relationships>`;
  }
  for (const { name, xml } of parts) files[name] = xml;
  return zipFrom(files);
}

const mainPart = (name, type, xml) => ({
  name,
  type: `${type}.main`,
  xml,
  relation: "officeDocument",
  from: "",
});

export const run = (text, properties = "") =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Each item is XML, or the text of a plain run. */
export const paragraph = (...items) =>
  `<w:p>${items.map((item) => (item.startsWith("<") ? item : run(item))).join("")}</w:p>`;

const fieldMark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

/** A field whose instruction is divided over a run for each piece. */
export function field(pieces, result) {
  const instruction = pieces.map(
    (piece) => `<w:r><w:instrText xml:space="preserve">${piece}</w:instrText></w:r>`,
  );
  return fieldMark("begin") + instruction.join("") + fieldMark("separate") + run(result) + fieldMark("end");
}

export const STORE_ID = "{11111111-2222-3333-4444-555555555555}";

export const boundControl = (path, text, { type = "<w:text/>", store = STORE_ID } = {}) =>
  `<w:sdt><w:sdtPr><w:dataBinding w:xpath="${path}" w:storeItemID="${store}"/>${type}</w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;

export function customXml(xml, number = 1, id = STORE_ID) {
  const name = `customXml/item${number}.xml`;
  return [
    { name, relation: "customXml", xml },
    {
      name: `customXml/itemProps${number}.xml`,
      relation: "customXmlProps",
      from: name,
      xml: `<ds:datastoreItem ds:itemID="${id}" xmlns:ds="${BASE}/officeDocument/2006/customXml"/>`,
    },
  ];
}

export const coreProperties = (content) => ({
  name: "docProps/core.xml",
  relation: "metadata/core-properties",
  from: "",
  xml: `<cp:coreProperties xmlns:cp="${BASE}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">${content}</cp:coreProperties>`,
});

export function wordPart(relation, name, root, content) {
  return {
    name: `word/${name}.xml`,
    relation,
    type: `wordprocessingml.${relation}`,
    xml: xmlPart(root, content),
  };
}

export function docx(body, parts = []) {
  const name = "word/document.xml";
  return packageOf([
    mainPart(name, "wordprocessingml.document", xmlPart("w:document", `<w:body>${body}</w:body>`)),
    ...parts.map((part) => ({ from: name, ...part })),
  ]);
}

export const slideRun = (text, attributes = "") => `<a:r><a:rPr ${attributes}/><a:t>${text}</a:t></a:r>`;

export function shape(...items) {
  const runs = items.map((item) => (item.startsWith("<") ? item : slideRun(item))).join("");
  const frame = `<a:xfrm><a:off x="500000" y="500000"/><a:ext cx="8000000" cy="3000000"/></a:xfrm>`;
  return `<p:sp><p:nvSpPr><p:cNvPr id="2" name="Text"/><p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>${frame}</p:spPr><p:txBody><a:bodyPr/><a:p>${runs}</a:p></p:txBody></p:sp>`;
}

/** A slide is `{ shapes, notes?, parts? }`. The files are numbered backwards, as after reordering the slides. */
export function pptx(slides) {
  const name = "ppt/presentation.xml";
  const tree = (root, shapes) => xmlPart(root, `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>`);
  const numberOf = (index) => slides.length - index;
  const list = slides
    .map((_, index) => `<p:sldId id="${256 + index}" r:id="slide${numberOf(index)}"/>`)
    .join("");
  const show = `<p:sldIdLst>${list}</p:sldIdLst><p:sldSz cx="9144000" cy="6858000"/>`;
  return packageOf([
    mainPart(name, "presentationml.presentation", xmlPart("p:presentation", show)),
    ...slides.flatMap(({ shapes, notes, parts = [] }, index) => {
      const slide = `ppt/slides/slide${numberOf(index)}.xml`;
      const notesPart = {
        name: `ppt/notesSlides/notesSlide${numberOf(index)}.xml`,
        relation: "notesSlide",
        type: "presentationml.notesSlide",
        xml: tree("p:notes", notes),
      };
      return [
        {
          name: slide,
          from: name,
          relation: "slide",
          type: "presentationml.slide",
          xml: tree("p:sld", shapes),
        },
        ...[...parts, ...(notes ? [notesPart] : [])].map((part) => ({ from: slide, ...part })),
      ];
    }),
  ]);
}

export const sharedCell = (index) => `<c t="s"><v>${index}</v></c>`;
export const inlineCell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const styledCell = (value, style) => `<c s="${style}"><v>${value}</v></c>`;
export const formulaCell = (text, result, attributes = "") =>
  `<c><f ${attributes}>${text}</f><v>${result}</v></c>`;

/** A cell is a number, a `<c>` without its reference, or null. */
function rowsXml(rows) {
  const cellXml = (cell, column, row) =>
    (typeof cell === "number" ? `<c><v>${cell}</v></c>` : (cell ?? "")).replace(
      "<c",
      `<c r="${String.fromCharCode(65 + column)}${row}"`,
    );
  return rows
    .map(
      (cells, index) =>
        `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, column, index + 1)).join("")}</row>`,
    )
    .join("");
}

/**
 * A sheet is `{ name?, rows, table?, after?, parts? }`, with `rows` as XML or as lists of cells, and `table` as `{ ref, columns, attributes? }`.
 * Each of `formats`, a code or a built-in id, is the style of its index plus one.
 */
export function xlsx(sheets, { strings = [], formats = [], before = "", after = "" } = {}) {
  const name = "xl/workbook.xml";
  const part = (relation, file, xml, from = name) => ({
    name: `xl/${file}.xml`,
    relation,
    type: `spreadsheetml.${relation}`,
    xml,
    from,
  });
  const tabs = sheets.map(
    (sheet, index) =>
      `<sheet name="${sheet.name ?? `Sheet${index + 1}`}" sheetId="${index + 1}" r:id="sheet${sheets.length - index}"/>`,
  );
  const codes = formats.map((code, index) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + index}" formatCode="${code}"/>` : "",
  );
  const styles = formats.map(
    (code, index) =>
      `<xf numFmtId="${typeof code === "string" ? 164 + index : code}" applyNumberFormat="1"/>`,
  );
  const items = strings.map((text) => `<si>${text.startsWith("<") ? text : `<t>${text}</t>`}</si>`);
  return packageOf([
    mainPart(
      name,
      "spreadsheetml.sheet",
      xmlPart("workbook", `${before}<sheets>${tabs.join("")}</sheets>${after}`),
    ),
    part("sharedStrings", "sharedStrings", xmlPart("sst", items.join(""))),
    part(
      "styles",
      "styles",
      xmlPart(
        "styleSheet",
        `<numFmts>${codes.join("")}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join("")}</cellXfs>`,
      ),
    ),
    ...sheets.flatMap(({ rows, table, after = "", parts = [] }, index) => {
      const number = sheets.length - index;
      const data = `<sheetData>${typeof rows === "string" ? rows : rowsXml(rows)}</sheetData>`;
      const tables = table ? `<tableParts count="1"><tablePart r:id="table${number}"/></tableParts>` : "";
      const sheet = part(
        "worksheet",
        `worksheets/sheet${number}`,
        xmlPart("worksheet", data + after + tables),
      );
      const own = [sheet, ...parts.map((each) => ({ from: sheet.name, ...each }))];
      if (!table) return own;
      const attributes = `id="${number}" name="Stock" displayName="Stock" ref="${table.ref}" ${table.attributes ?? ""}`;
      const xml = xmlPart("table", `<tableColumns>${table.columns}</tableColumns>`, attributes);
      return [...own, part("table", `tables/table${number}`, xml, sheet.name)];
    }),
  ]);
}
