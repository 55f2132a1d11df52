# yaml-language-server: $schema=../../generated/module.schema.json
description: The Business Brief, which says how the business works.
