<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scumble">
    <comment>Scumble project</comment>
    <sub-class-of type="application/json"/>
    <icon name="scumble"/>
    <glob pattern="*.scumble"/>
  </mime-type>
</mime-info>
