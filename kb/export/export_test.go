package export

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rolenet/kb/relation"
	"rolenet/kb/wordnet"
)

const (
	tiny        = "../../testdata/wordnets/tiny"
	tinyEnglish = "../../testdata/wordnets/tiny-en.xml"
	tinyFrench  = "../../testdata/wordnets/tiny-fr.xml"
)

type writer func(io.Writer, *wordnet.Lexicon, []Relation) error

func read(t testing.TB, source string) *wordnet.Lexicon {
	t.Helper()
	lexicons, err := wordnet.Read(t.Context(), source, wordnet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return lexicons[0]
}

func write(t *testing.T, format writer, l *wordnet.Lexicon, relations []Relation) string {
	t.Helper()
	var out strings.Builder
	if err := format(&out, l, relations); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func save(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "export.xml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func patient(l *wordnet.Lexicon, verb, noun string) Relation {
	x := wordnet.NewIndex(l)
	return Relation{Facts: relation.Facts{Role: "patient", Confidence: 0.5}, Verb: x.Senses(verb, wordnet.Verb)[0], Noun: x.Senses(noun, wordnet.Noun)[0]}
}

// someRelations gives every verb one noun in each of three roles, the last not one of WN-LMF's.
func someRelations(l *wordnet.Lexicon) (relations []Relation) {
	nouns := slices.IndexFunc(l.Synsets, func(s wordnet.Synset) bool { return s.POS != wordnet.Noun })
	for i := range l.Synsets {
		for j, role := range []string{"patient", "agent", "topic"} {
			if l.Synsets[i].POS == wordnet.Verb {
				relations = append(relations, Relation{
					Verb: int32(i), Noun: int32((7*i + j) % nouns), Facts: relation.Facts{Role: role, Confidence: 0.25, Accepted: i%5 == 0},
				})
			}
		}
	}
	return relations
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("the output lacks\n%s", part)
		}
	}
}

func TestEWNRecord(t *testing.T) {
	l := read(t, tiny)
	contains(t, write(t, EWN, l, []Relation{patient(l, "sip", "beverage")}), ` WORD_MEANING
  1 PART_OF_SPEECH "v"
  1 VARIANTS
    2 LITERAL "sip"
      3 SENSE 1
      3 DEFINITION "drink a little at a time"
      3 EXAMPLES
        4 EXAMPLE "he sipped his tea"
  1 INTERNAL_LINKS
    2 RELATION "has_hyperonym"
      3 TARGET_CONCEPT
        4 PART_OF_SPEECH "v"
        4 LITERAL "drink"
          5 SENSE 1
    2 RELATION "involved_patient"
      3 TARGET_CONCEPT
        4 PART_OF_SPEECH "n"
        4 LITERAL "beverage"
          5 SENSE 1

0 @`, `    2 RELATION "role_patient"
      3 TARGET_CONCEPT
        4 PART_OF_SPEECH "v"
        4 LITERAL "sip"
          5 SENSE 1
      3 FEATURES
        4 REVERSED
`, `LITERAL "ice cream"`, `PART_OF_SPEECH "b"`)
}

func TestEWNTargetsNameOneRecord(t *testing.T) {
	l := read(t, tiny)
	l.Synsets[1].Senses = nil
	l.Synsets[2].Senses[0].Lemma, l.Synsets[3].Senses[0].Lemma = `a"b`, `a'b`
	l.Synsets[4].Definition = "two\nlines, \"quoted\""
	text := write(t, EWN, l, someRelations(l))
	records := strings.Split(strings.TrimSuffix(text, "\n\n"), "\n\n")
	if len(records) != len(l.Synsets) {
		t.Fatalf("%d records for %d synsets", len(records), len(l.Synsets))
	}
	line := regexp.MustCompile(`^(0 @\d+@|( {2})+[1-5]) [A-Z_]+( \d+| "[^"]*")?$`)
	variants := map[string]int{}
	for _, record := range records {
		for text := range strings.SplitSeq(record, "\n") {
			if !line.MatchString(text) {
				t.Errorf("bad line %q", text)
			}
		}
		pos := regexp.MustCompile(`1 PART_OF_SPEECH "([nvab])"`).FindStringSubmatch(record)[1]
		for _, v := range regexp.MustCompile(`2 LITERAL (.*)\n *3 SENSE (\d+)`).FindAllStringSubmatch(record, -1) {
			variants[pos+v[1]+v[2]]++
		}
	}
	targets := regexp.MustCompile(`4 PART_OF_SPEECH "(.)"\n *4 LITERAL (.*)\n *5 SENSE (\d+)`).FindAllStringSubmatch(text, -1)
	if want := 2 * (len(slices.Concat(l.Parents()...)) + len(someRelations(l))); len(targets) != want {
		t.Errorf("%d links, want %d", len(targets), want)
	}
	for _, v := range targets {
		if n := variants[v[1]+v[2]+v[3]]; n != 1 {
			t.Errorf("%v names %d records", v[1:], n)
		}
	}
}

