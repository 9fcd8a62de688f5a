package store

import (
	"cmp"
	"slices"

	"rolenet/kb/corpus"
)

// Lends reports whether a lexicon has a hierarchy of its own, and a verb in common with the main one.
func (tx *Tx) Lends(l Lexicon) (bool, error) {
	return Get[bool](tx, `
		SELECT EXISTS (SELECT 1 FROM _hypernym WHERE synset_no BETWEEN ?1 AND ?2 AND NOT borrowed)
		   AND EXISTS (SELECT 1 FROM _synset s CROSS JOIN _synset m ON m.ili = s.ili AND +m.lexicon_no = 0
		               WHERE s.no BETWEEN ?1 AND ?2 AND s.pos = 'v')`, span(l.No)...)
}

// AddWords returns the numbers of some words, and adds those that the file lacks.
func (tx *Tx) AddWords(words []string) ([]int32, error) { return tx.intern("_word", "word", words) }

// adaptSlots gives the slots of the main lexicon's language to each standard
// role that has just those of some language, and so not a user's own.
func (tx *Tx) adaptSlots() error {
	main, err1 := tx.Lexicon("")
	roles, err2 := tx.Roles()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	own := corpus.RoleSlots(main.Language)
	for _, role := range roles {
		has := func(language string) bool {
			return slices.Equal(role.Slots, slices.Sorted(slices.Values(corpus.RoleSlots(language)[role.Name])))
		}
		if !role.Standard() || len(own[role.Name]) == 0 || len(role.Slots) == 0 || !slices.ContainsFunc(corpus.Languages(), has) {
			continue
		}
		err := tx.Exec(`
			DELETE FROM main._role_slot WHERE role_no = ?1;
			INSERT INTO main._role_slot SELECT ?1, value FROM json_each(?2)`, role.No, List(own[role.Name]))
		if err != nil {
			return err
		}
	}
	return nil
}
