<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hitsmith">
    <comment>Hitsmith project</comment>
    <icon name="hitsmith"/>
    <glob pattern="*.hitsmith"/>
  </mime-type>
</mime-info>
