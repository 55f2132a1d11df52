# yaml-language-server: $schema=../../generated/types.schema.json
ArtifactKind:
  type: string
  enum:
    [
      folder,
      block_document,
      workbook,
      presentation,
      pdf,
      image,
      video,
      audio,
      custom_view,
      form,
      generic_file,
    ]

ArtifactKinds:
  type: array
  minItems: 1
  maxItems: 11
  uniqueItems: true
  items: { $ref: "#/ArtifactKind" }

InheritanceMode:
  description: >-
    `inherit` has its folder's access, which at the root is the whole workspace's. `restricted` is for its owner and
    those it is shared with.
  type: string
  enum: [inherit, restricted]

RetentionClass:
  description: A `temporary` Artifact is deleted at its `expires_at`.
  type: string
  enum: [persistent, temporary]

LifecycleState: { type: string, enum: [active, archived] }

VisibilityLabel:
  description: Whether one member sees it, several, or the whole workspace.
  type: string
  enum: [private, shared, workspace]

ArtifactScope:
  description: "`mine` is what you own, `workspace` what everyone sees, and `all` whatever you see."
  type: string
  enum: [mine, workspace, all]

ArtifactCategory:
  description: A free label, such as `contract`. It has no bearing on access.
  type: [string, "null"]
  minLength: 1
  maxLength: 120

FileFacts:
  type: object
  required: [filename, content_type, size_bytes, sha256]
  properties:
    filename: { type: string }
    content_type: { type: string }
    size_bytes: { type: integer }
    sha256: { type: string }

FileDownload:
  type: object
  required: [id, filename, content_type, size_bytes, sha256, url]
  properties:
    id: { type: string, format: uuid }
    filename: { type: string }
    content_type: { type: string }
    size_bytes: { type: integer }
    sha256: { type: string }
    url:
      type: string
      format: uri
      description: GET it with no token, within 15 minutes. It is left out for MCP clients and runs.

ArtifactRendition:
  description: An export of one revision.
  type: object
  required: [id, revision_id, format, sheet_id, file, created_at]
  properties:
    id: { type: string, format: uuid }
    revision_id: { type: string, format: uuid }
    format: { type: string }
    sheet_id: { type: [string, "null"], description: The sheet that a CSV file holds. }
    file: { $ref: "#/FileFacts" }
    created_at: { type: string, format: date-time }

ContractSignature:
  type: object
  required: [signer_user_id, signer_email, signed_at, revision_id, content_hash]
  properties:
    signer_user_id: { type: string, format: uuid, description: The owner who approved the card. }
    signer_email: { type: string, format: email }
    signed_at: { type: string, format: date-time }
    revision_id: { type: string, format: uuid }
    content_hash: { type: string }
    title: { type: string, description: The Artifact's title when it was signed. Older signatures lack it. }

Artifact:
  description: Lists leave out the members from `revision_id` on.
  type: object
  required:
    [
      id,
      kind,
      title,
      description,
      category,
      parent_folder_id,
      inheritance_mode,
      visibility_label,
      owner_user_id,
      origin_svc_id,
      retention_class,
      expires_at,
      lifecycle_state,
      base_revision_id,
      file,
      signature,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: string, format: uuid }
    kind: { $ref: "#/ArtifactKind" }
    title: { type: string }
    description: { type: [string, "null"] }
    category: { $ref: "#/ArtifactCategory" }
    parent_folder_id:
      type: [string, "null"]
      format: uuid
      description: Null at the root, and in a folder that you may not see.
    inheritance_mode: { $ref: "#/InheritanceMode" }
    visibility_label: { $ref: "#/VisibilityLabel" }
    owner_user_id: { type: string, format: uuid, description: The member who made it. }
    origin_svc_id: { type: [string, "null"], description: "The session, run or import that made it." }
    retention_class: { $ref: "#/RetentionClass" }
    expires_at: { type: [string, "null"], format: date-time }
    lifecycle_state: { $ref: "#/LifecycleState" }
    base_revision_id:
      type: [string, "null"]
      format: uuid
      description: The current revision. A folder or a view has none.
    file: { oneOf: [{ $ref: "#/FileFacts" }, { type: "null" }] }
    signature: { oneOf: [{ $ref: "#/ContractSignature" }, { type: "null" }] }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time, description: It rises strictly with every change. }
    snippet: { type: string, description: "Only in a search: plain text around the match." }
    transcript_artifact_id:
      type: string
      format: uuid
      description: "Only in a search: the subtitle file that a recording's snippet is from."
    revision_id: { type: [string, "null"], format: uuid, description: The revision whose content follows. }
    payload_schema: { type: [string, "null"] }
    payload_schema_version: { type: [integer, "null"] }
    canonical_payload:
      description: Null unless the kind is structured. If it is too long it is left out; read the `continuation`.
      oneOf: [{ $ref: "#/CanonicalPayload" }, { type: "null" }]
      x-svc-whole: true
    renditions: { type: array, items: { $ref: "#/ArtifactRendition" } }
    search_text: { $ref: "#/SearchText" }

