# yaml-language-server: $schema=../../generated/tool.schema.json
name: records_export
description: >-
  Get a short-lived URL for a file of the records of one object type, which `records_import` reads back.
requires: [imports]
scope: files.records.read
risk: R0
roles: [owner, admin, member, viewer]
effect: read
doors: [api, first_party, console]
signed_url: file.url
input:
  type: object
  required: [objectTypeKey]
  properties:
    objectTypeKey: { type: string }
    format: { $ref: "../imports/types.yaml#/ImportExportFormat", default: csv }
    where:
      type: object
      description: The filters of `records_list`. Without any, all are exported.
      properties:
        search:
          {
            type: string,
            description: "Text that any property's value holds. Case and accents make no difference.",
          }
        equal:
          {
            $ref: "types.yaml#/PropertyValues",
            description: Only records whose properties have these values.,
          }
        from:
          {
            $ref: "types.yaml#/PropertyValues",
            description: "By number, date or time, its least value, itself included.",
          }
        to:
          {
            $ref: "types.yaml#/PropertyValues",
            description: "By number, date or time, its greatest value, itself included.",
          }
output: { $ref: "../imports/types.yaml#/ImportExportAnswer" }
examples:
  - input: { objectTypeKey: equipment }
    from: { objectTypeKey: record_create.record.objectTypeKey }
    output: { file: { filename: equipment.csv } }
