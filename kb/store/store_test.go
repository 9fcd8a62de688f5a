package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"rolenet/kb/wordnet"
)

func create(t *testing.T, fill func(*Tx) error) *DB {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a name with ?, # and %20.db")
	if err := Create(t.Context(), path, fill); err != nil {
		t.Fatal(err)
	}
	db, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// describe lists a lexicon's content, with what has no order of its own sorted.
func describe(l *wordnet.Lexicon) []string {
	lines := []string{fmt.Sprintf("%+v %+v", l.Metadata, l.Forms)}
	for _, s := range l.Synsets {
		lines = append(lines, fmt.Sprintf("%+v", s))
	}
	var links []string
	for _, link := range l.Links {
		links = append(links, fmt.Sprintf("%+v", link))
	}
	slices.Sort(links)
	return append(lines, links...)
}

func TestLexiconsComeBackAsTheyWent(t *testing.T) {
	var lexicons []*wordnet.Lexicon
	db := create(t, func(tx *Tx) error {
		for _, name := range []string{"tiny", "tiny-en.xml", "tiny-fr.xml"} {
			read, err := wordnet.Read(t.Context(), "../../testdata/wordnets/"+name, wordnet.Options{})
			if err != nil {
				return err
			}
			for _, s := range read[0].Synsets {
				slices.Reverse(s.Hypernyms) // learning follows a synset's first
			}
			lexicons = append(lexicons, read[0])
		}
		for _, l := range slices.Concat(lexicons, lexicons[:2]) { // the last two replace themselves
			if err := tx.PutLexicon(l, l.ID); err != nil {
				return err
			}
		}
		return nil
	})
	err := db.Read(t.Context(), func(tx *Tx) error {
		for _, l := range lexicons {
			loaded, err := tx.LoadLexicon(l.ID)
			if err != nil {
				return err
			}
			if got, want := describe(loaded), describe(l); !slices.Equal(got, want) {
				t.Errorf("%s: got\n%q\nwant\n%q", l.ID, got, want)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestBulkWritesEveryRowOrNone(t *testing.T) {
	db := create(t, func(tx *Tx) error { return tx.Exec(`CREATE TABLE t (no INTEGER PRIMARY KEY, text TEXT)`) })
	write := func(size, twice int32) error {
		return db.Write(t.Context(), func(tx *Tx) error {
			_ = tx.Exec(`DELETE FROM t`) // failures that go unheeded must still fail the transaction
			rows := tx.Bulk("t", "no", "text")
			for i := range size {
				if rows.Int(i).Text(fmt.Sprint(i)); i == twice {
					rows.Int(i).Optional("")
				}
			}
			_ = rows.Close()
			return nil
		})
	}
	for _, size := range []int32{0, 1, batch - 1, batch, batch + 1, 3 * batch} {
		if err := write(size, -1); err != nil {
			t.Fatal(err)
		}
		if write(batch+5, 3) == nil || write(batch+5, batch+3) == nil {
			t.Fatal("a repeated key was accepted")
		}
		var got int32
		if err := db.sql.Get(&got, `SELECT count(*) FROM t WHERE text = no`); err != nil || got != size {
			t.Errorf("%d rows of %d: %v", got, size, err)
		}
	}
}

func TestFailedCreateLeavesNothing(t *testing.T) {
	folder, failure := t.TempDir(), errors.New("failure")
	err := Create(t.Context(), filepath.Join(folder, "x.db"), func(*Tx) error { return failure })
	if left, _ := os.ReadDir(folder); !errors.Is(err, failure) || len(left) > 0 {
		t.Errorf("%v, and %v is left", err, left)
	}
}

func TestWriteToAReplacedFileFails(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be replaced")
	}
	nothing := func(*Tx) error { return nil }
	db := create(t, nothing)
	if err := Rebuild(t.Context(), db.Path(), nothing, nothing); err != nil {
		t.Fatal(err)
	}
	if err := db.Write(t.Context(), func(tx *Tx) error { return tx.Exec(`INSERT INTO uniform_roles (role_no) VALUES (1)`) }); !errors.Is(err, ErrReplaced) {
		t.Errorf("got %v", err)
	}
}
