package wordnet

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/ulikunitz/xz"
)

func save(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	equal(t, os.WriteFile(path, data, 0o600), nil)
	return path
}

func compress(format string, data []byte) []byte {
	var packed bytes.Buffer
	var w io.WriteCloser = gzip.NewWriter(&packed)
	if format == "xz" {
		w = must(xz.NewWriter(&packed))
	}
	must(w.Write(data))
	must(0, w.Close())
	return packed.Bytes()
}

// tarXZ packs a document as the Open Multilingual Wordnet does.
func tarXZ(document []byte) []byte {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	for _, file := range [][2]string{{"a/._a.xml", "junk"}, {"a/a.xml", string(document)}, {"a/LICENSE", "Share it.\n"}} {
		must(0, w.WriteHeader(&tar.Header{Name: file[0], Size: int64(len(file[1]))}))
		must(io.WriteString(w, file[1]))
	}
	must(0, w.Close())
	return compress("xz", packed.Bytes())
}

// lexicon returns a document whose body starts on line 2.
func lexicon(body string) string {
	return `<LexicalResource><Lexicon id="x" language="en" version="2025+">` + "\n" + body + "</Lexicon></LexicalResource>"
}

func parse(t *testing.T, document string) (lexicons []*Lexicon, notices string, err error) {
	lexicons, err = readDocument(t.Context(), "x.xml", strings.NewReader(document), Options{Notice: func(n string) { notices += n + "\n" }})
	return lexicons, notices, err
}

func parsed(t *testing.T, body string) (*Lexicon, string) {
	t.Helper()
	lexicons, notices, err := parse(t, lexicon(body))
	if err != nil {
		t.Fatal(err)
	}
	checkPromises(t, lexicons[0])
	return lexicons[0], notices
}

func entry(lemma, pos, senses string) string {
	return fmt.Sprintf(`<LexicalEntry id="e-%s"><Lemma writtenForm="%[1]s" partOfSpeech="%s"/>%s</LexicalEntry>`, lemma, pos, senses)
}

const styles = `<Requires id="a" version="1"/><Requires ref="b" version="2"/><!-- <Synset> -->
<LexicalEntry id="e1"><Lemma writtenForm="look up" partOfSpeech="v"/><Form writtenForm="Lookt up"/>
 <Sense id="s1" synset="v1" n="2" dc:identifier="look_up%2:32:00::" subcat="f1"><Count>2</Count><Count> 3 </Count></Sense>
 <Sense id="s2" synset="v2" n="1"><SenseRelation relType="antonym" target="x-ex-it-ap-s__2.38.00.."/><Example>e</Example></Sense>
 <SyntacticBehaviour subcategorizationFrame="all"/><SyntacticBehaviour subcategorizationFrame="listed" senses="s2"/>
</LexicalEntry>
<LexicalEntry id='e2'><Lemma writtenForm = 'ex-it&apos;s' partOfSpeech="v"/>
 <Sense id="x-ex-it-ap-s__2.38.00.." synset="v1"/><Sense id="s4" synset="v2"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="O.K." partOfSpeech="a"/><Sense id="x-o.k.__5.00.00.up-sp-to.01" synset="a1"/></LexicalEntry>
<Synset id="a1" ili="in" partOfSpeech="s"/>
<Synset id="v1" ili="i1" members="e2 e1" lexfile="verb.x"><Definition>a &lt;
  b<![CDATA[ & c]]></Definition><Definition>d</Definition></Synset>
<Synset id="v2" ili="" partOfSpeech="v" members="s4 s2" dc:subject="verb.y"><SynsetRelation relType="hypernym" target="v1"/></Synset>
<SyntacticBehaviour id="f1" subcategorizationFrame="named"/>`

func TestLMFStyles(t *testing.T) {
	l, notices := parsed(t, styles)
	equal(t, notices, "")
	equal(t, l.Version+" "+l.Requires, "2025+ a:1 b:2")
	equal(t, l.Forms, []Form{{"lookt_up", "look_up", Verb}})
	equal(t, l.Links, []Link{{1, 0, 2, 1, "antonym"}, {1, 0, 0, 0, "hypernym"}})
	equal(t, l.Synsets, []Synset{
		{ID: "v1", POS: Verb, ILI: "i1", Lexfile: "verb.x", Definition: "a < b & c; d", Senses: []Sense{
			{"ex-it's", "ex-it's%2:38:00::", 1, 0, nil}, {"look_up", "look_up%2:32:00::", 2, 5, []string{"all", "named"}}}},
		{ID: "v2", POS: Verb, Lexfile: "verb.y", Examples: []string{"e"}, Hypernyms: []Hypernym{{Synset: 0}}, Senses: []Sense{
			{"ex-it's", "s4", 2, 0, nil}, {"look_up", "s2", 1, 0, []string{"all", "listed"}}}},
		{ID: "a1", POS: Satellite, Senses: []Sense{{"O.K.", "o.k.%5:00:00:up_to:01", 1, 0, nil}}},
	})
}

