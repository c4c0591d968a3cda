<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-about-card.ui</file>
    <file preprocess="xml-stripblanks">life-amounts-dialog.ui</file>
    <file preprocess="xml-stripblanks">life-behavior-card.ui</file>
    <file preprocess="xml-stripblanks">life-board-panel.ui</file>
    <file preprocess="xml-stripblanks">life-board-view.ui</file>
    <file preprocess="xml-stripblanks">life-census-page.ui</file>
    <file preprocess="xml-stripblanks">life-edges-settings.ui</file>
    <file preprocess="xml-stripblanks">life-rule-popover.ui</file>
    <file preprocess="xml-stripblanks">life-selection-bar.ui</file>
    <file preprocess="xml-stripblanks">life-settings-page.ui</file>
    <file preprocess="xml-stripblanks">life-text-bar.ui</file>
    <file preprocess="xml-stripblanks">life-tool-bar.ui</file>
  </gresource>
  <gresource prefix="/org/example/Life/icons/scalable/actions">
    <file alias="life-clear-symbolic.svg">icons/life-clear-symbolic.svg</file>
    <file alias="life-crop-symbolic.svg">icons/life-crop-symbolic.svg</file>
    <file alias="life-dice-symbolic.svg">icons/life-dice-symbolic.svg</file>
    <file alias="life-erase-symbolic.svg">icons/life-erase-symbolic.svg</file>
    <file alias="life-move-symbolic.svg">icons/life-move-symbolic.svg</file>
    <file alias="life-panel-symbolic.svg">icons/life-panel-symbolic.svg</file>
    <file alias="life-select-symbolic.svg">icons/life-select-symbolic.svg</file>
    <file alias="life-text-symbolic.svg">icons/life-text-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/example/Life/style">
    <file>board.css</file>
    <file>panel.css</file>
  </gresource>
</gresources>
