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

// A step is what one key did. Its changes are saved together or not at all.
type step struct {
	Edition string   `json:"edition"`
	Changes []change `json:"changes"`
}

// A change names the decision that it replaces. So it can be sent twice, is
// undone by its reverse, and never overwrites a decision that its author has not seen.
type change struct {
	Verb string `json:"verb"`
	Role string `json:"role"`
	Noun string `json:"noun"`
	From state  `json:"from"`
	To   state  `json:"to"`
}

type state struct {
	Verdict   review.Verdict `json:"verdict"`
	Note      string         `json:"note"`
	DecidedAt string         `json:"at"`
}

var (
	errOtherEdition = errors.New("the page was loaded from another file or wordnet, where ids may mean other synsets")
	errOvertaken    = errors.New("it was decided elsewhere meanwhile")
)

// decide saves a step. Status 503 asks the page to keep it and try again; after
// any other failure, the page says that it was not saved.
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
	err := s.open(r.Context(), func(db *store.DB) error {
		return db.Write(r.Context(), func(tx *store.Tx) error { return s.save(tx, st) })
	})
	switch {
	case err == nil:
		w.WriteHeader(http.StatusNoContent)
	case errors.Is(err, store.ErrBusy), errors.Is(err, store.ErrReplaced):
		http.Error(w, "another program is writing to the file", http.StatusServiceUnavailable)
	default:
		http.Error(w, err.Error(), http.StatusConflict)
	}
}

func (s *Site) save(tx *store.Tx, st step) error {
	edition, err := s.edition(tx)
	if err != nil {
		return err
	}
	if st.Edition != edition {
		return errOtherEdition
	}
	for _, c := range st.Changes {
		if err := c.save(tx); err != nil {
			return err
		}
	}
	return nil
}

func (c change) save(tx *store.Tx) error {
	roles, err1 := tx.Roles(c.Role)
	verb, err2 := lookup.One(tx, c.Verb, wordnet.Verb)
	noun, err3 := lookup.One(tx, c.Noun, wordnet.Noun)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	claim := review.Claim{Role: roles[0].No, Verb: verb.No, Noun: noun.No}
	switch current, err := review.DecisionOn(tx, claim); {
	case err != nil || state(current) == c.To:
		return err
	case state(current) != c.From:
		return errOvertaken
	}
	return review.PutDecision(tx, claim, review.Decision(c.To))
}
