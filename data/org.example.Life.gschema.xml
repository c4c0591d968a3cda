<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.example.Life.Theme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.example.Life" path="/org/example/Life/">
    <key name="theme" enum="org.example.Life.Theme">
      <default>'system'</default>
      <summary>Light, dark, or as the system has it</summary>
    </key>
    <key name="save-folder" type="s">
      <default>''</default>
      <summary>The URI of the folder that a file was last saved or exported to</summary>
    </key>
    <key name="sidebar-width" type="i">
      <range min="0"/>
      <default>0</default>
      <summary>How wide the sidebar has been dragged, or 0</summary>
    </key>
    <key name="show-code" type="b">
      <default>true</default>
      <summary>Whether the Walkthrough view shows the code</summary>
    </key>
    <key name="code-language" type="s">
      <default>'python'</default>
      <summary>The language of that code</summary>
    </key>
    <key name="practice-language" type="s">
      <default>'python'</default>
      <summary>The language of the draft that the Practice view shows</summary>
    </key>
    <key name="practice-challenge" type="s">
      <default>'next-generation'</default>
      <summary>The challenge that the Practice view shows</summary>
    </key>
    <key name="passed-challenges" type="as">
      <default>[]</default>
      <summary>The challenges that a solution of the user's has passed</summary>
    </key>
    <key name="finished-lessons" type="as">
      <default>[]</default>
      <summary>The lessons whose last step has been reached</summary>
    </key>
    <key name="quiz-scores" type="a{s(uu)}">
      <default>{}</default>
      <summary>The best result of each lesson’s quiz: right answers, and questions</summary>
    </key>
    <key name="recent-rules" type="as">
      <default>[]</default>
      <summary>The rules that were last chosen, the latest first</summary>
    </key>
    <key name="grid-lines" type="b">
      <default>true</default>
      <summary>Whether the Board view draws grid lines</summary>
    </key>
    <key name="colors" type="s">
      <default>'plain'</default>
      <summary>How the Board view colors its cells</summary>
    </key>
    <key name="follow" type="b">
      <default>false</default>
      <summary>Whether the Board view follows a moving pattern, or the selection</summary>
    </key>
    <key name="pause-when-settled" type="b">
      <default>false</default>
      <summary>Whether play in the Board view stops when the board has died or settled</summary>
    </key>
  </schema>
</schemalist>
