<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.topn</groupId>
    <artifactId>topn-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>topn-spark-version-tests</artifactId>
  <name>TopN Spark version tests</name>
  <description>Runs the Spark module's tests against its packaged jar, on the oldest supported Spark.</description>

  <properties>
    <unpublished>true</unpublished>
    <skipTests>false</skipTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-spark</artifactId>
      <version>${project.version}</version>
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
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <skipITs>${skipTests}</skipITs>
          <workingDirectory>${project.basedir}/../../spark</workingDirectory>
          <testClassesDirectory>${project.basedir}/../../spark/target/test-classes</testClassesDirectory>
          <includes>
            <include>**/*Test.class</include>
          </includes>
          <excludedGroups>slow</excludedGroups>
          <failIfNoTests>true</failIfNoTests>
          <useModulePath>false</useModulePath>
          <!-- The tests are short, so the optimizing compiler would only take a core from them. -->
          <argLine>-Xmx2g -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m ${spark.flags}</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_LOCAL_HOSTNAME>localhost</SPARK_LOCAL_HOSTNAME>
          </environmentVariables>
        </configuration>
        <executions>
          <execution>
            <id>spark-4.2.1</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.apache.spark</groupId>
                  <artifactId>spark-sql_2.13</artifactId>
                  <version>4.2.1</version>
                </dependency>
              </additionalClasspathDependencies>
              <systemPropertyVariables>
                <spark.version>4.2.1</spark.version>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <execution>
            <id>spark-connect</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/ConnectCheck.class</include>
              </includes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.apache.spark</groupId>
                  <artifactId>spark-connect-client-jvm_2.13</artifactId>
                  <version>4.3.0</version>
                </dependency>
              </additionalClasspathDependencies>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
