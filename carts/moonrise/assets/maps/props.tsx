<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="props.png" width="256" height="192"/>
 <tile id="140"><animation><frame tileid="140" duration="300"/><frame tileid="141" duration="300"/><frame tileid="142" duration="300"/><frame tileid="143" duration="300"/></animation></tile>
 <tile id="149"><animation><frame tileid="149" duration="220"/><frame tileid="150" duration="220"/><frame tileid="151" duration="220"/><frame tileid="152" duration="220"/></animation></tile>
 <tile id="153"><animation><frame tileid="153" duration="260"/><frame tileid="154" duration="260"/><frame tileid="155" duration="260"/><frame tileid="156" duration="260"/></animation></tile>
 <tile id="162"><animation><frame tileid="162" duration="70"/><frame tileid="163" duration="70"/><frame tileid="164" duration="70"/><frame tileid="165" duration="70"/></animation></tile>
 <tile id="166"><properties><property name="water" type="bool" value="true"/></properties><animation><frame tileid="166" duration="180"/><frame tileid="167" duration="180"/><frame tileid="168" duration="180"/><frame tileid="169" duration="180"/></animation></tile>
 <tile id="178"><properties><property name="water" type="bool" value="true"/></properties></tile>
 <tile id="179"><properties><property name="water" type="bool" value="true"/></properties></tile>
 <tile id="180"><properties><property name="ladder" type="bool" value="true"/></properties></tile>
 <tile id="181"><properties><property name="thorns" type="bool" value="true"/></properties></tile>
</tileset>
