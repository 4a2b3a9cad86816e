<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.topn</groupId>
    <artifactId>topn-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>topn-runtime</artifactId>
  <name>TopN runtime</name>
  <description>The API and the kernels behind generated TopN classes.</description>

  <properties>
    <!-- The exports check wants JSpecify required transitively, and so on every user's path.
         Kryo's module is an automatic one. -->
    <lint>all,-processing,-exports,-requires-automatic</lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-annotations</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only these two libraries ever load the annotations and classes that name them. -->
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>5.7.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.23</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <targetClasses>
                <class>dev.topn.runtime.internal.buffer.*</class>
                <class>dev.topn.runtime.internal.keys.*</class>
                <class>dev.topn.runtime.internal.leaderboard.Cursor</class>
                <class>dev.topn.runtime.internal.leaderboard.Node</class>
                <class>dev.topn.runtime.internal.leaderboard.OrderStatisticTree</class>
              </targetClasses>
              <targetTests>
                <test>dev.topn.runtime.internal.buffer.*</test>
                <test>dev.topn.runtime.internal.keys.*</test>
                <test>dev.topn.runtime.internal.leaderboard.*</test>
              </targetTests>
              <threads>2</threads>
              <timeoutConstant>1000</timeoutConstant>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
