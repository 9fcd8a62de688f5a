package page

import (
	"maps"
	"net/url"
	"slices"

	"rolenet/kb/lookup"
)

// An address is a place on the site. docs/page.md lists its parameters.
type address struct {
	path  string
	query url.Values
}

// queueParameters choose a queue. The others tell the place in it.
var queueParameters = []string{"word", "role", "under", "lexfile", "order"}

func at(path string) address { return address{path, url.Values{}} }

// senseAddress returns the page on which a sense is browsed, under its own word.
func senseAddress(s lookup.Synset) address {
	return at("/word").With("q", s.Word, "pos", string(s.POS), "sense", s.ID)
}

// cursor returns the value of the parameter at for a relation of the sense.
func cursor(role string, noun lookup.Synset) string { return role + ":" + noun.ID }

func (a address) String() string {
	return (&url.URL{Path: a.path, RawQuery: a.query.Encode()}).String()
}

// Get returns a parameter, or "".
func (a address) Get(name string) string { return a.query.Get(name) }

// With sets parameters, given as names and values. An empty value removes one.
func (a address) With(pairs ...string) address {
	a.query = maps.Clone(a.query)
	for pair := range slices.Chunk(pairs, 2) {
		if a.query.Set(pair[0], pair[1]); pair[1] == "" {
			a.query.Del(pair[0])
		}
	}
	return a
}

// InRole returns the same sense or word in another role, or in all.
func (a address) InRole(role string) address {
	return a.With("role", role, "at", "", "tree", "", "from", "", "last", "")
}

// On returns another path with the same parameters.
func (a address) On(path string) address { return address{path, a.query} }

// Queue returns another path with the same queue, and no place in it.
func (a address) Queue(path string) address {
	to := at(path)
	for _, name := range queueParameters {
		to = to.With(name, a.Get(name))
	}
	return to
}

// An anchor is a link with its text.
type anchor struct {
	To          address
	Text, About string
	Current     bool
}
