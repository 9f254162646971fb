<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gemcade-replay">
    <comment>Gemcade replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gemcade"/>
    <!-- Other games have replays too. Where one of them claims the name, the first line decides. -->
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0" value="gemcade-replay"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-gemcade-level">
    <comment>Gemcade level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gemcade"/>
    <glob pattern="*.gemlevel"/>
  </mime-type>
</mime-info>
