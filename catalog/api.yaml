# yaml-language-server: $schema=../generated/api.schema.json
project: svc
title: svc
version: 2026-08-12
license: MIT
description: |
  Governed tools over one workspace's records. Every call has a scope, a risk class, roles and a receipt.

  Call a tool with `POST /v1/tools/{name}`, a workspace token and a JSON object. Bodies are closed, so a field
  that the tool does not declare is refused by name. Answers are clamped to 11,000 characters: follow
  `next_cursor` for more rows, and `continuation` for anything else that was cut.
modules:
  agent:
    description: Runs and sessions, in which a model works towards a goal with the other tools.
  approvals:
    description: Cards that wait for an owner, and what came of them.
  artifacts:
    description: Folders, documents, workbooks, presentations, forms and uploaded files.
  brief:
    description: The Business Brief, which says how the business works.
  workspace:
    description: The pulse, receipts, work items and the calendar.
  connectors:
    description: Other MCP servers, and calls to their tools.
  crm:
    description: Clients, deals, pipelines, leads and prospects.
  finance:
    description: Invoices and the payments made against them.
    withheld_from: [viewer]
  imports:
    description: Previews of files to import, and how each import went.
  records:
    description: Object types that a workspace defines, and their records.
  views:
    description: Custom Views, which show the workspace's data as sandboxed pages.
  webhooks:
    description: Endpoints that are sent the workspace's events.
