<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars of one Kafka release, apart from the build's own. The profile older-kafka copies them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.nonet</groupId>
  <artifactId>nonet-test-broker</artifactId>
  <version>2.0.0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>${release}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <outputDirectory>../../../target/kafka-${release}</outputDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