func TestCompleteLMFReadsBack(t *testing.T) {
	l := read(t, tiny)
	l.Synsets[0].Definition = `<a href="x">&'</a>`
	sip := patient(l, "sip", "beverage")
	back := read(t, save(t, write(t, Edition{}.LMF, l, []Relation{sip})))
	if back.ID != "wordnet-roles" || back.Notice != l.Notice {
		t.Errorf("metadata %+v", back.Metadata)
	}
	for i, want := range l.Synsets {
		want.ID = "wordnet-roles-" + want.ID
		if !reflect.DeepEqual(back.Synsets[i], want) {
			t.Errorf("got %v, want %v", back.Synsets[i], want)
		}
	}
	l.Links = append(l.Links, wordnet.Link{From: sip.Verb, To: sip.Noun, Type: "involved_patient"}, wordnet.Link{From: sip.Noun, To: sip.Verb, Type: "patient"})
	if !slices.Equal(asSet(back.Links), asSet(l.Links)) || !slices.Equal(asSet(back.Forms), asSet(l.Forms)) {
		t.Errorf("links or forms differ: %v\n%v", back.Links, back.Forms)
	}
}

func asSet[T any](list []T) (set []string) {
	for _, item := range list {
		set = append(set, fmt.Sprint(item))
	}
	slices.Sort(set)
	return set
}

func TestLMFExtension(t *testing.T) {
	l := read(t, tinyEnglish)
	l.Version, l.Notice = "2025+", "Keep\n\"this\"."
	own := patient(l, "eat", "bread")
	own.Role, own.Confidence, own.Accepted = "topic", 1.5, true
	unsure := patient(l, "use", "tool")
	unsure.Confidence = math.NaN()
	contains(t, write(t, Edition{}.LMF, l, []Relation{patient(l, "sip", "tea"), own, unsure}),
		`<LexiconExtension id="tiny-en-roles"`, `dc:rights="Keep&#xA;&#34;this&#34;."`,
		`<Extends id="tiny-en" version="2025+"/>`, `<ExternalSynset id="tiny-en-tea">
      <SynsetRelation relType="patient" target="tiny-en-sip" confidenceScore="0.5000"/>`, `<ExternalSynset id="tiny-en-sip">
      <SynsetRelation relType="involved_patient" target="tiny-en-tea" confidenceScore="0.5000"/>`,
		`relType="involved" target="tiny-en-bread" dc:type="topic" confidenceScore="1.0000" status="accepted"`,
		`relType="role" target="tiny-en-eat" dc:type="topic"`, `target="tiny-en-tool" confidenceScore="0.0000"`)
}

func TestStandardRolesHaveTheirOwnNames(t *testing.T) {
	l := read(t, tinyEnglish)
	for _, role := range []string{"result", "direction", "source_direction", "target_direction"} {
		r := patient(l, "sip", "tea")
		r.Role = role
		contains(t, write(t, Edition{}.LMF, l, []Relation{r}),
			`relType="involved_`+role+`" target="tiny-en-tea" conf`, `relType="`+role+`" target="tiny-en-sip" conf`)
		contains(t, write(t, EWN, l, []Relation{r}), `RELATION "involved_`+role+`"`, `RELATION "role_`+role+`"`)
		back := read(t, save(t, write(t, Edition{Complete: true}.LMF, l, []Relation{r}))).RoleLinks()
		if want := (wordnet.RoleLink{Verb: r.Verb, Noun: r.Noun, Role: role, Type: r.Type(), Stated: true}); len(back) != 1 || back[0] != want {
			t.Errorf("read back %v, want %v", back, want)
		}
	}
}

func TestWritersReportFailure(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	for _, format := range []writer{EWN, Edition{}.LMF} {
		if err := format(w, read(t, tiny), nil); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	}
}

func BenchmarkWriters(b *testing.B) {
	source, err := wordnet.Find()
	if err != nil {
		b.Skip(err)
	}
	l := read(b, source)
	relations := someRelations(l)
	for name, format := range map[string]writer{"ewn": EWN, "lmf": Edition{}.LMF} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := format(io.Discard, l, relations); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
