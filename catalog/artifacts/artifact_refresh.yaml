# yaml-language-server: $schema=../../generated/tool.schema.json
name: artifact_refresh
description: >-
  Build an Artifact's search text, and the renditions of its current revision, again. Its content does not change. An
  uploaded file is read in the background.
scope: files.artifacts.write
risk: R1
roles: [owner, admin, member]
effect: write
undo: full
staged: true
input:
  type: object
  required: [artifact_id]
  properties:
    artifact_id: { type: string, format: uuid }
output: { $ref: "types.yaml#/OneArtifact" }
examples:
  - input: {}
    from: { artifact_id: artifact_create.artifact.id }
    output: { artifact: { title: Terms of work } }
