<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>nonet-store</artifactId>
  <description>Collections and their results: storage, migrations and selection</description>

  <dependencies>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>${duckdb.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.util</groupId>
      <artifactId>java-merge-sort</artifactId>
      <version>1.1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-messaging</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
