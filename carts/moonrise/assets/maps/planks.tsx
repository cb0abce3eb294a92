<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="planks" tilewidth="16" tileheight="8" tilecount="3" columns="3">
 <image source="planks.png" width="48" height="8"/>
 <tile id="0"><properties><property name="plank" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="plank" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="plank" type="bool" value="true"/></properties></tile>
</tileset>
