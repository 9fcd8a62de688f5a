package load

import (
	"context"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/learn/internal/loan"
)

// A Lender is an English wordnet of the file, with the starter counts. Its
// evidence serves a main wordnet of another language.
type Lender struct {
	*Analysis
	In, Out loan.Bridge // to the main wordnet, and from it
	Numbers []int32     // in the file, of each of its counts' nouns
}

// FindLender returns the first English wordnet that shares verbs with a main
// one of another language, and has a hierarchy; or nil.
func FindLender(tx *store.Tx) (*store.Lexicon, error) {
	lexicons, err := tx.Lexicons()
	for i := 1; err == nil && i < len(lexicons) && !lexicons[0].English(); i++ {
		var lends bool
		if lends, err = tx.Lends(lexicons[i]); lends && lexicons[i].English() {
			return &lexicons[i], err
		}
	}
	return nil, err
}

// NewLender returns the file's lender, or nil. It adds that one's words to the file's.
func NewLender(ctx context.Context, tx *store.Tx, main *Wordnet) (*Lender, error) {
	row, err := FindLender(tx)
	if row == nil {
		return nil, err
	}
	source, err := tx.LoadLexicon(row.ID)
	if err != nil {
		return nil, err
	}
	w, err := NewWordnet(source)
	if err != nil {
		return nil, err
	}
	counts, err := corpus.Starter(ctx, corpus.Options{Vocabulary: w.Index})
	if err != nil {
		return nil, err
	}
	l := &Lender{
		Analysis: newAnalysis(ctx, w, &Vocabulary{Words: counts.Words}),
		In:       loan.NewBridge(source, w.Graph, main.Lexicon), Out: loan.NewBridge(main.Lexicon, main.Graph, source),
	}
	for name, slots := range corpus.RoleSlots(source.Language) {
		if slices.Contains(counts.Slots, slots[0]) {
			l.Roles = append(l.Roles, store.Role{Name: name, Slots: slots})
		}
	}
	marked, places := make([]string, len(counts.Words)), make([]int32, len(counts.Words))
	for i, word := range counts.Words {
		marked[i], places[i] = relation.LentMark+word, int32(i)
	}
	l.Take(counts, places)
	l.Numbers, err = tx.AddWords(marked)
	return l, err
}

// Role returns the lender's counterpart of a role, if it has counts for one.
func (l *Lender) Role(role store.Role) (store.Role, bool) {
	if l != nil {
		if i := slices.IndexFunc(l.Roles, func(r store.Role) bool { return r.Name == role.Name }); i >= 0 {
			return l.Roles[i], true
		}
	}
	return store.Role{}, false
}
