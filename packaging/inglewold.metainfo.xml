<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.inglewold.Inglewold</id>
  <name>Inglewold</name>
  <summary>Build a village in a forest valley</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Woodland folk fell, farm, haul and build by day, talk by the fire at night, and marry, age and
      fear the winter. You plan from above, or walk among them.
    </p>
    <p>
      It plays on a generated valley or on real elevation data, replays any game exactly, takes mods,
      and needs no graphics card.
    </p>
  </description>
  <launchable type="desktop-id">inglewold.desktop</launchable>
  <provides>
    <binary>inglewold</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="drugs-alcohol">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2027-01-01" type="development"/>
  </releases>
</component>
