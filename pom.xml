<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.gemcade</groupId>
  <artifactId>gemcade</artifactId>
  <version>0.2.0</version>
  <name>Gemcade</name>
  <description>A game inside any Swing application, in one component.</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <library.directory>${project.build.directory}/library</library.directory>
    <library.requires>${com.github.weisj:jsvg:jar}${path.separator}${org.jspecify:jspecify:jar}</library.requires>
    <javadoc.directory>${project.build.directory}/reports/apidocs</javadoc.directory>
    <!-- InvalidBlockTag does not know Javadoc's @hidden. -->
    <errorprone>-Xplugin:ErrorProne -Xep:InvalidBlockTag:OFF -XepExcludedPaths:.*/generated-test-sources/.*</errorprone>
    <nullaway>-Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</nullaway>
    <nullaway.generics/>
    <jmh.version>1.37</jmh.version>
    <selenium.version>4.53.0</selenium.version>
    <teavm.version>0.16.0</teavm.version>
    <!-- Tests tagged "window" move the real pointer and keyboard, and those tagged "browser" need Chromium,
         so they run only with CI=true. -->
    <tests.excluded>window,browser,memory</tests.excluded>
    <tests.headless>true</tests.headless>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- The one dependency that a host inherits. -->
    <dependency>
      <groupId>com.github.weisj</groupId>
      <artifactId>jsvg</artifactId>
      <version>2.2.0</version>
    </dependency>

    <!-- Optional: these go into the runnable jar only. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.miglayout</groupId>
      <artifactId>miglayout-swing</artifactId>
      <version>11.4.2</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.websocket</groupId>
      <artifactId>jetty-websocket-jetty-server</artifactId>
      <version>12.1.15</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.compression</groupId>
      <artifactId>jetty-compression-server</artifactId>
      <version>12.1.15</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.compression</groupId>
      <artifactId>jetty-compression-gzip</artifactId>
      <version>12.1.15</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>redis.clients</groupId>
      <artifactId>jedis</artifactId>
      <version>8.0.2</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
      <version>1.18.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.nayuki</groupId>
      <artifactId>qrcodegen</artifactId>
      <version>1.8.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-core</artifactId>
      <version>13.13.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-database-postgresql</artifactId>
      <version>13.13.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
      <version>7.1.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.password4j</groupId>
      <artifactId>password4j</artifactId>
      <version>1.8.4</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.eclipse.angus</groupId>
      <artifactId>angus-mail</artifactId>
      <version>2.0.5</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.bucket4j</groupId>
      <artifactId>bucket4j_jdk17-core</artifactId>
      <version>8.21.0</version>
      <optional>true</optional>
    </dependency>
    <!-- Jedis would bring an older one. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.20</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>2.0.20</version>
      <optional>true</optional>
    </dependency>

    <!-- Provided: these go into target/web/ only. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.icegreen</groupId>
      <artifactId>greenmail-junit5</artifactId>
      <version>2.1.13</version>
      <scope>test</scope>
      <exclusions>
        <!-- The same classes as angus-mail, in a second jar. -->
        <exclusion>
          <groupId>org.eclipse.angus</groupId>
          <artifactId>jakarta.mail</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>levels</directory>
        <targetPath>org/gemcade/games/gems/levels</targetPath>
      </resource>
      <resource>
        <directory>.</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF/licenses/gemcade</targetPath>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Stack traces keep their lines. The names of local variables would add a tenth to the library's jar. -->
          <debuglevel>source,lines</debuglevel>
          <compilerArgs>
            <!-- Otherwise the JVM generates classes for each "+" on strings when it first meets it, which slows the start. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/src/tools/java</root>
                <root>${project.basedir}/examples</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <excludedGroups>${tests.excluded}</excludedGroups>
          <argLine>-Djava.awt.headless=${tests.headless}</argLine>
          <environmentVariables>
            <GEMCADE_HOME>${project.build.directory}/test-home</GEMCADE_HOME>
          </environmentVariables>
        </configuration>
        <executions>
          <!-- These weigh the whole heap, so they get a JVM that no other test has used. -->
          <execution>
            <id>memory</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>memory</groups>
              <excludedGroups>window,browser</excludedGroups>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <id>web</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>org.gemcade.web.Main</mainClass>
              <targetDirectory>${project.build.directory}/teavm</targetDirectory>
              <targetFileName>gemcade.js</targetFileName>
              <jsModuleType>NONE</jsModuleType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <!-- Strict mode checks every index and null, and makes searches several times slower. -->
              <strict>false</strict>
              <properties>
                <gemcade.classes>${project.build.outputDirectory}</gemcade.classes>
              </properties>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Gathers the library in a folder of its own. A module descriptor in target/classes would make a module of the
           application and the tests too. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>library</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <patternset id="library">
                  <include name="org/gemcade/*"/>
                  <include name="org/gemcade/swing/**"/>
                  <include name="org/gemcade/engine/**"/>
                  <include name="org/gemcade/games/**"/>
                  <include name="META-INF/licenses/**"/>
                </patternset>
                <sync todir="${library.directory}/classes" granularity="0">
                  <fileset dir="${project.build.outputDirectory}">
                    <patternset refid="library"/>
                    <!-- Only an exported package's annotations are of use to a host. -->
                    <filename negate="true" regex="(swing.*|frame|io|session|sound|theme|rules|view|solver|generator|descent|daily|pack|item|creature).package-info"/>
                  </fileset>
                </sync>
                <sync todir="${library.directory}/sources" granularity="0">
                  <fileset dir="src/module/java"/>
                  <fileset dir="src/main/java">
                    <patternset refid="library"/>
                  </fileset>
                </sync>
                <javac srcdir="src/module/java" destdir="${library.directory}/classes" modulepath="${library.requires}"
                       release="${maven.compiler.release}" includeantruntime="false"/>
              </target>
            </configuration>
          </execution>
          <!-- Takes a fourteenth off the library's jar. -->
          <execution>
            <id>compact</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target unless="quick">
                <java sourcefile="src/assembly/SwitchMaps.java" classpathref="maven.plugin.classpath" fork="true" failonerror="true">
                  <arg value="${library.directory}/classes"/>
                </java>
                <java sourcefile="src/assembly/Compact.java" classpathref="maven.plugin.classpath" fork="true" failonerror="true">
                  <arg value="${library.directory}/classes"/>
                  <arg file="src/module/java/module-info.java"/>
                </java>
              </target>
            </configuration>
          </execution>
          <!-- Takes an eighth off the script's weight, and half a minute. -->
          <execution>
            <id>minify</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target unless="quick">
                <move file="${project.build.directory}/teavm/gemcade.js" tofile="${project.build.directory}/teavm/plain.js"/>
                <java sourcefile="${project.basedir}/src/assembly/Minify.java" classpathref="maven.plugin.classpath"
                      fork="true" failonerror="true" dir="${project.build.directory}/teavm">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg line="--js plain.js --js_output_file gemcade.js --charset UTF-8 --warning_level QUIET"/>
                  <arg line="--language_out ECMASCRIPT_2020 --rewrite_polyfills=false"/>
                </java>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>web</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${project.build.directory}/web">
                  <fileset dir="src/main/web" excludes="words.js lang/**"/>
                </copy>
                <!-- The page has its English built in. Its translations go with the games'. -->
                <loadfile encoding="UTF-8" property="page.english" srcFile="src/main/web/lang/page.properties">
                  <filterchain>
                    <striplinecomments>
                      <comment value="#"/>
                    </striplinecomments>
                  </filterchain>
                </loadfile>
                <copy encoding="UTF-8" file="src/main/web/words.js" overwrite="true" todir="${project.build.directory}/web">
                  <filterset>
                    <filter token="english" value="${page.english}"/>
                  </filterset>
                </copy>
                <!-- TeaVM leaves a global "main" for the page to call; this hides it and calls it.
                     The byte order mark makes the script UTF-8 in a page of any encoding. -->
                <concat destfile="${project.build.directory}/web/gemcade.js" encoding="UTF-8">
                  <header>&#xFEFF;/*! Gemcade ${project.version}, MIT licence. Holds parts of TeaVM (Apache-2.0) and ThreeTen (BSD-3-Clause). */ (() => {</header>
                  <fileset file="${project.build.directory}/teavm/gemcade.js"/>
                  <footer>main([]); })();</footer>
                </concat>
                <!-- Each translation becomes a script, as org.gemcade.web.Languages expects it. -->
                <macrodef name="language">
                  <attribute name="code"/>
                  <sequential>
                    <concat destfile="${project.build.directory}/web/lang/@{code}.js" encoding="UTF-8" fixlastline="true">
                      <header filtering="no">&#xFEFF;globalThis[Symbol.for('gemcade.@{code}')] = `</header>
                      <fileset file="src/main/resources/org/gemcade/translation_@{code}.properties"/>
                      <fileset file="src/main/web/lang/page_@{code}.properties"/>
                      <footer filtering="no">`;</footer>
                      <filterchain>
                        <replacestring from="`" to="\`"/>
                      </filterchain>
                    </concat>
                  </sequential>
                </macrodef>
                <language code="de"/>
                <language code="es"/>
                <language code="ja"/>
                <!-- The server's site is that page and the lobby. -->
                <copy todir="${project.build.outputDirectory}/org/gemcade/site" overwrite="true">
                  <fileset dir="${project.build.directory}/web" excludes="server.js"/>
                  <fileset dir="src/main/site"/>
                </copy>
                <copy overwrite="true" todir="${project.build.outputDirectory}/org/gemcade/site/lang">
                  <fileset dir="src/main/resources/org/gemcade/app/text" includes="lobby*.properties"/>
                </copy>
                <!-- The npm package's module is the same script, which a server that imports it passes over. -->
                <copy todir="${project.build.directory}/npm" encoding="UTF-8" overwrite="true">
                  <fileset dir="src/main/npm"/>
                  <fileset file="LICENSE"/>
                  <fileset dir="${project.build.directory}/web" includes="lang/??.js"/>
                  <filterset>
                    <filter token="version" value="${project.version}"/>
                  </filterset>
                </copy>
                <concat destfile="${project.build.directory}/npm/index.js" encoding="UTF-8">
                  <header>export {}; if (typeof customElements !== 'undefined') </header>
                  <fileset file="${project.build.directory}/web/gemcade.js"/>
                </concat>
              </target>
            </configuration>
          </execution>
          <!-- Without entries for folders and a trailer after each file, the library's jar is 20 KB smaller. -->
          <execution>
            <id>repack</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="jar" value="${project.build.directory}/${project.build.finalName}.jar"/>
                <move file="${jar}" tofile="${library.directory}/loose.jar"/>
                <zip destfile="${jar}" level="9" filesonly="true" zip64Mode="never">
                  <zipfileset src="${library.directory}/loose.jar"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <classesDirectory>${library.directory}/classes</classesDirectory>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <id>runnable-jar</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/runnable.xml</descriptor>
              </descriptors>
              <finalName>gemcade</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <archive>
                <manifest>
                  <mainClass>org.gemcade.app.Main</mainClass>
                  <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
                </manifest>
                <manifestEntries>
                  <!-- On the module path it stands in for the library, for a third party's game that requires that. -->
                  <Automatic-Module-Name>org.gemcade</Automatic-Module-Name>
                  <Multi-Release>true</Multi-Release>
                  <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
              <include>examples/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dquick builds the jars with no tests, checks or Javadoc. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>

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
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-serial,-classfile,-path</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} ${nullaway} ${nullaway.generics}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- The examples are single files, so they have no package. -->
                    <arg>${errorprone} -Xep:NullAway:OFF -Xep:DefaultPackage:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <dependencies>
              <dependency>
                <groupId>com.google.javascript</groupId>
                <artifactId>closure-compiler</artifactId>
                <version>v20240317</version>
              </dependency>
              <dependency>
                <groupId>org.ow2.asm</groupId>
                <artifactId>asm-tree</artifactId>
                <version>9.10.1</version>
              </dependency>
            </dependencies>
            <executions>
              <!-- Given the module, Javadoc shows what that exports. Maven's own plugin would give it every package. -->
              <execution>
                <id>javadoc</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete dir="${javadoc.directory}"/>
                    <exec executable="${java.home}/bin/javadoc" failonerror="true">
                      <arg line="--module org.gemcade -encoding UTF-8 -quiet -Xdoclint:all,-missing"/>
                      <arg value="--source-path=${library.directory}/sources"/>
                      <arg value="--module-path=${library.requires}"/>
                      <arg line="-d '${javadoc.directory}' -windowtitle 'Gemcade ${project.version}'"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <id>sources</id>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <classesDirectory>${library.directory}/sources</classesDirectory>
                  <classifier>sources</classifier>
                </configuration>
              </execution>
              <execution>
                <id>javadoc</id>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <classesDirectory>${javadoc.directory}</classesDirectory>
                  <classifier>javadoc</classifier>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Ptools -Drun="NAME ARGUMENTS" runs a benchmark or tool of src/tools. It builds in a folder of its own,
         without the checks, so that they never meet JMH's generated code. -->
    <profile>
      <id>tools</id>
      <properties>
        <run/>
      </properties>
      <dependencies>
        <dependency>
          <groupId>de.gurkenlabs</groupId>
          <artifactId>litiengine</artifactId>
          <version>0.8.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>test-compile exec:exec</defaultGoal>
        <directory>target/tools</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.self="override">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.self="override"/>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.self="override"/>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.2</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <commandlineArgs>-cp %classpath org.gemcade.tools.Tools ${run}</commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Papp package also makes target/app, a Gemcade with its own Java. "mvn -Papp exec:exec@app" makes it from
         the runnable jar as last built. -->
    <profile>
      <id>app</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <id>app</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <commandlineArgs>src/app/Packager.java ${project.version}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- NullAway's check of generic types needs a javac that 17 is too old for. -->
    <profile>
      <id>recent-jdk</id>
      <activation>
        <jdk>[22,)</jdk>
      </activation>
      <properties>
        <nullaway.generics>-XepOpt:NullAway:JSpecifyMode=true</nullaway.generics>
      </properties>
    </profile>

    <profile>
      <id>real-windows</id>
      <activation>
        <property>
          <name>env.CI</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <tests.excluded>browser,memory</tests.excluded>
        <tests.headless>false</tests.headless>
      </properties>
      <build>
        <plugins>
          <!-- The browser's tests play target/web/, so they come after it is built. -->
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>browser</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <groups>browser</groups>
                  <excludedGroups>window</excludedGroups>
                  <environmentVariables>
                    <!-- The tests name the browser and driver on PATH; Selenium is never to fetch its own. -->
                    <SE_OFFLINE>true</SE_OFFLINE>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
