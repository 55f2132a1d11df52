# yaml-language-server: $schema=../../generated/tool.schema.json
name: attachment_pdf_form_fill
description: >-
  Fill the fields of a PDF form, and save the result as a new file. It takes text, checkbox, radio, dropdown and list
  fields, and text in most scripts, such as Latin, Cyrillic, Arabic and Chinese. Either every field is filled or none
  is. Encrypted, signed and XFA files are refused. attachment_inspect lists the fields and their options.
keywords: [complete, fill in, fill out, application]
scope: files.documents.write
risk: R1
roles: [owner, admin, member]
effect: write
undo: full
staged: true
meta: false
errors: [UNSUPPORTED_DOCUMENT, TEXT_NOT_FOUND, STATE_CONFLICT]
signed_url: file.url
input:
  type: object
  required: [attachment_id, fields]
  properties:
    attachment_id: { type: string, description: The id of an uploaded PDF's Artifact. }
    fields: { type: array, minItems: 1, maxItems: 25, items: { $ref: "types.yaml#/PdfFieldEntry" } }
    flatten:
      type: boolean
      description: Whether to make every field part of its page, so that it can no longer be edited.
    output_filename: { type: string, description: "By default, the source's name with `-filled`." }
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
examples:
  - input:
      fields:
        [
          { name: person.name, value: Zoë Martin },
          { name: agree, value: true },
          { name: days, value: [Mon, Fri] },
        ]
    from: { attachment_id: "upload:form.pdf" }
    output: { file: { filename: form-filled.pdf }, fields_filled: 3, flattened: false }
