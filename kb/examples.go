package kb

import (
	"cmp"
	"fmt"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/ontology"
	"rolenet/kb/wordnet"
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

// renameKeys follows the sense keys that this wordnet has changed since the
// attached file's, by their word and ILI.
func (tx *Tx) renameKeys() error {
	for _, place := range [][2]string{{"_example", "sense"}, {"_entry", "sense"}, {"_restriction", "concept"}} {
		err := tx.exec(fmt.Sprintf(`
			WITH renamed AS MATERIALIZED (
				SELECT was.key AS was, min(now.key) AS now
				FROM (SELECT %[2]s AS key FROM main.%[1]s GROUP BY 1 HAVING NOT EXISTS (
					SELECT 1 FROM main._sense e WHERE e.key = %[2]s AND +e.synset_no < %[3]d)) gone
				CROSS JOIN old._sense was ON was.key = gone.key AND +was.synset_no < %[3]d
				CROSS JOIN old._synset before ON before.no = was.synset_no
				CROSS JOIN main._synset after ON after.ili = before.ili AND +after.lexicon_no = 0
				CROSS JOIN main._sense now ON now.synset_no = after.no AND +now.word = was.word
				GROUP BY was.key HAVING count(*) = 1
			)
			UPDATE main.%[1]s SET %[2]s = now FROM renamed WHERE %[2]s = was`, place[0], place[1], wordnet.MaxSynsets))
		if err != nil {
			return err
		}
	}
	return nil
}
