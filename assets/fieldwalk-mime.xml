<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bvh">
    <comment>Biovision motion capture</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bvh"/>
  </mime-type>
  <!-- Other programs' TOML files must not open here, so a scene is known by its name or its first line. -->
  <mime-type type="application/x-fieldwalk-scene">
    <comment>fieldwalk scene</comment>
    <sub-class-of type="application/toml"/>
    <icon name="fieldwalk"/>
    <glob pattern="*.fieldwalk.toml"/>
    <magic priority="80">
      <match type="string" offset="0" value="# A fieldwalk scene"/>
    </magic>
  </mime-type>
</mime-info>
