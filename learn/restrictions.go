package learn

import (
	"cmp"
	"context"
	"encoding/json"

	"rolenet/kb"
	"rolenet/kb/entries"
	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/restrict"
	"rolenet/learn/restrictions"
)

// RestrictionSettings say how to learn restrictions.
type RestrictionSettings struct {
	Method    string `json:"method"`    // "compact" or "meteor"; "" for the former
	Hierarchy string `json:"hierarchy"` // "ontology" or "wordnet"; "" for the former if the file has one
}

// Restrictions learns from the file's examples, and replaces every entry that is not pinned.
func Restrictions(ctx context.Context, f *kb.File, s RestrictionSettings, report Reporter) error {
	s.Method = cmp.Or(s.Method, string(restrict.Compact))
	if m := restrict.Method(s.Method); m != restrict.Compact && m != restrict.Meteor {
		return fault.BadSetting.Errorf("method is compact or meteor, not %q", m)
	}
	if h := restrict.Hierarchy(s.Hierarchy); h != "" && h != restrict.Ontology && h != restrict.Wordnet {
		return fault.BadSetting.Errorf("hierarchy is ontology or wordnet, not %q", h)
	}
	return database(f).Change(ctx, func(tx *store.Tx) error {
		if err := tx.DropUnpinned(); err != nil {
			return err
		}
		return addRestrictions(ctx, tx, s, input.Quiet(report))
	})
}

// restoreRestrictions learns in a rebuilt file what the old one had learned,
// with the same settings. Imported entries stay. Examples that do not suit the
// new wordnet are no reason to lose the build, and get a notice.
func restoreRestrictions(ctx context.Context, tx *store.Tx, report Reporter) error {
	settings, err := tx.OldRestrictionSettings()
	if err != nil || settings == "" {
		return err
	}
	var s RestrictionSettings
	if err = json.Unmarshal([]byte(settings), &s); err == nil {
		err = addRestrictions(ctx, tx, s, report)
	}
	if err != nil && ctx.Err() == nil {
		report.Notef("the restrictions could not be learned again: %v", err)
	}
	return ctx.Err()
}

func addRestrictions(ctx context.Context, tx *store.Tx, s RestrictionSettings, report Reporter) error {
	examples, err := entries.Examples(tx)
	if err != nil {
		return err
	}
	if len(examples) == 0 {
		return fault.NoExamples.Errorf("the file has no examples to learn from")
	}
	concepts, err := load.Concepts(tx)
	if err != nil {
		return err
	}
	switch {
	case s.Hierarchy == string(restrict.Ontology) && concepts.OntologySize() == 0:
		return fault.NoOntology.Errorf("the file has no ontology")
	case s.Hierarchy == "" && concepts.OntologySize() > 0:
		s.Hierarchy = string(restrict.Ontology)
	case s.Hierarchy == "":
		s.Hierarchy = string(restrict.Wordnet)
	}
	if s.Hierarchy == string(restrict.Ontology) && concepts.Mapped() == 0 {
		report.Notef("the ontology maps none of this wordnet's nouns, so only entity types have concepts: consider the hierarchy wordnet")
	}
	if examples, err = restrictions.Usable(concepts, examples, report); err != nil {
		return err
	}
	learned, odd, err := restrict.Learn(ctx, concepts, examples, restrict.Method(s.Method), restrict.Hierarchy(s.Hierarchy))
	if err != nil {
		return err
	}
	if err := entries.PutLearned(tx, learned, odd); err != nil {
		return err
	}
	report.Notef("learned %d entries from %d examples, by the %s method over the %s", len(learned), len(examples), s.Method, s.Hierarchy)
	settings, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return tx.AddRun(store.Run{Step: store.RestrictionsStep, Settings: string(settings)})
}
