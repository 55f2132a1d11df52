# yaml-language-server: $schema=../../generated/tool.schema.json
name: attachment_pdf_form_get
description: List all the fields that a PDF form shows, in the form's own order. It refuses a file that cannot be filled.
doors: [console]
risk: R0
roles: [owner, admin, member]
effect: read
errors: [UNSUPPORTED_DOCUMENT]
input:
  type: object
  required: [attachment_id]
  properties:
    attachment_id: { type: string, description: The id of an uploaded PDF's Artifact. }
output:
  type: object
  required: [fields]
  properties:
    fields: { type: array, maxItems: 2000, items: { $ref: "types.yaml#/PdfFormControl" } }
