package relation

import "rolenet/kb/store"

// An Own relation is one that the main wordnet, or an extension of it, has itself.
type Own struct {
	Role string
	Verb int32 `db:"verb_no"`
	Noun int32 `db:"noun_no"`
	// Stated tells a role relation from a typed link between derived words, such as
	// bake and baker. A relation that is both is stated.
	Stated    bool
	Type      string // "involved_patient", or the typed link's own: "undergoer"
	Extension string // the id of the one that brought it, if that was imported apart
}

// With max, SQLite takes the other columns from the row that has it.
const (
	selectOwn = `
		SELECT substr(relation, length('involved_') + 1) AS role, verb_no, noun_no, max(stated) AS stated, type,
		       coalesce(extension, '') AS extension
		FROM wordnet_relations WHERE `
	eachOwnOnce = ` GROUP BY relation, verb_no, noun_no ORDER BY role_no NULLS LAST, relation, verb_no, noun_no`
)

// OwnInRole returns the wordnet's own relations in a role, by verb and noun.
func OwnInRole(tx *store.Tx, role store.Role) ([]Own, error) {
	return store.All[Own](tx, selectOwn+`relation = ?`+eachOwnOnce, role.Relation)
}

// OwnOf returns those of a verb or noun synset, by role.
func OwnOf(tx *store.Tx, synset int32) ([]Own, error) {
	return store.All[Own](tx, selectOwn+`verb_no = ?1 OR noun_no = ?1`+eachOwnOnce, synset)
}
