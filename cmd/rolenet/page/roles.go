package page

import (
	"cmp"
	"slices"

	"rolenet/kb/review"
	"rolenet/kb/store"
)

var roleMeanings = map[string]string{
	"patient": "what undergoes the action", "agent": "who or what does it",
	"instrument": "its tool or means", "location": "its typical place",
	"result": "what something becomes", "direction": "the way that it goes",
	"source_direction": "where it starts", "target_direction": "where it ends",
}

func roleMeaning(role store.Role) string {
	return cmp.Or(roleMeanings[role.Name], "a role of your own")
}

// readRoles finds the roles that the address asks for, and those that get a tab: the ones in use, and that one.
func (r *request) readRoles() (err error) {
	if r.allRoles, err = r.tx.Roles(); err != nil {
		return err
	}
	used, err := review.RolesInUse(r.tx)
	if err != nil {
		return err
	}
	r.roles = r.allRoles
	if role := r.here.Get("role"); role != "" {
		if r.roles, err = r.tx.Roles(role); err != nil {
			return notFound{err}
		}
		used = append(used, r.roles[0].No)
	}
	r.tabs = slices.DeleteFunc(slices.Clone(r.allRoles), func(role store.Role) bool { return !slices.Contains(used, role.No) })
	return nil
}

// roleName returns the name of a role's number.
func (r *request) roleName(no int32) string {
	for _, role := range r.allRoles {
		if role.No == no {
			return role.Name
		}
	}
	return ""
}

// onlyRole returns the role that the address keeps to, if any.
func (r *request) onlyRole() string {
	if r.here.Get("role") == "" {
		return ""
	}
	return r.roles[0].Name
}
