<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.nonet</groupId>
    <artifactId>nonet</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>nonet-core</artifactId>
  <description>Grids, search, logic, rating, generator and canonical form</description>

  <properties>
    <vector.sweep>**/VectorSweep.java</vector.sweep>
    <vector.guess>**/VectorGuess.java</vector.guess>
    <vector.failOnWarning>false</vector.failOnWarning>
    <vector.lint/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.nonet</groupId>
      <artifactId>nonet-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>${vector.sweep}</exclude>
                <exclude>${vector.guess}</exclude>
              </excludes>
            </configuration>
          </execution>
          <!-- Apart, because the incubator module draws a warning that would fail the build of all the rest. -->
          <execution>
            <id>vector-compile</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>${vector.sweep}</include>
                <include>${vector.guess}</include>
                <!-- Its constants are copied into the vector code, which must be compiled again when they change. -->
                <include>**/search/Board.java</include>
              </includes>
              <failOnWarning>${vector.failOnWarning}</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- A module descriptor would have to require the incubator module, whose warning fails the build on JDK 17. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.nonet.core</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>vector-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing,-classfile,-path${vector.lint}</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.nonet</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- A newer javac can turn that one warning off, so there every other warning fails the build as usual. -->
    <profile>
      <id>silent-incubator</id>
      <activation>
        <jdk>[22,)</jdk>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <vector.failOnWarning>true</vector.failOnWarning>
        <vector.lint>,-incubating</vector.lint>
      </properties>
    </profile>
  </profiles>
</project>
