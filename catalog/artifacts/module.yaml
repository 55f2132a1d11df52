# yaml-language-server: $schema=../../generated/module.schema.json
description: Folders, documents, workbooks, presentations, forms and uploaded files.
packages:
  - "@cantoo/pdf-lib"
  - "@embedpdf/pdfium"
  - "@fontsource-variable/noto-sans-jp"
  - "@fontsource-variable/noto-sans-kr"
  - "@fontsource-variable/noto-sans-sc"
  - "@fontsource-variable/noto-sans-tc"
  - "@fontsource/noto-emoji"
  - "@fontsource/noto-sans-arabic"
  - "@fontsource/noto-sans-devanagari"
  - "@fontsource/noto-sans-thai"
  - "@tesseract.js-data/eng"
  - bidi-js
  - cfb
  - dejavu-fonts-ttf
  - docx
  - fflate
  - file-type
  - fontkit
  - htmlparser2
  - image-size
  - linebreak
  - pdfkit
  - pptxgenjs
  - saxes
  - tesseract.js
  - write-excel-file
