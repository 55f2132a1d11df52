# yaml-language-server: $schema=../../generated/tool.schema.json
name: approval_explain
description: Put cards in plain words, and try whether the waiting ones could be carried out now.
doors: [console]
risk: R0
roles: [owner, admin, member, viewer]
effect: read
input:
  type: object
  required: [ids]
  properties:
    ids: { type: array, maxItems: 200, items: { type: string } }
    only_words: { type: boolean, description: Do not try the cards. }
output:
  type: object
  required: [cards]
  properties:
    cards:
      description: Those of them that the caller may see.
      type: array
      maxItems: 200
      items:
        type: object
        required: [id, title, fields]
        properties:
          id: { type: string, format: uuid }
          title: { type: string }
          fields:
            description: A write's input, with names for ids and money in its main unit.
            type: array
            items:
              type: object
              required: [label, text, is_key_fact]
              properties:
                label: { type: string }
                text: { type: string }
                is_key_fact: { type: boolean, description: It is an amount or names a record. }
          target: { type: string, description: "Of the cards with one target, only one can act." }
          obstacle: { type: string, description: Why it would fail if it were approved now. }
