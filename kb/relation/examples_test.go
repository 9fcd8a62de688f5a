package relation_test

import (
	"cmp"
	"path/filepath"
	"reflect"
	"testing"

	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/learn"
)

func TestExamplesAreAlikeHoweverTheWordnetIsRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	err1 := learn.Build(t.Context(), path, learn.BuildOptions{
		Wordnets: []string{"../../testdata/wordnets/tiny"}, Corpora: []string{"../../testdata/corpora/tiny.tsv"},
	})
	db, err2 := store.Open(t.Context(), path)
	if err := cmp.Or(err1, err2); err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	defer func(usual int) { *relation.ManyVerbs = usual }(*relation.ManyVerbs)

	sentences := func(change string) (found map[relation.Claim][]relation.Sentence) {
		err := db.Write(t.Context(), func(tx *store.Tx) error {
			claims, err := store.All[relation.Claim](tx, `SELECT verb_no AS verb, role, noun_no AS noun FROM candidates JOIN roles USING (role_no)`)
			if err = cmp.Or(err, tx.Exec(change)); err == nil {
				found, err = relation.SentencesOf(tx, claims, 5)
			}
			return err
		})
		if err != nil || len(found) == 0 {
			t.Fatalf("%d claims have an example: %v", len(found), err)
		}
		return found
	}
	want := sentences(`SELECT 1`)
	*relation.ManyVerbs = 0
	for _, change := range []string{`SELECT 1`, `UPDATE _packed SET data = x'00'`, `DELETE FROM _packed`} {
		if got := sentences(change); !reflect.DeepEqual(got, want) {
			t.Errorf("after %s: got %v, want %v", change, got, want)
		}
	}
}
