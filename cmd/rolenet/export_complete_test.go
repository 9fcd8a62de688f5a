package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"rolenet/kb/wordnet"
)

// TestCompleteExportImportsUnchanged also tries the installed WordNet, and those listed in ROLENET_TEST_WORDNETS.
func TestCompleteExportImportsUnchanged(t *testing.T) {
	const folder = "../../testdata/wordnets/"
	sources := append([]string{folder + "tiny", folder + "tiny-en.xml", folder + "tiny-typed.xml"}, filepath.SplitList(os.Getenv("ROLENET_TEST_WORDNETS"))...)
	if installed, err := wordnet.Find(); err == nil && !testing.Short() {
		sources = append(sources, installed)
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			first, second, file := newFixture(t), newFixture(t), filepath.Join(t.TempDir(), "complete.xml")
			first.rolenet("import", "wordnet", source)
			first.rolenet("export", "--complete", "--id", "copy", "-o", file)
			second.rolenet("import", "wordnet", file)
			for _, view := range []string{"lexicons", "synsets", "senses", "word_senses", "forms", "hypernyms", "links", "wordnet_relations"} {
				// The copy has an id and a label of its own, and its id before that of each synset from database files.
				columns := first.rows(`
					SELECT group_concat(iif(name GLOB '*id', 'replace(' || name || ', ''copy-'', '''')', name)) FROM pragma_table_info(?)
					WHERE name NOT IN ('lexicon', 'label', 'format')`, view)[0]
				query := fmt.Sprintf(`SELECT %s FROM %s`, columns, view)
				want, got := first.rows(query), second.rows(query)
				slices.Sort(want)
				slices.Sort(got)
				if len(got) != len(want) {
					t.Errorf("%s has %d rows, and had %d", view, len(got), len(want))
				}
				for i := range min(len(got), len(want)) {
					if got[i] != want[i] {
						t.Errorf("%s has\n%s\nwhere it had\n%s", view, got[i], want[i])
						break
					}
				}
			}
		})
	}
}
