<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.topn</groupId>
    <artifactId>topn-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>topn-build-tests</artifactId>
  <name>TopN build tests</name>
  <description>Runs real compilers and build tools against the packaged jars.</description>

  <properties>
    <unpublished>true</unpublished>
    <test.repository>${project.build.directory}/repository</test.repository>
    <skipTests>false</skipTests>
    <excludedGroups>toolchains</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.topn</groupId>
      <artifactId>topn-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.46.100</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>1.18.48</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_core</artifactId>
      <version>${errorprone.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.uber.nullaway</groupId>
      <artifactId>nullaway</artifactId>
      <version>${nullaway.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <projectsDirectory>${project.basedir}/../../examples/standalone</projectsDirectory>
          <cloneProjectsTo>${project.build.directory}/projects</cloneProjectsTo>
          <localRepositoryPath>${test.repository}</localRepositoryPath>
          <settingsFile>src/test/resources/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <skipInstallation>${skipTests}</skipInstallation>
          <skipInvocation>${skipTests}</skipInvocation>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <goals>
            <goal>compile</goal>
            <goal>exec:java</goal>
          </goals>
        </configuration>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <skipITs>${skipTests}</skipITs>
          <!-- Some cases have non-ASCII class names, which become file names. -->
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <test.repository>${test.repository}</test.repository>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that need GRADLE (its executable) and JDK25_HOME in the environment. -->
    <profile>
      <id>toolchains</id>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>
