<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-placement-page.ui</file>
    <file preprocess="xml-stripblanks">life-soup-form.ui</file>
    <file preprocess="xml-stripblanks">life-soup-page.ui</file>
  </gresource>
  <gresource prefix="/org/example/Life/style">
    <file>search.css</file>
  </gresource>
</gresources>
