package store

import (
	"fmt"
	"strings"
)

// Version is the program's version, as recorded in runs. A release sets it
// when linking.
var Version = "dev"

// The kinds of source.
const (
	WordnetSource = "wordnet"
	CorpusSource  = "corpus"
)

// A Source is a row of the view sources.
type Source struct {
	Kind, Name, Path, Digest string

	Place string // a digest of the absolute path
}

// Sources returns every imported input.
func (tx *Tx) Sources() ([]Source, error) {
	return All[Source](tx, `SELECT kind, name, path, digest, place FROM _source ORDER BY kind, name`)
}

func (tx *Tx) putSource(s Source) error {
	return tx.Exec(`REPLACE INTO _source (kind, name, path, digest, place) VALUES (?, ?, ?, ?, ?)`, s.Kind, s.Name, s.Path, s.Digest, s.Place)
}

// dropSource forgets a source, and fails if there is none of that name.
func (tx *Tx) dropSource(kind, name string) error {
	names, err := All[string](tx, `SELECT name FROM sources WHERE kind = ? ORDER BY name`, kind)
	if err != nil {
		return err
	}
	for _, known := range names {
		if known == name {
			return tx.Exec(`DELETE FROM _source WHERE kind = ? AND name = ?`, kind, name)
		}
	}
	if len(names) == 0 {
		return fmt.Errorf("there is no %s named %q: none has been imported", kind, name)
	}
	return fmt.Errorf("there is no %s named %q: the file has %s", kind, name, strings.Join(names, ", "))
}

// A Run is a row of the view runs.
type Run struct {
	Step          string
	Role          string // "" for a step that has none
	Settings      string // a JSON object
	Seed          *int64
	LogLikelihood *float64 `db:"log_likelihood"`
}

// AddRun records that a step has just run, on the sources now in the file.
func (tx *Tx) AddRun(r Run) error {
	return tx.Exec(`
		INSERT INTO runs (step, role, version, settings, seed, log_likelihood) VALUES (?, nullif(?, ''), ?, ?, ?, ?)`,
		r.Step, r.Role, Version, r.Settings, r.Seed, r.LogLikelihood)
}

// Runs returns the steps that ran, oldest first: all, or only those whose
// output the file holds.
func (tx *Tx) Runs(onlyCurrent bool) ([]Run, error) {
	return All[Run](tx, `
		SELECT step, coalesce(role, '') AS role, settings, seed, log_likelihood
		FROM runs WHERE current OR NOT ? ORDER BY run`, onlyCurrent)
}

// LastSettings returns the settings of a role's latest run, or "".
func (tx *Tx) LastSettings(role string) (string, error) {
	return Get[string](tx, `SELECT coalesce((SELECT settings FROM runs WHERE role = ? ORDER BY run DESC), '')`, role)
}
