import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { screenFile } from "../../../../handlers/artifacts/scan/screen/tasks.ts";
import { scratchFolder, writeFiles } from "../../../support/folders.ts";
import { convertWithLibreOffice } from "../../../support/libreoffice.ts";
import { lacks } from "../../../support/programs.ts";

const ODF = "urn:oasis:names:tc:opendocument:xmlns";
const flat = (kind, body, scripts = "") => `<?xml version="1.0"?>
<office:document xmlns:office="${ODF}:office:1.0" xmlns:draw="${ODF}:drawing:1.0" xmlns:script="${ODF}:script:1.0"
  xmlns:ooo="http://openoffice.org/2004/office" office:version="1.2"
  office:mimetype="application/vnd.oasis.opendocument.${kind}">${scripts}
<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`;

const BASIC = `<office:scripts><office:script script:language="ooo:Basic"><ooo:libraries>
<ooo:library-embedded ooo:name="Standard"><ooo:module ooo:name="Module1"><ooo:source-code>Sub Main
End Sub</ooo:source-code></ooo:module></ooo:library-embedded></ooo:libraries></office:script></office:scripts>`;

async function screenAs(format, name, content) {
  const [path] = await convertWithLibreOffice(
    [join(writeFiles(scratchFolder(), { [name]: content }), name)],
    format,
  );
  return screenFile({ path, filename: basename(path), declaredType: "application/octet-stream" });
}

describe.skipIf(lacks("soffice"))("what LibreOffice saves", () => {
  test.each([
    ["doc", "a.fodt", flat("text", ""), "application/msword"],
    ["xls", "a.csv", "a,b\n1,2\n", "application/vnd.ms-excel"],
    ["ppt", "a.fodp", flat("presentation", "<draw:page/>"), "application/vnd.ms-powerpoint"],
    ["odt", "a.fodt", flat("text", ""), "application/vnd.oasis.opendocument.text"],
  ])("as %s passes", async (format, name, content, contentType) => {
    expect(await screenAs(format, name, content)).toMatchObject({ isClean: true, contentType });
  });

  test("with a Basic module is held", async () => {
    expect((await screenAs("odt", "a.fodt", flat("text", "", BASIC))).reason).toBe("It has macros.");
  });
});
