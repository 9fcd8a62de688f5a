package kb

import (
	"cmp"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/ontology"
)

// The kinds of source that restrictions come from.
const (
	OntologySource = "ontology"
	ExamplesSource = "examples"
	LexiconSource  = "lexicon"
)

var sourceTables = map[string][]string{
	OntologySource: {"_concept", "_mapping"},
	ExamplesSource: {"_example"},
	LexiconSource:  {"_entry"},
}

// RemoveSource removes an ontology, examples or an imported lexicon.
func (tx *Tx) RemoveSource(kind, name string) error {
	if err := tx.dropSource(kind, name); err != nil {
		return err
	}
	return tx.emptySource(kind, name)
}

// emptySource deletes a source's rows, and what was learned from them.
func (tx *Tx) emptySource(kind, name string) error {
	for _, table := range sourceTables[kind] {
		if err := tx.exec(`DELETE FROM `+table+` WHERE source = ?`, name); err != nil {
			return err
		}
	}
	if kind == LexiconSource {
		return nil
	}
	return tx.clearRestrictions()
}

func (tx *Tx) clearRestrictions() error { return tx.exec(`DELETE FROM _learned`) }

// PutOntology stores an ontology in place of the one of its name.
func (tx *Tx) PutOntology(o *ontology.Ontology, s Source) error {
	if err := cmp.Or(tx.emptySource(OntologySource, s.Name), tx.putSource(s)); err != nil {
		return err
	}
	edges := tx.bulk("_concept", "source", "concept", "parent")
	for _, e := range o.Edges {
		edges.text(s.Name).text(e.Concept).text(e.Parent)
	}
	mappings := tx.bulk("_mapping", "source", "key", "concept")
	for _, m := range o.Mappings {
		mappings.text(s.Name).text(m.Key).text(m.Concept)
	}
	return cmp.Or(edges.close(), mappings.close())
}

// Ontology returns the edges and mappings of all sources together, as they are
// stored: they may repeat, and close a cycle.
func (tx *Tx) Ontology() (*ontology.Ontology, error) {
	var o ontology.Ontology
	var e ontology.Edge
	var m ontology.Mapping
	return &o, cmp.Or(
		tx.scan([]any{&e.Concept, &e.Parent}, func() { o.Edges = append(o.Edges, e) }, `SELECT concept, parent FROM ontology`),
		tx.scan([]any{&m.Key, &m.Concept}, func() { o.Mappings = append(o.Mappings, m) }, `SELECT noun_key, concept FROM ontology_mappings`))
}

// PutExamples stores examples in place of those of their source's name.
func (tx *Tx) PutExamples(uses []corpus.Use, s Source) error {
	if err := cmp.Or(tx.emptySource(ExamplesSource, s.Name), tx.putSource(s)); err != nil {
		return err
	}
	rows := tx.bulk("_example", "source", "id", "verb", "sense", "args")
	for _, use := range uses {
		args := make([]string, len(use.Args))
		for i, a := range use.Args {
			args[i] = a.Slot + "=" + a.Filler
		}
		rows.text(s.Name).text(use.ID).text(use.Verb).text(use.Sense).text(strings.Join(args, " "))
	}
	return rows.close()
}

// Examples returns the examples of all sources.
func (tx *Tx) Examples() ([]corpus.Use, error) {
	var uses []corpus.Use
	var use corpus.Use
	var args string
	err := tx.scan([]any{&use.ID, &use.Verb, &use.Sense, &args}, func() {
		use.Args = nil
		for arg := range strings.FieldsSeq(args) {
			if slot, filler, _ := strings.Cut(arg, "="); slot != "" && filler != "" {
				use.Args = append(use.Args, corpus.Arg{Slot: corpus.Slot(slot), Filler: filler})
			}
		}
		uses = append(uses, use)
	}, `SELECT id, verb, sense, args FROM examples ORDER BY example_no`)
	return uses, err
}

// RestrictionsDue reports whether the file has examples that no current run of
// the learner has seen.
func (tx *Tx) RestrictionsDue() (bool, error) {
	return get[bool](tx, `SELECT EXISTS (SELECT 1 FROM examples) AND NOT EXISTS (SELECT 1 FROM _learned)`)
}
