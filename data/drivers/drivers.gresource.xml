<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Life/drivers">
    <file>LifeDriver.java</file>
    <file alias="blank.c">blank.c.in</file>
    <file alias="blank.cpp">blank.cpp.in</file>
    <file alias="blank.java">blank.java.in</file>
    <file alias="blank.javascript">blank.javascript.in</file>
    <file alias="blank.python">blank.python.in</file>
    <file alias="driver.c">driver.c.in</file>
    <file>driver.cpp</file>
    <file>driver.js</file>
    <file>driver.py</file>
    <file>watch.py</file>
  </gresource>
</gresources>