SearchText:
  description: How much of the current revision search can find. Metadata is always searchable.
  type: object
  required: [status, reason]
  properties:
    status: { type: string, enum: [pending, complete, partial, unsupported, failed] }
    reason: { type: [string, "null"], description: "What is missing, and why." }

OneArtifact:
  type: object
  required: [artifact]
  properties:
    artifact: { $ref: "#/Artifact" }

ArtifactMember:
  type: object
  required: [user_id, email]
  properties:
    user_id: { type: string, format: uuid }
    email: { type: string, format: email }

ArtifactAccess:
  type: object
  required: [inheritance_mode, visibility_label, members, may_share]
  properties:
    inheritance_mode: { $ref: "#/InheritanceMode" }
    visibility_label: { $ref: "#/VisibilityLabel" }
    members:
      description: Who sees it. Empty when the whole workspace does.
      type: array
      items: { $ref: "#/ArtifactMember" }
    may_share: { type: boolean, description: Whether you may change who sees it. }

ArtifactRevision:
  type: object
  required:
    [
      id,
      artifact_id,
      number,
      author_user_id,
      author_email,
      summary,
      operation_type,
      canonical_mode,
      payload_schema,
      payload_schema_version,
      content_hash,
      file,
      created_at,
    ]
  properties:
    id: { type: string, format: uuid }
    artifact_id: { type: string, format: uuid }
    number: { type: integer, description: From 1. }
    author_user_id: { type: string, format: uuid }
    author_email: { type: string, format: email }
    summary: { type: [string, "null"] }
    operation_type: { type: [string, "null"], description: The operation that made it. Null for the first. }
    canonical_mode: { type: string, enum: [structured, file] }
    payload_schema: { type: [string, "null"] }
    payload_schema_version: { type: [integer, "null"] }
    content_hash:
      type: string
      description: The SHA-256 of the file, or of the payload as JSON with sorted keys and no spaces.
    file: { oneOf: [{ $ref: "#/FileFacts" }, { type: "null" }] }
    created_at: { type: string, format: date-time }
    canonical_payload:
      description: Lists leave it out.
      oneOf: [{ $ref: "#/CanonicalPayload" }, { type: "null" }]
      x-svc-whole: true

RelationType:
  type: string
  enum:
    [
      derived_from,
      converted_from,
      exported_from,
      template_of,
      instantiated_from,
      source_for,
      published_from,
      supersedes,
    ]

ArtifactRelation:
  description: Read it as a sentence, such as "from is derived_from to".
  type: object
  required: [id, from_artifact_id, relation_type, to_artifact_id, author_user_id, created_at, revoked_at]
  properties:
    id: { type: string, format: uuid }
    from_artifact_id: { type: string, format: uuid }
    relation_type: { $ref: "#/RelationType" }
    to_artifact_id: { type: string, format: uuid }
    author_user_id: { type: string, format: uuid }
    created_at: { type: string, format: date-time }
    revoked_at: { type: [string, "null"], format: date-time }

OneRelation:
  type: object
  required: [relation]
  properties:
    relation: { $ref: "#/ArtifactRelation" }

CanonicalPayload:
  description: >-
    `title` and the one list that its kind has: `blocks` for svc.block-document.v1, `sheets` for svc.workbook.v1,
    `slides` for svc.presentation.v1, `fields` for svc.form.v1. The ids in a list are unique.
  type: object
  properties:
    title: { type: string, description: "By default, the Artifact's, and exports then follow a rename." }
    blocks: { type: array, items: { $ref: "#/DocumentBlock" } }
    sheets: { type: array, maxItems: 200, items: { $ref: "#/WorkbookSheet" } }
    slides: { type: array, maxItems: 1000, items: { $ref: "#/PresentationSlide" } }
    fields: { type: array, maxItems: 1000, items: { $ref: "#/FormField" } }

PayloadPartId: { type: string, minLength: 1, maxLength: 200, description: Your own name for it. }

PayloadOccurrence:
  description: Which match, from 1 in reading order. By default, `all`.
  oneOf: [{ type: integer, minimum: 1 }, { type: string, const: all }]

DocumentInline:
  type: object
  required: [text]
  properties:
    text: { type: string }
    marks:
      description: >-
        Exports show `bold`, `italic`, `underline`, `strike` and `code` when true, and `link` when it is an http, https or
        mailto URL. Other marks are kept.
      type: object
      additionalProperties: true

