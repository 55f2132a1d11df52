# yaml-language-server: $schema=../../generated/types.schema.json
ImportKind:
  description: A kind of record, such as `clients`. `import_list_kinds` gives the server's.
  type: string

ImportMap:
  description: >-
    A field for each column whose header is not understood by itself, such as `{"Firma": "name"}`. Empty text leaves a
    column out. `import_preview` lists the fields.
  type: object
  maxProperties: 1000
  additionalProperties: { type: string, maxLength: 300 }

ImportLocale:
  description: >-
    How the file writes numbers and dates, such as en-GB, de or day-first,decimal-comma. Needed only where the file
    leaves doubt.
  type: string
  minLength: 1
  maxLength: 40

ImportCurrency:
  description: A three-letter code, for the rows that name no currency.
  type: string
  pattern: "^[A-Za-z]{3}$"

ImportSheet:
  description: A workbook's sheet. By default the one whose columns fit best.
  type: string
  maxLength: 100

ImportOverwrite:
  description: >-
    Trust the file. A row then updates the record that has its id, whatever else differs, and an old value replaces one
    that was edited here since.
  type: boolean

ImportDryRun:
  description: Check the file and list what would change, but change nothing.
  type: boolean

ImportSkipInvalid:
  description: Import the good rows of a file that has bad ones. Otherwise one bad row stops them all.
  type: boolean

ImportStatus:
  type: string
  enum: [checking, importing, completed, failed]

ImportCounts:
  description: Each of the file's `rows` counts under one of the others. In a dry run they say what would happen.
  type: object
  required: [rows, created, updated, unchanged, merged, skipped, invalid]
  properties:
    rows: { type: integer }
    created: { type: integer }
    updated: { type: integer }
    unchanged: { type: integer }
    merged: { type: integer, description: "Further rows of one record, such as an invoice's line items." }
    skipped: { type: integer, description: "Rows of another sort, such as supplier bills." }
    invalid: { type: integer }

ImportColumn:
  type: object
  required: [name, field]
  properties:
    name: { type: string }
    field: { type: [string, "null"], description: Null for a column that is left out. }
    examples: { type: array, maxItems: 3, items: { type: string }, description: Only in a preview. }

ImportField:
  type: object
  required: [name, is_required]
  properties:
    name: { type: string }
    is_required: { type: boolean }

ImportLayout:
  description: How the file was read.
  type: object
  required: [columns, sheet, sheets, date_orders, decimal_marks]
  properties:
    columns:
      type: array
      maxItems: 2000
      items:
        type: object
        required: [name, key, fields, is_mapped, detail, examples]
        properties:
          name: { type: string }
          key: { type: string, description: What names this column alone in a `map`. }
          fields: { type: array, items: { type: string }, description: Empty for a column that is left out. }
          is_mapped: { type: boolean, description: The `map` decided it. }
          detail: { type: [string, "null"], description: The field that would keep it in `details`. }
          examples: { type: array, maxItems: 3, items: { type: string } }
    sheet: { type: [string, "null"] }
    sheets:
      { type: array, items: { type: string }, description: "A workbook's sheets, or a JSON file's lists." }
    date_orders:
      description: What comes first in its dates. Empty if no date depends on that.
      type: array
      items: { type: string, enum: [day, month] }
    decimal_marks: { type: array, items: { type: string, enum: [".", ","] } }

ImportSample:
  description: The first records as they would be stored. Only a caller who may read these records gets them.
  type: array
  maxItems: 8
  items:
    type: object
    required: [line, outcome, fields]
    properties:
      line: { type: integer }
      outcome: { type: string, enum: [created, updated, unchanged] }
      fields:
        type: array
        items:
          type: object
          required: [field, value]
          properties:
            field: { type: string }
            value: { type: string, description: "As text: an amount in its main unit, and a link as a name." }

