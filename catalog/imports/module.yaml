# yaml-language-server: $schema=../../generated/module.schema.json
description: Previews of files to import, and how each import went.
requires: [artifacts]
packages:
  - "@cantoo/pdf-lib"
  - "@embedpdf/pdfium"
  - csv-parse
  - fflate
  - saxes
