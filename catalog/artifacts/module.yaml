# yaml-language-server: $schema=../../generated/module.schema.json
description: Folders, documents, workbooks, presentations, forms and uploaded files.
