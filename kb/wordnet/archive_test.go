package wordnet

import (
	"archive/tar"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTarOfDatabaseFiles(t *testing.T) {
	for _, folder := range []string{"", "./dict/", "WordNet-3.0/dict/"} {
		var packed bytes.Buffer
		w := tar.NewWriter(&packed)
		for name, file := range tinyFiles() {
			equal(t, w.WriteHeader(&tar.Header{Name: folder + name, Size: int64(len(file.Data))}), nil)
			must(w.Write(file.Data))
		}
		equal(t, w.Close(), nil)
		for _, format := range []string{"gzip", "xz"} {
			equal(t, read(t, save(t, "wn.tar."+format, compress(format, packed.Bytes()))), read(t, tiny))
		}
	}
}

func TestPackageFolder(t *testing.T) {
	dir := t.TempDir()
	equal(t, os.CopyFS(dir, fstest.MapFS{
		"x/x.xml.gz":  {Data: compress("gzip", []byte(lexicon(`<Synset id="a"/>`)))},
		"x/about.xml": {Data: []byte("<about/>")},
		"x/LICENSE":   {Data: []byte("Share it.\n")},
	}), nil)
	equal(t, read(t, dir).Notice, "Share it.")
	equal(t, read(t, filepath.Join(dir, "x")).Notice, "Share it.")
}

func TestSenseNamesASiblingsSynset(t *testing.T) {
	lexicons, _, err := parse(t, lexicon(entry("chien", "n", `<Sense id="s" synset="dog"/>`)+
		`</Lexicon><Lexicon id="y" language="en"><Synset id="animal" partOfSpeech="n"/><Synset id="stone" partOfSpeech="n"/>
		<Synset id="dog" ili="i1" partOfSpeech="n"><SynsetRelation relType="hypernym" target="animal"/></Synset>`))
	equal(t, err, nil)
	equal(t, lexicons[0].Parents(), [][]int32{nil, {0}})
	equal(t, find(lexicons[0], "s").ILI, "i1")
	equal(t, lexicons[1].Synsets[2].Lemma(), "")
}

func TestExtension(t *testing.T) {
	const more = `<LexiconExtension id="more"><Extends id="x" version="2025+"/>
		<ExternalLexicalEntry id="e-dog"><ExternalSense id="s1"><Count>3</Count></ExternalSense><Sense id="s2" synset="b"/></ExternalLexicalEntry>
		<ExternalSynset id="a"/><Synset id="b"><SynsetRelation relType="hypernym" target="a"/></Synset>
		</LexiconExtension></LexicalResource>`
	base := strings.TrimSuffix(lexicon(entry("dog", "n", `<Sense id="s1" synset="a"/>`)+`<Synset id="a"/>`), "</LexicalResource>")
	lexicons, _, err := parse(t, base+more)
	equal(t, err, nil)
	equal(t, lexicons[0].Parents(), [][]int32{nil, {0}})
	equal(t, NewIndex(lexicons[0]).Senses("dog", Noun), []int32{0, 1})
	equal(t, find(lexicons[0], "s1").Senses[0].Tagged, 3)
	_, _, err = parse(t, "<LexicalResource>"+more)
	fails(t, err, `"more" extends another lexicon`)
}

func TestEscapesInSenseIndex(t *testing.T) {
	files := fstest.MapFS{"index.noun": {}, "data.verb": {}, "index.verb": {},
		"data.noun":   {Data: []byte("00000001 03 n 03 o'clock 0 on/off-key 0 100% 0 000 | a gloss\n")},
		"index.sense": {Data: []byte("o-apos-clock%1:03:07:: 00000001 1 2\non-sol-off--key%1:03:08:: 00000001 1 0\n100%%1:03:09:: 00000001 1 0\n")},
	}
	senses := must(readFolder(t.Context(), "wn", files, Options{}))[0].Synsets[0].Senses
	equal(t, []string{senses[0].Key, senses[1].Key, senses[2].Key}, []string{"o'clock%1:03:07::", "on/off-key%1:03:08::", "100%%1:03:09::"})
}

func TestReleaseAddresses(t *testing.T) {
	for name, want := range map[string]string{
		"oewn:2025":  "/static/english-wordnet-2025.xml.gz",
		"oewn:2025+": "/static/english-wordnet-2025-plus.xml.gz",
		"omw-fr:2.0": "/omwn/omw-data/releases/download/v2.0/omw-fr-2.0.tar.xz",
		"odenet:1.4": "/hdaSprachtechnologie/odenet/releases/download/v1.4/odenet-1.4.tar.xz",
	} {
		address, ok := downloadURL(name)
		equal(t, ok && downloadName.MatchString(name), true)
		equal(t, address.Path, want)
	}
}