func TestSensesOfCaseVariantsMerge(t *testing.T) {
	l, _ := parsed(t, entry("China", "n", `<Sense id="1" synset="c"><Count>5</Count></Sense><Sense id="2" synset="a"/>`)+
		entry("china", "n", `<Sense id="3" synset="d"/><Sense id="4" synset="b"><Count>9</Count></Sense>`)+
		`<Synset id="a"/><Synset id="b"/><Synset id="c"/><Synset id="d"/>`)
	equal(t, NewIndex(l).Senses("china", Noun), []int32{2, 3, 1, 0})
}

func TestLMFPackings(t *testing.T) {
	want, document := read(t, tinyEnglish), must(os.ReadFile(tinyEnglish))
	for name, data := range map[string][]byte{
		"a.xml.gz": compress("gzip", document),
		"a.xml.xz": compress("xz", document),
		"a.tar.xz": tarXZ(document),
		"crlf.xml": append([]byte("\uFEFF"), bytes.ReplaceAll(document, []byte("\n"), []byte("\r\n"))...),
	} {
		got := read(t, save(t, name, data))
		equal(t, got.Notice, map[string]string{"a.tar.xz": "Share it."}[name])
		got.Notice = ""
		equal(t, got, want)
		for _, size := range []int{len(data) / 2, len(data) - 4} {
			if _, err := Read(t.Context(), save(t, name, data[:size]), Options{}); err == nil {
				t.Errorf("%s was read though cut to %d bytes", name, size)
			}
		}
	}
	equal(t, must(readDocument(t.Context(), "", iotest.OneByteReader(bytes.NewReader(document)), Options{}))[0], want)
}

func TestSeveralLexicons(t *testing.T) {
	lexicons, _, err := parse(t, lexicon(`<Synset id="a"/></Lexicon><Lexicon id="y" language="fr"><Synset id="b"/>`))
	equal(t, err, nil)
	equal(t, lexicons[0].Synsets[0].ID+lexicons[1].ID+lexicons[1].Synsets[0].ID, "ayb")
}

func TestEveryTruncationFails(t *testing.T) {
	document := lexicon(styles)
	for size := range len(document) {
		if _, _, err := parse(t, document[:size]); err == nil {
			t.Fatalf("read a document that ends with %q", document[max(size-20, 0):size])
		}
	}
}

func TestLMFErrors(t *testing.T) {
	for body, want := range map[string]string{
		"\n" + entry("dog", "n", `<Sense id="s" synset="gone"/>`): `x.xml:3: a sense of "dog" names the synset gone`,
		"<Synset id=\"a\"/>\n<Synset id=\"a\"/>":                  "x.xml:3: two synsets have the id a",
		`<Synset ili="i1"/>`:                                      "x.xml:2: <Synset> has no id",
		`<Synset id="a">`:                                         "where <Synset> must be closed",
		`<Synset id=a/>`:                                          `not name="value"`,
		`<Synset id="a&b"/>`:                                      "&amp;",
		`<Definition>a & b</Definition>`:                          "&amp;",
		"<Definition>caf\xe9</Definition>":                        "not UTF-8",
		`<Count>many</Count>`:                                     "must hold a number",
		`<Sense id="s" synset="a"/>`:                              "has no word",
		`<LexiconExtension id="more">`:                            "inside another",
		``:                                                        "no synsets",
		strings.Repeat("<a>", 100):                                "nested deeper",
		"<a b='" + strings.Repeat("x", 3*MaxToken):                "longer than the limit",
		entry("a", "n", strings.Repeat(`<Sense id="s" synset="a"/>`, MaxWords+1)): "limit of 1000 words",
	} {
		_, _, err := parse(t, lexicon(body))
		fails(t, err, want)
	}
	for _, text := range []string{"", "verb\tnoun\n", "<html></html>"} {
		_, err := Read(t.Context(), save(t, "a.xml", []byte(text)), Options{})
		fails(t, err, "holds no WN-LMF lexicon")
	}
	_, err := io.Copy(io.Discard, &capped{Reader: strings.NewReader("four"), limit: 3})
	fails(t, err, "more than the limit")
}

func FuzzLMF(f *testing.F) {
	f.Add(lexicon(styles))
	f.Add(`<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]>` + lexicon(untidy))
	f.Fuzz(func(t *testing.T, document string) {
		lexicons, _, _ := parse(t, document)
		for _, l := range lexicons {
			checkPromises(t, l)
		}
	})
}
