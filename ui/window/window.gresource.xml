<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/ui">
    <file preprocess="xml-stripblanks">life-control-bar.ui</file>
    <file preprocess="xml-stripblanks">life-step-button.ui</file>
    <file preprocess="xml-stripblanks">life-step-popover.ui</file>
    <file preprocess="xml-stripblanks">life-window.ui</file>
  </gresource>
  <gresource prefix="/org/example/Life/style">
    <file>control-bar.css</file>
    <file>window.css</file>
  </gresource>
  <gresource prefix="/org/example/Life/icons/scalable/actions">
    <file alias="life-go-first-symbolic.svg">icons/life-go-first-symbolic.svg</file>
    <file alias="life-go-last-symbolic.svg">icons/life-go-last-symbolic.svg</file>
    <file alias="life-sidebar-symbolic.svg">icons/life-sidebar-symbolic.svg</file>
    <file alias="life-step-back-symbolic.svg">icons/life-step-back-symbolic.svg</file>
    <file alias="life-step-forward-symbolic.svg">icons/life-step-forward-symbolic.svg</file>
  </gresource>
</gresources>
