# yaml-language-server: $schema=../generated/scopes.schema.json
connectors.mcp.call:
  description: Propose calls to the tools of registered MCP servers.
connectors.mcp.read:
  description: List registered MCP servers and their tools.
crm.deals.write:
  description: Create and change deals, and move them between stages.
crm.lead_stage.write:
  description: Move leads between stages.
crm.leads.write:
  description: Create and change leads and Lead Factory runs, but not a lead's stage.

files.artifacts.read:
  description: List, read, search and download the Artifacts that the member may see.
files.artifacts.write:
  description: Create, upload, edit, move, share, archive and export Artifacts.
files.contracts.propose:
  description: Propose to sign a contract. Only an owner signs.
files.documents.write:
  description: Make edited copies of uploaded PDF, Word, Excel and PowerPoint files. The source never changes.
files.records.read:
  description: Read typed records, their object types and the Business Brief.
files.records.write:
  description: Propose edits to the Business Brief. An owner must approve each one.
files.views.propose:
  description: Propose to publish a Custom View. An owner must approve each version.
files.views.read:
  description: Read Custom Views and what their published versions show. A draft also takes the scopes that read its data.
files.views.write:
  description: Create and refresh drafts of Custom Views. It cannot publish one, or read the workspace's data through one.

finance.invoices.propose:
  description: Propose to mail an invoice. An owner must approve each mail.
finance.invoices.write:
  description: Record and change invoices. It cannot send one.
finance.payments.write:
  description: Record, correct and void payments received. It cannot move money.

records.object_types.write:
  description: Define object types, and choose which roles see them.
records.records.write:
  description: Create and change records.

runs.runs.read:
  description: Read the member's runs, and for an owner everyone's.
runs.runs.write:
  description: Start, guide and cancel runs. A run has the scopes of the key that started it.
sessions.sessions.read:
  description: Read the events of the member's agent sessions, and for an owner everyone's.
sessions.sessions.write:
  description: Send messages to the agent, which acts with the key's scopes.

workspace.calendar.write:
  description: Create and change calendar events. It cannot invite anyone.
workspace.changes.propose:
  description: Propose to undo the changes of any key, run, import or call. An owner must approve each undo.
workspace.changes.read:
  description: Read the history of the records that the key's other scopes can read.
workspace.members.read:
  description: Read the members' addresses, roles and status.
workspace.pulse.read:
  description: Read the counts of what needs attention.
workspace.receipts.read:
  description: Read the receipts of every call in the workspace.

workspace.webhooks.read:
  description: Read the webhook endpoints, but not their secrets or deliveries.
