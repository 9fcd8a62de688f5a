package entries

import (
	"cmp"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/ontology"
	"rolenet/kb/store"
)

// PutOntology stores an ontology in place of the one of its name.
func PutOntology(tx *store.Tx, o *ontology.Ontology, s store.Source) error {
	if err := tx.ReplaceSource(s); err != nil {
		return err
	}
	edges := tx.Bulk("_concept", "source", "concept", "parent")
	for _, e := range o.Edges {
		edges.Text(s.Name).Text(e.Concept).Text(e.Parent)
	}
	mappings := tx.Bulk("_mapping", "source", "key", "concept")
	for _, m := range o.Mappings {
		mappings.Text(s.Name).Text(m.Key).Text(m.Concept)
	}
	return cmp.Or(edges.Close(), mappings.Close())
}

// Ontology returns the edges and mappings of all sources together, as they are
// stored: they may repeat, and close a cycle.
func Ontology(tx *store.Tx) (*ontology.Ontology, error) {
	var o ontology.Ontology
	var e ontology.Edge
	var m ontology.Mapping
	return &o, cmp.Or(
		tx.Scan([]any{&e.Concept, &e.Parent}, func() { o.Edges = append(o.Edges, e) }, `SELECT concept, parent FROM ontology`),
		tx.Scan([]any{&m.Key, &m.Concept}, func() { o.Mappings = append(o.Mappings, m) }, `SELECT noun_key, concept FROM ontology_mappings`))
}

// PutExamples stores examples in place of those of their source's name.
func PutExamples(tx *store.Tx, uses []corpus.Use, s store.Source) error {
	if err := tx.ReplaceSource(s); err != nil {
		return err
	}
	rows := tx.Bulk("_example", "source", "id", "verb", "sense", "args")
	for _, use := range uses {
		args := make([]string, len(use.Args))
		for i, a := range use.Args {
			args[i] = a.Slot + "=" + a.Filler
		}
		rows.Text(s.Name).Text(use.ID).Text(use.Verb).Text(use.Sense).Text(strings.Join(args, " "))
	}
	return rows.Close()
}

// Examples returns the examples of all sources.
func Examples(tx *store.Tx) ([]corpus.Use, error) {
	var uses []corpus.Use
	var use corpus.Use
	var args string
	err := tx.Scan([]any{&use.ID, &use.Verb, &use.Sense, &args}, func() {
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
func RestrictionsDue(tx *store.Tx) (bool, error) {
	return store.Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM examples) AND NOT EXISTS (SELECT 1 FROM _learned)`)
}
