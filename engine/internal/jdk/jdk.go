// Package jdk finds Java and Hadoop for the tests that compare with them.
package jdk

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Tool returns the path of java or javac.
func Tool(name string) string {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		return filepath.Join(home, "bin", name)
	}
	return name
}

// ClassPaths returns Hadoop's client API, which is all that an export may compile against, and what a run needs.
func ClassPaths(t *testing.T) (compile, run string) {
	t.Helper()
	folder := os.Getenv("SHUFFLEBOARD_HADOOP_JARS")
	wanted := regexp.MustCompile(`^(hadoop-client-(api|runtime)|snappy-java|slf4j-api|jcl-over-slf4j|log4j-(api|core|slf4j2-impl))-\d`)
	if home := os.Getenv("HADOOP_HOME"); home != "" {
		folder = filepath.Join(home, "share", "hadoop")
		wanted = regexp.MustCompile(`^(hadoop-client-(api|runtime)|snappy-java|slf4j-(api|reload4j|log4j12)|commons-logging|reload4j|log4j)-\d`)
	}
	if folder == "" {
		t.Fatal("these tests need Hadoop: run `make test-hadoop`, or set HADOOP_HOME")
	}
	found := map[string]string{}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".jar") {
			found[wanted.FindString(entry.Name())] = path
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	delete(found, "")
	jars := []string{"testdata"} // It may hold the loggers' settings.
	for name, path := range found {
		if strings.HasPrefix(name, "hadoop-client-api") {
			compile = path
		}
		jars = append(jars, path)
	}
	if compile == "" {
		t.Fatalf("%s holds no hadoop-client-api jar", folder)
	}
	return compile, strings.Join(jars, string(os.PathListSeparator))
}
