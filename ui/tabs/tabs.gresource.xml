<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-details-dialog.ui</file>
    <file preprocess="xml-stripblanks">life-go-to-dialog.ui</file>
    <file preprocess="xml-stripblanks">life-tabs-view.ui</file>
  </gresource>
</gresources>
