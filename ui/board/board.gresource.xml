<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-about-card.ui</file>
    <file preprocess="xml-stripblanks">life-behavior-card.ui</file>
    <file preprocess="xml-stripblanks">life-board-panel.ui</file>
    <file preprocess="xml-stripblanks">life-board-view.ui</file>
    <file preprocess="xml-stripblanks">life-census-page.ui</file>
    <file preprocess="xml-stripblanks">life-edges-settings.ui</file>
    <file preprocess="xml-stripblanks">life-rule-popover.ui</file>
    <file preprocess="xml-stripblanks">life-settings-page.ui</file>
  </gresource>
  <gresource prefix="/org/example/Life/icons/scalable/actions">
    <file alias="life-crop-symbolic.svg">icons/life-crop-symbolic.svg</file>
    <file alias="life-dice-symbolic.svg">icons/life-dice-symbolic.svg</file>
    <file alias="life-panel-symbolic.svg">icons/life-panel-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/example/Life/style">
    <file>board.css</file>
    <file>panel.css</file>
  </gresource>
</gresources>
