package page

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// maxStep is the size of the largest request, in bytes: several of the longest notes.
const maxStep = 1 << 20

// A step is what one key or button did. Its edits are saved together or not at all.
// static/types.js has these types for the page.
type step struct {
	Edition string `json:"edition"`
	Edits   []edit `json:"edits"`
}

// names are a relation's public ones.
type names struct {
	Verb string `json:"verb"`
	Role string `json:"role"`
	Noun string `json:"noun"`
}

// An edit is a [review.Edit] by names.
type edit struct {
	names
	Field     review.Field `json:"field"`
	Seen      string       `json:"seen"`
	Want      string       `json:"want"`
	DecidedAt string       `json:"decidedAt"`
}

type state struct {
	Verdict   review.Verdict `json:"verdict"`
	Note      string         `json:"note"`
	DecidedAt string         `json:"decidedAt"`
}

// An outcome is the answer to an edit.
type outcome struct {
	Before   state `json:"before"`
	Now      state `json:"now"`
	Conflict bool  `json:"conflict"`
}

var errOtherEdition = errors.New("the page was loaded from another file or wordnet, where ids may mean other synsets")

// decide saves a step, and answers with its outcomes: under status 200 if it was
// saved, and 409 if it was in conflict. Status 503 asks the page to try again.
func (s *Site) decide(w http.ResponseWriter, r *http.Request) {
	if s.readOnly {
		http.Error(w, "the file is open for browsing only", http.StatusForbidden)
		return
	}
	var st step
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxStep)).Decode(&st); err != nil {
		http.Error(w, fmt.Sprintf("this is not a decision: %v", err), http.StatusBadRequest)
		return
	}
	var outcomes []review.Outcome
	var saved bool
	err := s.open(r.Context(), func(db *store.DB) error {
		return db.Write(r.Context(), func(tx *store.Tx) error {
			edits, err := s.resolve(tx, st)
			if err == nil {
				outcomes, saved, err = review.ApplyEdits(tx, edits)
			}
			return err
		})
	})
	if errors.Is(err, store.ErrBusy) || errors.Is(err, store.ErrReplaced) {
		http.Error(w, "another program is writing to the file", http.StatusServiceUnavailable)
		return
	} else if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	answer := make([]outcome, len(outcomes))
	for i, o := range outcomes {
		answer[i] = outcome{state(o.Before), state(o.Now), o.Conflict}
	}
	if w.Header().Set("Content-Type", "application/json"); !saved {
		w.WriteHeader(http.StatusConflict)
	}
	_ = json.NewEncoder(w).Encode(answer) // a page that has gone sends the step again
}

// resolve finds the relations that a step names.
func (s *Site) resolve(tx *store.Tx, st step) ([]review.Edit, error) {
	edition, err := s.edition(tx)
	if err != nil {
		return nil, err
	} else if st.Edition != edition {
		return nil, errOtherEdition
	}
	edits := make([]review.Edit, len(st.Edits))
	for i, e := range st.Edits {
		roles, err1 := tx.Roles(e.Role)
		verb, err2 := lookup.One(tx, e.Verb, wordnet.Verb)
		noun, err3 := lookup.One(tx, e.Noun, wordnet.Noun)
		if err := cmp.Or(err1, err2, err3); err != nil {
			return nil, err
		}
		claim := review.Claim{Role: roles[0].No, Verb: verb.No, Noun: noun.No}
		edits[i] = review.Edit{Claim: claim, Field: e.Field, Seen: e.Seen, Want: e.Want, DecidedAt: e.DecidedAt}
	}
	return edits, nil
}
