<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-bookmark-button.ui</file>
    <file preprocess="xml-stripblanks">life-browser.ui</file>
    <file preprocess="xml-stripblanks">life-file-list.ui</file>
    <file preprocess="xml-stripblanks">life-lesson-sidebar.ui</file>
    <file preprocess="xml-stripblanks">life-sidebar.ui</file>
  </gresource>
  <gresource prefix="/org/example/Life/style">
    <file>sidebar.css</file>
  </gresource>
  <gresource prefix="/org/example/Life/icons/scalable/actions">
    <file alias="life-stamp-symbolic.svg">icons/life-stamp-symbolic.svg</file>
  </gresource>
</gresources>
