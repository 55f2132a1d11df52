# yaml-language-server: $schema=../../generated/module.schema.json
description: Invoices and the payments made against them.
withheld_from: [viewer]
requires: [crm]
supplies: [Pulse.invoices]
