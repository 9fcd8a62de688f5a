package store

import (
	"fmt"
	"slices"
	"strings"
)

// A Role is a thematic role, with the slots that feed it.
type Role struct {
	No       int32
	Name     string // "patient"
	Relation string // "involved_patient"
	Slots    []string

	MinConfidence float64 `db:"min_confidence"`
}

// standardRoles are those that WN-LMF has names for.
var standardRoles = []string{"patient", "agent", "instrument", "location", "result", "direction", "source_direction", "target_direction"}

// Standard tells such a role from a user's own.
func (r Role) Standard() bool { return slices.Contains(standardRoles, r.Name) }

// Roles returns the named roles, in the file's order; with no names, all.
// A name may be that of the role or of its relation.
func (tx *Tx) Roles(names ...string) ([]Role, error) {
	roles, err := All[Role](tx, `SELECT role_no AS no, role AS name, relation, min_confidence FROM roles ORDER BY role_no`)
	if err != nil {
		return nil, err
	}
	var known []string
	for i := range roles {
		known = append(known, roles[i].Name)
		roles[i].Slots, err = All[string](tx, `SELECT slot FROM role_slots WHERE role = ? ORDER BY slot`, roles[i].Name)
		if err != nil {
			return nil, err
		}
	}
	if len(names) == 0 {
		return roles, nil
	}
	wanted := map[string]bool{}
	for _, name := range names {
		role := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "involved_")
		if wanted[role] = true; !slices.Contains(known, role) {
			return nil, fmt.Errorf("there is no role %q: the file has %s, and rows in role_slots add others",
				name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(roles, func(r Role) bool { return !wanted[r.Name] }), nil
}

// A RoleConcept allows or forbids the noun senses below a synset as fillers of a role.
type RoleConcept struct {
	Name    string
	Synset  int32 // -1 if the main lexicon lacks it
	Allowed bool
	BuiltIn bool `db:"built_in"`
}

// RoleConcepts returns a role's concepts, but for the built-in ones that the main lexicon lacks.
func (tx *Tx) RoleConcepts(role Role) ([]RoleConcept, error) {
	return All[RoleConcept](tx, `
		SELECT * FROM (
			SELECT coalesce(key, ili) AS name, coalesce(`+findAgain("c.ili", "c.key", "n")+`, -1) AS synset, allowed, built_in
			FROM role_concepts c WHERE role = ?
		) WHERE synset >= 0 OR NOT built_in`, role.Name)
}

// AddRoleView gives a user's own role a view like involved_patient.
func (tx *Tx) AddRoleView(role Role) error {
	return tx.Exec(fmt.Sprintf(`CREATE VIEW IF NOT EXISTS %[1]s AS SELECT * FROM relations WHERE relation = '%[2]s'`,
		quote(role.Relation), strings.ReplaceAll(role.Relation, "'", "''")))
}