ImportProblem:
  type: object
  required: [line, column, reason]
  properties:
    line: { type: integer, description: "The file's line or the sheet's row, from 1." }
    column: { type: [string, "null"] }
    reason: { type: string }

ImportProblems:
  description: The first 200.
  type: array
  maxItems: 200
  items: { $ref: "#/ImportProblem" }

ImportChange:
  description: A stored record that a row would change.
  type: object
  required: [line, id, name, fields]
  properties:
    line: { type: integer }
    id: { type: string, format: uuid }
    name: { type: [string, "null"], description: The record's name as it is stored. }
    fields:
      type: array
      items:
        type: object
        required: [field, before, after]
        properties:
          field: { type: string, description: "Such as `status` or `details.phone`." }
          before:
            {
              type: [string, "null"],
              description: "As text: an amount in its main unit, and a link as a name.",
            }
          after: { type: [string, "null"] }

ImportChanges:
  description: The first 200. Only a caller who may read these records gets them.
  type: array
  maxItems: 200
  items: { $ref: "#/ImportChange" }

ImportCountsByName:
  type: object
  additionalProperties: { type: integer }

ImportOptions:
  description: What it was started with. Send these again, with the `artifact_id`, to carry out a dry run.
  type: object
  required: [skip_invalid]
  properties:
    objectTypeKey: { type: string }
    map: { $ref: "#/ImportMap" }
    locale: { $ref: "#/ImportLocale" }
    currency: { $ref: "#/ImportCurrency" }
    sheet: { $ref: "#/ImportSheet" }
    overwrite: { $ref: "#/ImportOverwrite" }
    skip_invalid: { $ref: "#/ImportSkipInvalid" }

Import:
  description: One file's way into the workspace. A list leaves out `options`, `columns`, `warnings` and `problems`.
  type: object
  required:
    [id, kind, artifact_id, filename, dry_run, status, error, progress, counts, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    kind: { $ref: "#/ImportKind" }
    artifact_id: { type: string, format: uuid }
    content_withheld:
      description: >-
        Present if you may not open the file. You then get the state and the counts, but no `options`, `columns`,
        `warnings` or `problems`, and no cause in `error`.
      type: string
    filename: { type: string, description: Empty if the content is withheld. }
    dry_run: { type: boolean }
    status: { $ref: "#/ImportStatus" }
    error: { type: [string, "null"], description: "Why it failed, and what to do." }
    approval:
      description: Present while it waits on this card, because of its key's cap or write mode. It goes on if an owner approves.
      type: object
      required: [id, url]
      properties:
        id: { type: string, format: uuid }
        url: { type: string, format: uri, description: Where an owner decides. }
    progress:
      description: The records that the present step has been through. `total` is 0 while the file is being read.
      type: object
      required: [done, total]
      properties:
        done: { type: integer }
        total: { type: integer }
    counts: { $ref: "#/ImportCounts" }
    skipped:
      { $ref: "#/ImportCountsByName", description: "The skipped rows by their sort, such as `credit_notes`." }
    also_created:
      $ref: "#/ImportCountsByName"
      description: "What rows named and was not there: `clients`, `pipelines`, `stages` and `lead_runs`."
    options: { $ref: "#/ImportOptions" }
    columns: { type: array, maxItems: 2000, items: { $ref: "#/ImportColumn" } }
    warnings: { type: array, items: { type: string } }
    problems: { $ref: "#/ImportProblems" }
    changes: { $ref: "#/ImportChanges", description: In a dry run's report. }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

ImportAnswer:
  type: object
  required: [import]
  properties:
    import: { $ref: "#/Import" }

ImportExportFormat:
  description: CSV that no spreadsheet takes for formulas, or one JSON array.
  type: string
  enum: [csv, json]

ImportExportAnswer:
  type: object
  required: [file, rows, warnings]
  properties:
    file: { $ref: "../artifacts/types.yaml#/FileDownload" }
    rows: { type: integer }
    warnings:
      { type: array, items: { type: string }, description: Names the links that the caller may not read. }
