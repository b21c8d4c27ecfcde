<?xml version="1.0" encoding="UTF-8"?>
<!-- Nonet as one archive that needs only a JRE. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>src/main/dist</directory>
      <outputDirectory/>
      <includes>
        <include>bin/*.options</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory/>
      <includes>
        <include>nonet.jar</include>
        <include>completion/nonet</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
    </fileSet>
  </fileSets>
  <!-- Not target/lib, which may still hold the jars of an older release. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
  <files>
    <file>
      <source>src/main/dist/bin/nonet</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>src/main/dist/bin/nonet.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <!-- cmd.exe can miss a label in a file with other endings. -->
      <lineEnding>crlf</lineEnding>
    </file>
  </files>
</assembly>
