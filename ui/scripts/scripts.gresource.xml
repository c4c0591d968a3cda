<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-output-dialog.ui</file>
  </gresource>
</gresources>
