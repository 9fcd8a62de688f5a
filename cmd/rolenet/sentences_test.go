package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var tinySentences = []string{"--corpus", "../../testdata/corpora/tiny.conllu", "--sentences"}

func TestSentenceViews(t *testing.T) {
	path := built(t, tinySentences...).path
	forEachSQLite(t, func(t *testing.T, run func(fixture, string) string) {
		f := fixture{t, path}
		f.equal("drink", strings.Split(run(f, `
			SELECT rank, sentence, sent_id FROM relation_sentences WHERE verb = 'drink' AND noun = 'beverage' ORDER BY rank`), "\n"), []string{
			"1|They [drink] [tea] rather often.|d2", "2|They [drank] [beer].|d3", "3|Zoë [drank] her lukewarm [tea].|d1",
		})
		f.equal("marks", strings.Split(run(f, `
			SELECT sentence FROM attestations WHERE verb IN ('look_up', 'thaw') ORDER BY verb`), "\n"), []string{
			"They [looked] the [word] [up].", "The [ice] [thawed] overnight.",
		})
	})
}

func TestSentencesFollowTheCounts(t *testing.T) {
	f := built(t, tinySentences...)
	if shown := f.rolenet("show", "--noun", "tea", "--sentences", "--format", "json"); !strings.Contains(shown, "[drink] [tea]") {
		t.Error(shown)
	}
	f.rows(`DELETE FROM argument_counts WHERE noun = 'beer'; DELETE FROM sense_pair_counts WHERE noun = 'coffee'`)
	if shown := f.rolenet("show", "drink"); strings.Contains(shown, "[beer]") || !strings.Contains(shown, "Zoë [drank] her lukewarm [tea].") {
		t.Error(shown)
	}
	f.rows(`UPDATE corpora SET weight = 0 WHERE source = 'tiny.conllu'`)
	f.equal("set aside", f.rows(`SELECT sentence FROM relation_sentences`), nil)
}

// Corpora share pages, and each is large enough to free some.
func TestRemovedSentencesLeaveNoTrace(t *testing.T) {
	f, names := built(t), []string{"amber", "cobalt", "saffron"}
	for _, name := range names {
		var text bytes.Buffer
		for i := range 600 {
			fmt.Fprintf(&text, "# sent_id = %s%d\n1\teat\teat\tVERB\t_\t_\t0\troot\t_\t_\n2\tby%[2]d\tby%[2]d\tADP\t_\t_\t3\tcase\t_\t_\n"+
				"3\ttea\ttea\tNOUN\t_\t_\t1\tobl\t_\t_\n4\t%[1]s\t_\tADV\t_\t_\t1\tadvmod\t_\t_\n\n", name, i)
		}
		path := filepath.Join(t.TempDir(), name[:1])
		f.check(os.WriteFile(path, text.Bytes(), 0o666))
		f.rolenet("import", "corpus", "--sentences", path)
	}
	for i, name := range names {
		f.equal("kept", f.rows(`SELECT count(*) FROM attestations WHERE text LIKE '% ' || ?`, name), []string{"600"})
		f.rolenet("import", "corpus", "--remove", name[:1])
		if bytes.Contains(f.bytes(), []byte(name)) {
			t.Errorf("corpus %d can still be read", i+1)
		}
	}
}
