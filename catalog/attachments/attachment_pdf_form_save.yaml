# yaml-language-server: $schema=../../generated/tool.schema.json
name: attachment_pdf_form_save
description: Do what attachment_pdf_form_fill does, with as many fields as a person has filled in.
doors: [console]
risk: R1
roles: [owner, admin, member]
effect: write
undo: full
staged: true
errors: [UNSUPPORTED_DOCUMENT, TEXT_NOT_FOUND, STATE_CONFLICT]
signed_url: file.url
input:
  type: object
  required: [attachment_id, fields]
  properties:
    attachment_id: { type: string, description: The id of an uploaded PDF's Artifact. }
    fields: { type: array, maxItems: 2000, items: { $ref: "types.yaml#/PdfFieldEntry" } }
    flatten: { type: boolean }
    output_filename: { type: string }
output:
  type: object
  required: [file, fields_filled, flattened, stale_fields]
  properties:
    file: { $ref: "../artifacts/types.yaml#/FileDownload" }
    fields_filled: { type: integer }
    flattened: { type: boolean }
    stale_fields:
      type: array
      items: { type: string }
      description: Fields that the form's scripts calculate, such as totals. No script runs, so they keep their old values.
