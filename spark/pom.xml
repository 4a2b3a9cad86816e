<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.topn</groupId>
    <artifactId>topn-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>topn-spark</artifactId>
  <name>TopN for Spark</name>
  <description>Java records as Datasets, and per-group top-N without a window.</description>

  <properties>
    <!-- Spark's jars name annotations and class paths that they do not ship. -->
    <lint>all,-processing,-classfile,-path</lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-tests</artifactId>
      <scope>test</scope>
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
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The tests are short, so the optimizing compiler would only take a core from them. -->
          <argLine>-Xmx2g -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m ${spark.flags}</argLine>
          <systemPropertyVariables>
            <spark.version>${spark.version}</spark.version>
          </systemPropertyVariables>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_LOCAL_HOSTNAME>localhost</SPARK_LOCAL_HOSTNAME>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
