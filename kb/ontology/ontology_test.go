package ontology

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const sampleKIF = `; (subclass Commented Out)
(subclass Object Physical) (subclass
   Human ; a remark
   Object)
(documentation Human EnglishLanguage "Over two lines; with \" and
(subclass Quoted Text)")
(=> (instance ?X Human) (subclass Nested Fact))
(subclass Pup (YoungFn Dog))
(instance Teacher SocialRole)
(subclass Physical Human)
`

const sampleMapping = `;; licence
00000001 03 n 02 Person 0 soul a 000 | a &%Gloss that is no term &%Human= &%Teacher+
00000002 03 n 01 nothing 0 000 | not one &%Object[
00000003 29 v 01 breathe 0 000 | a verb &%Breathing=
`

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestReadsADownload(t *testing.T) {
	o, err := Read(t.Context(), folder(t, map[string]string{
		"sumo-master/Merge.kif":                                  "\ufeff" + strings.ReplaceAll(sampleKIF, "\n", "\r\n"),
		"sumo-master/._Merge.kif":                                "(",
		"sumo-master/development/Draft.kif":                      "(subclass Draft",
		"sumo-master/WordNetMappings/WordNetMappings30-noun.txt": sampleMapping,
	}))
	if err != nil {
		t.Fatal(err)
	}
	edges := []Edge{{"Human", "Object"}, {"Object", "Physical"}, {"Teacher", "SocialRole"}}
	if !reflect.DeepEqual(o.Edges, edges) {
		t.Errorf("edges are %v, want %v", o.Edges, edges)
	}
	mappings := []Mapping{
		{"person%1:03:00::", "Human"}, {"person%1:03:00::", "Teacher"},
		{"soul%1:03:10::", "Human"}, {"soul%1:03:10::", "Teacher"},
	}
	if !reflect.DeepEqual(o.Mappings, mappings) {
		t.Errorf("mappings are %v, want %v", o.Mappings, mappings)
	}
	if len(o.Notices) != 1 || !strings.Contains(o.Notices[0], "Physical under Human") {
		t.Errorf("notices are %q, want one about the cycle", o.Notices)
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.kif", "(subclass A B)\n(subclass C\n", "a.kif:2: this formula never ends"},
		{"a.kif", "\n(subclass A B))", "a.kif:2: a ) closes nothing"},
		{"a.kif", strings.Repeat("(", MaxNesting+1), "a.kif:1: a formula nests"},
		{"a.kif", "(documentation A B \"text\")", "found no subclass"},
		{"WordNetMappings30-noun.txt", "00000001 03 n 02 cut 0", "noun.txt:1: not a mapping"},
		{"README.txt", "", "holds no .kif file"},
	} {
		_, err := Read(t.Context(), folder(t, map[string]string{c.name: c.text}))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func reaches(edges []Edge, from, to string, steps int) bool {
	return from == to || steps > 0 && slices.ContainsFunc(edges, func(e Edge) bool {
		return e.Concept == from && reaches(edges, e.Parent, to, steps-1)
	})
}

func TestAcyclicDropsOnlyWhatClosesACycle(t *testing.T) {
	name := rapid.SampledFrom(strings.Split("abcde", ""))
	edge := rapid.Custom(func(t *rapid.T) Edge { return Edge{name.Draw(t, "concept"), name.Draw(t, "parent")} })
	rapid.Check(t, func(t *rapid.T) {
		edges := rapid.SliceOfDistinct(edge, rapid.ID).Draw(t, "edges")
		kept, dropped := Acyclic(edges)
		if len(kept)+len(dropped) != len(edges) {
			t.Fatalf("%v and %v are not all of %v", kept, dropped, edges)
		}
		for _, e := range edges {
			if reaches(kept, e.Parent, e.Concept, 5) != slices.Contains(dropped, e) {
				t.Fatalf("%v is on the wrong side of %v and %v", e, kept, dropped)
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(sampleKIF)
	f.Add(sampleMapping)
	f.Fuzz(func(t *testing.T, text string) {
		var o Ontology
		for _, name := range []string{"a.kif", "mappings"} {
			if err := o.read(name, strings.NewReader(text)); err != nil && !strings.HasPrefix(err.Error(), name+":") {
				t.Errorf("the error names no place: %v", err)
			}
		}
		for _, e := range o.Edges {
			if !strings.Contains(text, e.Concept) || !strings.Contains(text, e.Parent) {
				t.Errorf("%v is not in the text", e)
			}
		}
	})
}

func TestOtherMappingsBesideWordNets(t *testing.T) {
	o, err := Read(t.Context(), folder(t, map[string]string{
		"WordNetMappings/WordNetMappings30-noun.txt": "00000001 05 n 01  dog\t0 000 | a pet &%Canine+\n",
		"WordNetMappings/OtherMapping-noun.txt":      "1 is no data line\n",
	}))
	if want := []Mapping{{"dog%1:05:00::", "Canine"}}; err != nil || !slices.Equal(o.Mappings, want) {
		t.Fatalf("got %v, %v; want %v", o, err, want)
	}
}
