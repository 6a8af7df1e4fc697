//go:build !js

package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// These tests are about the ways in which a program comes into the page.

func TestProgramFromAPostPastedAsData(t *testing.T) {
	b := open(t, visit{})
	b.pasteOver("#data-text", "%s", shopsPost(t))
	b.clickText("[data-notice=page-is-a-program] button", "Run it")
	b.waitText("#awaited", "The program reads /data/sales")
	b.waitText("#listings", "ShopsDriver")
	b.wantTexts("#jobs, #failure, .code-tab.faulty")
	b.screenshot("program-no-data")
	b.pasteOver("#data-text", "%s", sales)
	b.wantShopsRun()
	b.screenshot("program-post")

	t.Log("it is saved, and a link shows it to a friend")
	b.reload()
	b.wantShopsRun()
	open(t, visit{Suffix: "#" + b.shareFragment()}).wantShopsRun()
	b.click("#file")
	b.waitText(".recent-state", "a Java program")
}

func TestProgramPastedAsAPartitionerKeepsTheData(t *testing.T) {
	b := open(t, visit{})
	b.fill("#data-text", sales)
	b.choose("#partitioner", "java")
	b.pasteOver("#java-source", "%s", shopsPost(t))
	b.clickText("[data-notice=page-is-a-program] button", "Run it")
	b.wantShopsRun()
}

func TestProgramWithMissingClassesLendsItsPartitioner(t *testing.T) {
	const post = `Only the parts that matter:

public class AllInOne extends Partitioner<Text, IntWritable> {
    public int getPartition(Text key, IntWritable value, int partitions) { return 1; }
}

And the driver:

public class Client {
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(NotShown.class);
    }
}`
	b := open(t, visit{})
	b.pasteOver("#data-text", "%s", post)
	b.clickText("[data-notice=page-is-a-program] button", "Run it")
	b.waitText("#failure", "NotShown")

	t.Log("the form is as it was before the paste")
	b.click("#kind-form")
	b.wantRows(exampleRows(b)...)

	b.click("#kind-program")
	b.click(action("use partitioner"))
	b.waitFor(`document.querySelector("#java-source")?.value.includes("AllInOne")`)
	b.wantWhenDone(rowCounts+".flatMap((rows, at) => rows ? [at] : [])", []int{1})
}

func TestProgramSwitchKeepsBothKinds(t *testing.T) {
	b := open(t, visit{})
	b.click("#kind-program")
	b.waitText("#awaited", "Paste a Hadoop program")
	b.screenshot("program-blank")
	b.fill("#program-source", shopsPost(t))
	b.fill("#data-text", sales)
	b.wantShopsRun()
	b.click("#kind-form")
	b.wantRows(exampleRows(b)...)
	b.click("#kind-program")
	b.wantShopsRun()
	b.click("#undo")
	b.wantRows(exampleRows(b)...)
}

func TestProgramFromAZipOrAFolder(t *testing.T) {
	for name, take := range map[string]func(*tab){
		"zip":            func(b *tab) { b.drop(b.tempZip("shops.zip", shopsProject(t))) },
		"dropped folder": func(b *tab) { b.drop(filepath.Join(b.tempFolder(shopsProject(t)), "shops")) },
		"picked folder": func(b *tab) {
			b.click("#kind-program")
			b.pick("#code-folder", filepath.Join(b.tempFolder(shopsProject(t)), "shops"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, visit{})
			take(b)
			b.wantShopsRun()
			b.wantTexts(".code-tab", "SalesMapper", "ShopsDriver", "SizeMapper", "SumReducer")
			b.wantTexts(".file-name", "sales.csv 17 B")
			b.waitText("[data-notice=page-files-left]", "pom.xml")
		})
	}
}

func TestProgramWithManyFilesShowsSomeTabsAtATime(t *testing.T) {
	project := shopsProject(t)
	for i := range 70 {
		project[fmt.Sprintf("shops/src/main/java/Z%02d.java", i)] = fmt.Sprintf("class Z%02d {}", i)
	}
	b := open(t, visit{})
	b.drop(b.tempZip("shops.zip", project))
	b.wantShopsRun()
	b.wantTexts("#code-earlier, #code-later", "44 more ›")
	b.click("#code-later")
	b.wantTexts("#code-earlier, .code-tab[aria-pressed=true], #code-later", "‹ 30 more", "Z26", "14 more ›")
	b.click("#code-earlier")
	b.wantTexts(".code-tab[aria-pressed=true], #code-later", "Z25", "44 more ›")
}

func TestProgramTakesAClassInAnotherEncoding(t *testing.T) {
	b := openShops(t, visit{})
	source, err := simplifiedchinese.GBK.NewEncoder().String(`public class SizeMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
		protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
			context.write(new Text("商店"), new IntWritable(1));
		}
	}`)
	b.check(err)
	b.pick("#code-files", b.tempFile("SizeMapper.java", source))
	b.clickText("[data-notice=page-file-failed] button", "gbk")
	b.wantRecords("商店|3")
}

func TestProgramStartsAsItIsTold(t *testing.T) {
	b := openShops(t, visit{})
	b.click("#arguments")
	b.fill(field("program.args"), `in "my results"`)
	b.waitText("#console", "writing to my results")

	t.Log("a path stands for the data that the user chooses")
	b.click("#data-new")
	b.fill("#data-text", "d,2\n")
	b.fill("#data-name", "more.csv")
	b.press(kb.Enter)
	b.wantRecords("big|2", "small|2")
	b.choose(field("program.bindings[0]"), "/more.csv")
	b.wantRecords("small|1")

	t.Log("and of several main classes, the user chooses one")
	b.click("#code-add")
	b.fill("#program-source", "public class Hello {\n public static void main(String[] args) { System.out.println(\"hello\"); }\n}")
	b.wantState("failed")
	b.choose("select#program-main", "Hello")
	b.waitText("#jobs", "without submitting a job")
	b.waitText("#console", "hello")
	b.click("#code-rename")
	b.fill("#code-name", "Hello.java")
	b.press(kb.Enter)
	b.wantTexts(".code-tab[aria-pressed=true]", "Hello")
}

func TestProgramFromAFormJob(t *testing.T) {
	b := open(t, visit{})
	b.click("#as-program")
	b.waitElement("#jobs")
	b.wantRows(exampleRows(b)...)
}
