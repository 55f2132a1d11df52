OfficeOccurrence:
  description: Which match to edit, counted from 1 in reading order, or `all`.
  oneOf:
    - { type: integer, minimum: 1 }
    - { type: string, enum: [all] }
OfficeReplacement:
  type: object
  required: [find, replace]
  description: Without `occurrence`, every match is replaced.
  properties:
    find: { type: string, description: "The exact text, within one paragraph or cell." }
    replace:
      {
        type: string,
        description: "Plain text, which may hold tabs and line breaks. Empty deletes the match.",
      }
    occurrence: { $ref: "#/OfficeOccurrence" }
OfficeInsertion:
  type: object
  required: [anchor, text, position]
  description: Without `occurrence`, the text goes in at the first match.
  properties:
    anchor: { type: string, description: "The exact text to insert next to, within one paragraph or cell." }
    text: { type: string, description: "Plain text, which may hold tabs and line breaks. No space is added." }
    position: { type: string, enum: [before, after] }
    occurrence: { $ref: "#/OfficeOccurrence" }
OfficeEditCount:
  type: object
  required: [matches, changed]
  properties:
    matches: { type: integer, description: How often the text occurs in the source. }
    changed: { type: integer, description: How many of those places this edit changed. }
OfficePlace:
  type: object
  description: The places of one kind that have, or had, a replacement's `find`.
  required: [replacement, kind, count, parts]
  properties:
    replacement: { type: integer, description: "Its index in `replacements`, from 0." }
    kind:
      type: string
      enum:
        - text
        - tracked_deletion
        - link
        - field_code
        - bound_data
        - property
        - page_header
        - master
        - formula
        - validation
        - conditional_format
        - filter
        - chart
        - pivot_table
        - comment
        - alternative_text
        - name
        - embedded_file
        - part_name
        - filename
        - other
    count: { type: integer }
    parts:
      type: array
      items: { type: string }
      description: The first 20 files in the package that hold them, such as `word/header1.xml`.
OfficeAlsoChanged:
  description: >-
    What a replacement of all occurrences changed beyond the matches that it counts, such as a link's address or a
    string in a formula.
  type: array
  items: { $ref: "#/OfficePlace" }
OfficeStillIn:
  description: Where the new file still has the old text, from a search of all of it. Check this before you pass the file on.
  type: array
  items: { $ref: "#/OfficePlace" }
OfficeUnreadParts:
  description: >-
    The first 100 parts, such as pictures and macros, of which only the raw bytes could be searched. They may still
    show the old text.
  type: array
  items: { type: string }
PdfFieldValue:
  description: >-
    A string for a text field, a radio group or a dropdown, a boolean for a checkbox, and an array for a list that takes
    several options. An empty string or array clears the field.
  oneOf:
    - { type: string }
    - { type: boolean }
    - { type: array, items: { type: string } }
PdfFieldEntry:
  type: object
  required: [name, value]
  properties:
    name: { type: string, description: The field's full name. }
    value: { $ref: "#/PdfFieldValue" }
PdfField:
  type: object
  description: A form field. Its box is that of the first place where it shows.
  required: [name, type, value, page, x, y, width, height]
  properties:
    name: { type: string }
    type: { type: string, enum: [text, checkbox, radio, dropdown, list, button, signature, unknown] }
    value: { $ref: "#/PdfFieldValue" }
    options: { type: array, items: { type: string } }
    read_only: { type: boolean }
    page: { type: integer }
    x: { type: number }
    y: { type: number }
    width: { type: number }
    height: { type: number }
PdfFormControl:
  type: object
  description: A form field, as a person fills it in.
  required: [name, label, type, value, page, is_fillable]
  properties:
    name: { type: string }
    label:
      { type: string, description: "The form's own description of the field, or else its name as words." }
    type: { type: string, enum: [text, checkbox, radio, dropdown, list, button, signature, unknown] }
    value: { $ref: "#/PdfFieldValue" }
    options: { type: array, items: { type: string } }
    page: { type: integer }
    is_fillable: { type: boolean }
    read_only: { type: boolean }
    is_required: { type: boolean }
    is_multiline: { type: boolean }
    takes_any_text: { type: boolean, description: Of a dropdown. }
    max_length: { type: integer }
PdfOverlay:
  type: object
  description: One line of text in a box, which is in points from the top-left corner of the page as displayed.
  required: [page, x, y, width, height, text, mode]
  properties:
    page: { type: integer, minimum: 1 }
    x: { type: number }
    y: { type: number }
    width: { type: number, exclusiveMinimum: 0 }
    height: { type: number, exclusiveMinimum: 0 }
    text: { type: string, description: "Text in most scripts, without line breaks." }
    mode:
      type: string
      enum: [replace, overlay]
      description: "`replace` first paints the box in the colour of its background."
    expected_text: { type: string, description: "Text that must be inside the box now, spaces aside." }
    font_size:
      type: number
      exclusiveMinimum: 0
      description: By default 12, or the size of the replaced text, or as much less as it takes to fit.
PdfRedaction:
  type: object
  description: A box, in points from the top-left corner of the page as displayed.
  required: [page, x, y, width, height]
  properties:
    page: { type: integer, minimum: 1 }
    x: { type: number }
    y: { type: number }
    width: { type: number, exclusiveMinimum: 0 }
    height: { type: number, exclusiveMinimum: 0 }
    expected_text:
      {
        type: string,
        description: "Text that must be inside the box, spaces aside. It guards against a wrong box.",
      }
PdfRedactionOutcome:
  type: object
  required: [page, characters_removed, annotations_removed, still_on_pages, still_in]
  properties:
    page: { type: integer }
    characters_removed: { type: integer, description: "Not counting spaces, or text in pictures." }
    annotations_removed:
      { type: integer, description: "The links, comments and form fields that the box touched." }
    still_on_pages:
      type: array
      items: { type: integer }
      description: The first 20 pages that still have a line of the removed text, or the `expected_text`.
    still_in:
      type: array
      description: The other parts of the file that still have it, and the new file's name.
      items:
        { type: string, enum: [metadata, outline, attachments, form_fields, annotations, other, filename] }
AttachmentText:
  type: object
  description: >-
    A line of a PDF with its box, in points from the top-left corner of the page as displayed. Or a paragraph or a cell
    of an Office file, with the part that holds it.
  required: [text]
  properties:
    text: { type: string }
    page: { type: integer }
    x: { type: number }
    y: { type: number }
    width: { type: number }
    height: { type: number }
    part: { type: string, description: "The file in the package, such as `word/header1.xml`." }
    area: { type: string, enum: [body, header, footer, footnote, endnote, comment, slide, notes, cell] }
    slide: { type: integer }
    sheet: { type: string }
    cell: { type: string }
    kind:
      type: string
      enum: [text, number, boolean, error, date, formula]
      description: Of a cell. A formula shows its last result, which no edit matches.
    occurrence: { type: integer, description: "With `find`, the `occurrence` of its first match in an edit." }