DocumentInlines: { type: array, items: { $ref: "#/DocumentInline" } }

DocumentListItem:
  type: object
  required: [inlines]
  properties:
    inlines: { $ref: "#/DocumentInlines" }
    children: { type: array, items: { $ref: "#/DocumentListItem" } }

DocumentCell:
  description: Plain text, a number, or inlines.
  oneOf:
    - { type: [string, number] }
    - { $ref: "#/DocumentInlines" }
    - { type: object, required: [inlines], properties: { inlines: { $ref: "#/DocumentInlines" } } }

DocumentBlock:
  discriminator: { propertyName: type }
  oneOf:
    - type: object
      required: [id, type, level, inlines]
      properties:
        id: { $ref: "#/PayloadPartId" }
        type: { const: heading }
        level: { type: integer, minimum: 1, maximum: 6 }
        inlines: { $ref: "#/DocumentInlines" }
    - type: object
      required: [id, type, inlines]
      properties:
        {
          id: { $ref: "#/PayloadPartId" },
          type: { const: paragraph },
          inlines: { $ref: "#/DocumentInlines" },
        }
    - type: object
      required: [id, type, inlines]
      properties:
        { id: { $ref: "#/PayloadPartId" }, type: { const: quote }, inlines: { $ref: "#/DocumentInlines" } }
    - type: object
      required: [id, type, items]
      properties:
        id: { $ref: "#/PayloadPartId" }
        type: { const: list }
        ordered: { type: boolean }
        items: { type: array, items: { $ref: "#/DocumentListItem" } }
    - type: object
      required: [id, type, columns, rows]
      properties:
        id: { $ref: "#/PayloadPartId" }
        type: { const: table }
        columns: { type: array, maxItems: 63, items: { $ref: "#/DocumentCell" }, description: The headings. }
        rows:
          description: A row has at most one cell for each column.
          type: array
          items: { type: array, items: { $ref: "#/DocumentCell" } }
    - type: object
      required: [id, type, text]
      properties:
        id: { $ref: "#/PayloadPartId" }
        type: { const: code }
        language: { type: [string, "null"] }
        text: { type: string }
    - type: object
      required: [id, type]
      properties: { id: { $ref: "#/PayloadPartId" }, type: { const: divider } }
    - type: object
      required: [id, type]
      properties: { id: { $ref: "#/PayloadPartId" }, type: { const: page_break } }

WorkbookCell:
  description: A value. Text is never a formula.
  type: [string, number, boolean, "null"]
  maxLength: 32767

WorkbookCellEdit:
  type: object
  required: [cell, value]
  properties:
    cell: { type: string, pattern: "^[A-Za-z]{1,3}[1-9][0-9]{0,6}$", description: Such as `B2`. }
    value: { $ref: "#/WorkbookCell" }

WorkbookRow: { type: array, maxItems: 16384, items: { $ref: "#/WorkbookCell" } }

WorkbookSheetName:
  description: As a spreadsheet allows, and unique in any letter case.
  type: string
  minLength: 1
  maxLength: 31
  pattern: "^[^'\\[\\]:*?/\\\\\\u0000-\\u001f](?:[^\\[\\]:*?/\\\\\\u0000-\\u001f]*[^'\\[\\]:*?/\\\\\\u0000-\\u001f])?$"

WorkbookSheet:
  type: object
  required: [id, name, rows]
  properties:
    id: { $ref: "#/PayloadPartId" }
    name: { $ref: "#/WorkbookSheetName" }
    rows: { type: array, maxItems: 1048576, items: { $ref: "#/WorkbookRow" } }

PresentationSlide:
  type: object
  required: [id]
  properties:
    id: { $ref: "#/PayloadPartId" }
    title: { type: string }
    subtitle: { type: string }
    bullets: { type: array, items: { type: string } }
    notes: { type: string, description: For the speaker. }

FormField:
  type: object
  required: [id, type, label]
  properties:
    id: { $ref: "#/PayloadPartId" }
    type: { type: string, enum: [text, long_text, number, date, email, checkbox, choice, multiple_choice] }
    label: { type: string, minLength: 1 }
    help: { type: string }
    required: { type: boolean }
    options:
      description: For `choice` and `multiple_choice`, which need them.
      type: array
      minItems: 1
      uniqueItems: true
      items: { type: string, minLength: 1 }

UploadStatus:
  type: object
  required: [upload_session_id, phase, artifact_id, reason]
  properties:
    upload_session_id: { type: string, format: uuid }
    phase: { type: string, enum: [awaiting_upload, processing, ready, failed] }
    artifact_id: { type: [string, "null"], format: uuid, description: Set once it is `ready`. }
    reason: { type: [string, "null"], description: Why it failed. }
