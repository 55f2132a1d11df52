# yaml-language-server: $schema=../../generated/types.schema.json
PropertyType:
  type: string
  enum: [text, number, integer, boolean, date, date_time, choice]

PropertyDefinition:
  type: object
  required: [key, type]
  properties:
    key:
      {
        type: string,
        pattern: "^[A-Za-z][A-Za-z0-9_]{0,63}$",
        description: Its name in a record's `properties`.,
      }
    type: { $ref: "#/PropertyType" }
    label: { type: string, minLength: 1, maxLength: 200, description: Its name for people. }
    required: { type: boolean, default: false, description: Every record must have a value. }
    choices:
      description: The values that a `choice` allows. No other type has them.
      type: array
      minItems: 1
      maxItems: 200
      uniqueItems: true
      items: { type: string, minLength: 1, maxLength: 200 }

PropertyDefinitions:
  type: array
  maxItems: 200
  items: { $ref: "#/PropertyDefinition" }

VisibleTo:
  description: The roles that see the type and its records. Owners always do.
  type: array
  uniqueItems: true
  items: { $ref: "../workspace/types.yaml#/Role" }

ObjectType:
  description: A kind of record that the workspace has defined.
  type: object
  required: [id, key, name, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    key: { type: string, description: The `objectTypeKey` of its records. }
    name: { type: string }
    description: { type: [string, "null"], x-svc-whole: true }
    properties: { $ref: "#/PropertyDefinitions", x-svc-whole: true }
    visible_to: { $ref: "#/VisibleTo", x-svc-whole: true }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

PropertyValues:
  description: Values by property key, as the object type declares them.
  type: object
  additionalProperties: true

BusinessRecord:
  type: object
  required: [id, objectTypeKey, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    objectTypeKey: { type: string }
    properties: { $ref: "#/PropertyValues" }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }
