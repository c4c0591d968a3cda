<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/drivers">
    <file>LifeDriver.java</file>
    <file>LifeMeter.java</file>
    <file>LifeValues.java</file>
    <file alias="board.c">board.c.in</file>
    <file alias="board.cpp">board.cpp.in</file>
    <file alias="board.java">board.java.in</file>
    <file alias="board.javascript">board.javascript.in</file>
    <file alias="board.python">board.python.in</file>
    <file alias="cells.c">cells.c.in</file>
    <file alias="cells.cpp">cells.cpp.in</file>
    <file alias="cells.java">cells.java.in</file>
    <file alias="cells.javascript">cells.javascript.in</file>
    <file alias="cells.python">cells.python.in</file>
    <file alias="driver.c">driver.c.in</file>
    <file>driver.cpp</file>
    <file>driver.js</file>
    <file>driver.py</file>
    <file>loader.js</file>
    <file>loader.py</file>
    <file alias="meter.h">meter.h.in</file>
    <file>meter.js</file>
    <file>meter.py</file>
    <file alias="prelude.h">prelude.h.in</file>
    <file alias="rows.c">rows.c.in</file>
    <file alias="rows.cpp">rows.cpp.in</file>
    <file alias="rows.java">rows.java.in</file>
    <file alias="rows.javascript">rows.javascript.in</file>
    <file alias="rows.python">rows.python.in</file>
    <file>watch.py</file>
  </gresource>
</gresources>
