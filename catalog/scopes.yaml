# yaml-language-server: $schema=../generated/scopes.schema.json
crm.clients.read:
  description: Read clients.
crm.clients.write:
  description: Create and change clients.

workspace.receipts.read:
  description: Read the receipts of every call in the workspace.
