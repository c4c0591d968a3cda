<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/listings">
    <file>bit-manipulation.txt</file>
    <file>bit-parallel.txt</file>
    <file>brute-force.txt</file>
    <file>hashlife.txt</file>
    <file>live-set.txt</file>
    <file>overwrite.txt</file>
    <file>parts.txt</file>
    <file>row-buffer.txt</file>
    <file>state-encoding.txt</file>
  </gresource>
</gresources>
