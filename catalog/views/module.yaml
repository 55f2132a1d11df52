# yaml-language-server: $schema=../../generated/module.schema.json
description: Custom Views, which show the workspace's data as sandboxed pages.
requires: [artifacts]
packages:
  - css-tree
  - hast-util-from-html
  - hast-util-sanitize
  - hast-util-to-html
