package corpus

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rolenet/kb/wordnet"
)

// vocabulary knows every word of letters but those that start with "zz", and a few phrases.
type vocabulary struct{}

func (vocabulary) Known(word string, _ wordnet.POS) bool {
	if strings.Contains(word, "_") {
		return slices.Contains([]string{"look_up", "ice_cream", "hot_dog"}, word)
	}
	return !strings.HasPrefix(word, "zz") && !strings.HasSuffix(word, "s")
}

func (v vocabulary) Resolve(form string, pos wordnet.POS) (string, bool) {
	word := strings.TrimSuffix(form, "s")
	return word, v.Known(word, pos)
}

func (vocabulary) Base(string, wordnet.POS) (string, bool) { return "", false }

var english = Options{Vocabulary: vocabulary{}, Language: "en"}

// write makes a folder of files, given as names and contents in turn.
func write(t testing.TB, files ...string) string {
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, file[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(file[1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func spell(c *Counts) (rows []string) {
	for _, r := range c.Rows {
		rows = append(rows, strings.TrimSpace(fmt.Sprintln(c.Words[r.Verb], c.Slots[r.Slot], c.Words[r.Noun], r.Count, c.Frames[r.Frame])))
	}
	return rows
}

func check(t *testing.T, path string, opt Options, want string) *Counts {
	t.Helper()
	c, err := Read(t.Context(), path, opt)
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(spell(c), "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	return c
}

func TestTableFormats(t *testing.T) {
	for text, want := range map[string]string{
		"verb\tslot\tnoun\tcount\nEat\tdobj\tice creams\t2\neat\tobj\tice_cream\t0.5\neat\tprep_with\tfork\t1\n": "eat obj ice_cream 2.5; eat obl:with fork 1",
		"eat,pie,2\neat,fig,0\n":                      "eat obj pie 2",
		"drink#subj:obj:adv/obj coffee 5\n":           "drink obj coffee 5 subj:obj:adv",
		"Frame;Verb;Slot;Noun;N\nsubj;go;nsubj;cat;2": "go subj cat 2 subj",
	} {
		check(t, write(t, "a", text), english, want)
	}
}

func TestPronounsAndReport(t *testing.T) {
	const text = "eat subj he 2\neat subj I 1\neat obj it 4\neat obj zzz 8\nzzv obj pie 16\n"
	path := filepath.Join(write(t, "a", text), "a")
	c := check(t, path, english, "eat subj <person> 3")
	want := []string{"matched 3 of 31 occurrences (9.7%)", "pronouns: 3 counted as person, 4 left out",
		`verbs not in the wordnet: "zzv" 16`, `nouns not in the wordnet: "zzz" 8`}
	if got := c.Report.Lines(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if c.Digest != fmt.Sprintf("%x", sha256.Sum256([]byte(text))) || len(c.Words) != 2 {
		t.Errorf("digest %s, words %q", c.Digest, c.Words)
	}
	check(t, path, Options{Vocabulary: vocabulary{}}, "eat obj it 4; eat subj he 2; eat subj i 1")
}

func TestPartFilesAddUp(t *testing.T) {
	dir := write(t, "part-0", "eat,pie,1\n", "day=2/part-1", "eat,pie,2\n", "part-2", "",
		"_SUCCESS", "{}", ".part-0.crc", "\x00", "_temporary/part-0", "eat,pie,4\n", "README.md", "Counts")
	var read int64
	opt := english
	opt.Progress = func(bytes int64) { read = bytes }
	check(t, dir, opt, "eat obj pie 3")
	if size := Size(dir); size != 20 || read != size {
		t.Errorf("read %d of %d bytes", read, size)
	}
}

func TestTableFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "there are no counts",
		"zzv,zzn,1\n":             `no pair matches the wordnet (unknown verbs: "zzv" 1`,
		"eat,pie,1\neat,pie,-1\n": "a:2: the count -1 is out of range",
		"eat,pie,1e300\n":         "a:1: the count 1e300 is out of range",
		"eat;pie;1.234\n":         `a:1: "1.234" is ambiguous`,
		"eat,pie,1\neat,,1\n":     "a:2: the row has no noun",
	} {
		if _, err := Read(t.Context(), write(t, "a", text), english); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestTallyAgainstMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tally, sums := newTally(english), map[string]float64{}
		word := rapid.SampledFrom([]string{"d", "a", "c", "b"})
		for range rapid.IntRange(0, 200).Draw(t, "rows") {
			key := rapid.SliceOfN(word, 4, 4).Draw(t, "key")
			count := rapid.Float64Range(0.1, 9).Draw(t, "count")
			tally.add(key[1], key[0], key[2], key[3], count)
			sums[strings.Join(key, "")] += count
		}
		c, last := tally.counts(), ""
		for _, r := range c.Rows {
			key := c.Slots[r.Slot] + c.Words[r.Verb] + c.Words[r.Noun] + c.Frames[r.Frame]
			if key <= last || r.Count != sums[key] {
				t.Fatalf("%s after %s has %v, want %v", key, last, r.Count, sums[key])
			}
			last = key
		}
		if len(c.Rows) != len(sums) {
			t.Fatalf("%d rows, want %d", len(c.Rows), len(sums))
		}
	})
}

func TestStarter(t *testing.T) {
	c, err := Starter(t.Context(), english)
	if err != nil {
		t.Fatal(err)
	}
	if r := c.Report; r.Rows != 2_978_960 || r.Occurrences != 12_481_273 || slices.Contains(c.Words, "he") {
		t.Errorf("read %d rows, %v occurrences", r.Rows, r.Occurrences)
	}
}

func BenchmarkStarter(b *testing.B) {
	for b.Loop() {
		if _, err := Starter(b.Context(), english); err != nil {
			b.Fatal(err)
		}
	}
}
