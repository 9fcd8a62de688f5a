package wordnet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	tiny        = "../../testdata/wordnets/tiny"
	tinyEnglish = "../../testdata/wordnets/tiny-en.xml"
	tinyFrench  = "../../testdata/wordnets/tiny-fr.xml"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(t testing.TB, source string) *Lexicon {
	t.Helper()
	lexicons, err := Read(t.Context(), source, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return lexicons[0]
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func find(l *Lexicon, key string) *Synset {
	return &l.Synsets[slices.IndexFunc(l.Synsets, func(s Synset) bool { return s.Key() == key })]
}

// edges lists the hierarchy as "child<parent".
func edges(l *Lexicon) (list []string) {
	for i, parents := range l.Parents() {
		for _, p := range parents {
			list = append(list, l.Synsets[i].Lemma()+"<"+l.Synsets[p].Lemma())
		}
	}
	return list
}

// tinyFiles returns a copy of the tiny database to edit.
func tinyFiles() fstest.MapFS {
	files := fstest.MapFS{}
	for _, entry := range must(os.ReadDir(tiny)) {
		files[entry.Name()] = &fstest.MapFile{Data: must(os.ReadFile(filepath.Join(tiny, entry.Name())))}
	}
	return files
}

func readEdited(ctx context.Context, file, old, replacement string) ([]*Lexicon, error) {
	files := tinyFiles()
	files[file].Data = bytes.Replace(files[file].Data, []byte(old), []byte(replacement), 1)
	return readWNDB(ctx, "db", files, inFolder, Options{})
}

func TestWNDB(t *testing.T) {
	l := read(t, tiny)
	checkPromises(t, l)
	equal(t, []string{l.ID, l.Version, l.Format}, []string{"wordnet", "1.0", FormatWNDB})
	drink := find(l, "drink%2:34:00::")
	both := []string{"Somebody ----s", "Somebody ----s something"}
	equal(t, drink.Senses, []Sense{{"drink", "drink%2:34:00::", 1, 30, both}, {"imbibe", "imbibe%2:34:00::", 1, 0, both}})
	equal(t, append([]string{drink.Lexfile, drink.Definition}, drink.Examples...), []string{"verb.consumption", "swallow a liquid", "she drank her coffee"})
	equal(t, find(l, "melt%2:30:01::").Senses[0].Number, 2)
	equal(t, find(l, "scalding%5:00:00:hot:00").Senses[1].Lemma, "piping")
	equal(t, find(l, "mozart%1:18:00::").Hypernyms[0].Instance, true)
	equal(t, len(find(l, "person%1:03:00::").Hypernyms), 2)
	link := l.Links[slices.IndexFunc(l.Links, func(k Link) bool { return k.Type == "derivation" })]
	equal(t, l.Synsets[link.From].Senses[link.FromSense-1].Key+" "+l.Synsets[link.To].Senses[link.ToSense-1].Key, "drink%1:13:00:: drink%2:34:00::")
}

func TestWNDBAsPeopleKeepIt(t *testing.T) {
	want, windows, parent := read(t, tiny), tinyFiles(), t.TempDir()
	for _, file := range windows {
		file.Data = append([]byte("\uFEFF"), bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n\r\n"))...)
	}
	equal(t, os.CopyFS(filepath.Join(parent, "dict"), windows), nil)
	equal(t, read(t, parent), want)

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, file := range tinyFiles() {
		must(must(archive.Create("wordnet/" + name)).Write(file.Data))
	}
	equal(t, archive.Close(), nil)
	equal(t, read(t, save(t, "wordnet.zip", packed.Bytes())), want)
}

func TestIndexSenseGivesKeysAndCounts(t *testing.T) {
	files := tinyFiles()
	delete(files, "cntlist.rev")
	files["index.sense"] = &fstest.MapFile{Data: fmt.Appendf(nil, "sip%%2:34:17:: %.8s 1 9\n", find(read(t, tiny), "sip%2:34:00::").ID)}
	l := must(readWNDB(t.Context(), "db", files, inFolder, Options{}))[0]
	equal(t, find(l, "sip%2:34:17::").Senses[0].Tagged, 9)
	equal(t, find(l, "drink%2:34:00::").Senses[0].Tagged, 0)
}

func TestHeaderNamesTheLexiconButGivesNoILIs(t *testing.T) {
	for header, want := range map[string]string{
		"WordNet 3.0 Copyright 2006 by Princeton University.":                      "pwn:3.0",
		"Open English Wordnet 2024 Copyright 2021. Based on Princeton University.": "oewn:2024",
	} {
		l := must(readEdited(t.Context(), "data.noun", "Tiny WordNet 1.0 Copyright", header))[0]
		equal(t, l.ID+":"+l.Version, want)
		equal(t, len(l.ByILI()), 0)
	}
}

func TestWNDBErrors(t *testing.T) {
	for _, c := range [][4]string{
		{"data.noun", " n 01 entity", " n zz entity", "data.noun:3: expected the number of words"},
		{"data.noun", "entity", "entit\xe9", "data.noun:3: the text is not UTF-8"},
		{"data.noun", "anything", strings.Repeat("x", MaxToken), "data.noun:3: the line is longer"},
		{"data.verb", "~ 0", "~ 9", "data.verb:3: a pointer names a synset"},
		{"data.verb", " v 02 consume", " n 02 consume", "data.verb:3: expected the file's own part of speech"},
		{"index.adv", "1 1 0", "1 1 9", `index.adv:3: "quickly" names the synset`},
		{"cntlist.rev", " 1 ", " x ", "cntlist.rev:1: expected the sense number"},
	} {
		_, err := readEdited(t.Context(), c[0], c[1], c[2])
		fails(t, err, c[3])
	}
	_, err := Read(t.Context(), t.TempDir(), Options{})
	fails(t, err, "no data.noun")
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, source := range []string{tiny, tinyEnglish} {
		_, err := Read(ctx, source, Options{})
		equal(t, errors.Is(err, context.Canceled), true)
	}
}

func TestFind(t *testing.T) {
	t.Setenv("WNSEARCHDIR", "")
	t.Setenv("WNHOME", tiny)
	equal(t, must(Find()), tiny)
	t.Setenv("WNSEARCHDIR", t.TempDir())
	_, err := Find()
	fails(t, err, "WNSEARCHDIR is")
	fails(t, err, "holds no wordnet")
}

// TestWordNet30 holds whichever build of WordNet 3.0 is installed to Princeton's ids.
func TestWordNet30(t *testing.T) {
	source, err := Find()
	if err != nil {
		if os.Getenv("ROLENET_REQUIRE_WORDNET") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	l := read(t, source)
	if l.ID != "pwn" || l.Version != "3.0" {
		t.Skip("the installed wordnet is not WordNet 3.0")
	}
	eat := find(l, "eat%2:34:00::")
	equal(t, eat.ID+" "+eat.ILI, "01168468-v i27459")
	equal(t, len(l.ByILI()), 117659)

	// Files that have Princeton's offsets already must keep them.
	for class := range classes {
		p := part{class: class}
		for _, s := range l.Synsets {
			if classOf(s.POS) == class {
				p.synsets, p.offsets = append(p.synsets, Synset{POS: s.POS, Senses: s.Senses}), append(p.offsets, (&fields{rest: s.ID[:8]}).number("", 10))
			}
		}
		p.identify()
		equal(t, fingerprint(p.synsets), princeton30[class].fingerprint)
		equal(t, p.synsets[0].ILI, fmt.Sprint("i", princeton30[class].firstILI))
	}
}

func TestSplitGloss(t *testing.T) {
	for gloss, want := range map[string]string{
		`run; go fast  `:                `run; go fast`,
		`run; "a"; "b; c"`:              `run|a|b; c`,
		`run: "a", "b" "c"`:             `run|a|b|c`,
		`say "hi" (as in: "hi"); "a"`:   `say "hi" (as in: "hi")|a`,
		`run; "to be"- A. Writer; "b";`: `run|"to be"- A. Writer|b`,
		`run; "unclosed; "b"`:           `run|unclosed|b`,
		`   `:                           ``,
	} {
		definition, examples := splitGloss(gloss)
		equal(t, strings.Join(append([]string{definition}, examples...), "|"), want)
	}
}

func FuzzWNDB(f *testing.F) {
	f.Add("  1 WordNet 3.0\n1 03 n 01 a 0 001 + 1 v 0101 | a; \"b\"\n2 03 n 02 b 0 B 0 001 @ 1 n 0000 | c\n",
		"1 30 v 01 a 0 001 @ 1 v 0000 01 + 02 00 | d\n", "1 00 a 01 c(p) 0 000 | e\n2 00 s 01 d 0 001 & 1 a 0000 | f\n",
		"b n 1 1 @ 1 0 2\n", "a%1:03:00:: 1 1 2\n")
	f.Fuzz(func(t *testing.T, nouns, verbs, adjectives, index, senses string) {
		files := fstest.MapFS{}
		for name, text := range map[string]string{"data.noun": nouns, "data.verb": verbs, "data.adj": adjectives, "index.noun": index,
			"index.verb": "", "index.adj": "", "index.sense": senses, "cntlist.rev": senses, "noun.exc": index} {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if lexicons, err := readWNDB(t.Context(), "db", files, inFolder, Options{}); err == nil {
			checkPromises(t, lexicons[0])
		}
	})
}

// BenchmarkRead reads the wordnet in ROLENET_BENCH_WORDNET, or else the installed one.
func BenchmarkRead(b *testing.B) {
	source := benchmarkSource(b)
	for b.Loop() {
		read(b, source)
	}
}

func BenchmarkNewIndex(b *testing.B) {
	l := read(b, benchmarkSource(b))
	for b.Loop() {
		NewIndex(l)
	}
}

func benchmarkSource(b *testing.B) string {
	if source := os.Getenv("ROLENET_BENCH_WORDNET"); source != "" {
		return source
	}
	source, err := Find()
	if err != nil {
		b.Skip(err)
	}
	return source
}
