<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.topn</groupId>
    <artifactId>topn-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>topn-spark-benchmarks</artifactId>
  <name>TopN Spark benchmark</name>
  <description>Times TopN beside Spark's own plans.</description>

  <properties>
    <unpublished>true</unpublished>
    <lint>all,-processing,-classfile,-path</lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-runtime</artifactId>
    </dependency>
    <!-- Only so that Maven builds the processor first. -->
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-spark-examples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.topn</groupId>
              <artifactId>topn-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>bench</id>
      <activation>
        <property>
          <name>bench</name>
        </property>
      </activation>
      <properties>
        <run.class>dev.topn.benchmarks.spark.Benchmark ${bench}</run.class>
        <run.flags>-Xms4g -Xmx4g -XX:+AlwaysPreTouch ${spark.flags}</run.flags>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
