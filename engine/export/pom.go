package export

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"shuffleboard/engine/source"
)

// dependency is a Maven artifact, with the start of the names of the classes in it.
type dependency struct {
	prefix, group, artifact, version string
	// provided is set if the jar need not hold it, because Hadoop brings it or only the compiler needs it.
	provided bool
}

// dependencies lists the libraries that programs commonly use. Those of Hadoop's own have the versions that it brings.
var dependencies = []dependency{
	{"lombok.", "org.projectlombok", "lombok", "1.18.38", true},
	{"org.apache.commons.lang3.", "org.apache.commons", "commons-lang3", "3.17.0", true},
	{"org.apache.commons.io.", "commons-io", "commons-io", "2.16.1", true},
	{"org.apache.commons.logging.", "commons-logging", "commons-logging", "1.3.0", true},
	{"org.apache.log4j.", "ch.qos.reload4j", "reload4j", "1.2.22", true},
	{"org.slf4j.", "org.slf4j", "slf4j-api", "1.7.36", true},
	{"com.google.gson.", "com.google.code.gson", "gson", "2.9.0", true},
	{"com.google.common.", "com.google.guava", "guava", "27.0-jre", true},
	{"com.fasterxml.jackson.", "com.fasterxml.jackson.core", "jackson-databind", "2.12.7.1", true},
	{"org.apache.commons.lang.", "commons-lang", "commons-lang", "2.6", false},
	{"org.apache.commons.beanutils.", "commons-beanutils", "commons-beanutils", "1.9.4", false},
	{"org.apache.commons.collections.", "commons-collections", "commons-collections", "3.2.2", false},
	{"org.apache.commons.collections4.", "org.apache.commons", "commons-collections4", "4.4", false},
	{"org.apache.commons.validator.", "commons-validator", "commons-validator", "1.7", false},
	{"org.apache.logging.log4j.", "org.apache.logging.log4j", "log4j-api", "2.24.3", false},
	{"com.alibaba.fastjson.", "com.alibaba", "fastjson", "1.2.83", false},
	{"com.alibaba.fastjson2.", "com.alibaba.fastjson2", "fastjson2", "2.0.53", false},
	{"org.codehaus.jettison.", "org.codehaus.jettison", "jettison", "1.5.4", true},
	{"org.json.simple.", "com.googlecode.json-simple", "json-simple", "1.1.1", false},
	{"org.apache.commons.math3.", "org.apache.commons", "commons-math3", "3.6.1", true},
	{"org.apache.commons.codec.", "commons-codec", "commons-codec", "1.15", true},
	{"org.apache.commons.text.", "org.apache.commons", "commons-text", "1.10.0", true},
	{"org.json.", "org.json", "json", "20240303", false},
	{"com.opencsv.", "com.opencsv", "opencsv", "5.9", false},
	{"au.com.bytecode.opencsv.", "net.sf.opencsv", "opencsv", "2.3", false},
}

func isJDK(class string) bool {
	return slices.ContainsFunc([]string{"java.", "javax.", "org.w3c.dom.", "org.xml.sax."}, func(prefix string) bool { return strings.HasPrefix(class, prefix) })
}

// dependenciesOf returns the libraries that some imports need, and the imports that belong to none that is known.
func dependenciesOf(imports []string, code *source.Code) (needed []dependency, unknown []string) {
	own := names{}
	for _, class := range code.Classes {
		own[class.Name], own[code.Units[class.Unit].Package] = true, true
	}
	slices.Sort(imports)
	for _, name := range slices.Compact(imports) {
		begins := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
		at := slices.IndexFunc(dependencies, func(d dependency) bool { return begins(d.prefix) })
		switch {
		case own[qualifier(name)], isJDK(name), begins("org.apache.hadoop.") && !begins("org.apache.hadoop.hbase."):
		case at < 0:
			unknown = append(unknown, name)
		case !slices.Contains(needed, dependencies[at]):
			needed = append(needed, dependencies[at])
		}
	}
	return needed, unknown
}

// qualifier returns a name without its last part.
func qualifier(name string) string { return name[:max(0, strings.LastIndexByte(name, '.'))] }

// programPom compiles for the Java that runs Maven, since that is the one which the user's code was written for.
func programPom(title string, needed []dependency) File {
	var listed strings.Builder
	hadoop := dependency{group: "org.apache.hadoop", artifact: "hadoop-client", version: "${hadoop.version}", provided: true}
	for _, d := range append([]dependency{hadoop}, needed...) {
		listed.WriteString(d.xml())
	}
	properties, plugins := "", ""
	if slices.ContainsFunc(needed, func(d dependency) bool { return d.artifact == "lombok" }) {
		properties = "    <maven.compiler.proc>full</maven.compiler.proc>\n"
	}
	if slices.ContainsFunc(needed, func(d dependency) bool { return !d.provided }) {
		plugins = shadePlugin
	}
	return pom(title, "${java.specification.version}", properties, listed.String(), plugins)
}

func (d dependency) xml() string {
	scope := ""
	if d.provided {
		scope = "      <scope>provided</scope>\n"
	}
	return fmt.Sprintf(`    <dependency>
      <groupId>%s</groupId>
      <artifactId>%s</artifactId>
      <version>%s</version>
%s    </dependency>
`, d.group, d.artifact, d.version, scope)
}

const shadePlugin = `    <plugins>
      <plugin>
        <!-- Puts the libraries that Hadoop does not bring into the jar. -->
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
`

// pom fills in a project's pom.xml. Maven expands ${...} in a name, so the title must come from plainTitle.
func pom(title, release, properties, dependencies, plugins string) File {
	return File{Path: "pom.xml", Text: fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>shuffleboard</groupId>
  <artifactId>job</artifactId>
  <version>1.0</version>
  <name>%s</name>

  <properties>
    <maven.compiler.source>%[2]s</maven.compiler.source>
    <maven.compiler.target>%[2]s</maven.compiler.target>
%s    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <hadoop.version>%s</hadoop.version>
  </properties>

  <dependencies>
%s  </dependencies>

  <build>
    <finalName>job</finalName>
%s  </build>
</project>
`, html.EscapeString(title), release, properties, hadoopVersion, dependencies, plugins)}
}
