<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="6" columns="3">
 <image source="tiles.png" width="24" height="16"/>
 <tile id="1">
  <properties>
   <property name="Solid" type="bool" value="true"/>
   <property name="hurts" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="flag0" type="bool" value="true"/>
   <property name="hurts" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="flags" type="int" value="130"/>
  </properties>
 </tile>
</tileset>
