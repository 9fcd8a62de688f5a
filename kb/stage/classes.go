package stage

import (
	"cmp"
	"iter"

	"rolenet/kb/store"
)

// A Membership is a row of the view lsc_verbs or lsc_nouns, by the numbers of
// its word and frame.
type Membership struct {
	Word, Frame, Class int32
	Probability        float32
}

// PutClasses adds a role's latent semantic classes, which are numbered from 0.
func PutClasses(tx *store.Tx, role store.Role, prior []float32, verbs, nouns iter.Seq[Membership]) error {
	c := tx.Bulk("lsc_classes", "role_no", "class", "probability")
	for class, p := range prior {
		c.Int(role.No).Int(int32(class)).Float(float64(p))
	}
	v := tx.Bulk("lsc_verbs", "role_no", "word_no", "frame_no", "class", "probability")
	for m := range verbs {
		v.Int(role.No).Int(m.Word).Int(m.Frame).Int(m.Class).Float(float64(m.Probability))
	}
	n := tx.Bulk("lsc_nouns", "role_no", "word_no", "class", "probability")
	for m := range nouns {
		n.Int(role.No).Int(m.Word).Int(m.Class).Float(float64(m.Probability))
	}
	return cmp.Or(c.Close(), v.Close(), n.Close())
}

// LatentClasses holds a role's rows of lsc_classes, lsc_verbs and lsc_nouns.
type LatentClasses struct{ Classes, Verbs, Nouns []Membership }

// Classes returns a role's latent semantic classes.
func Classes(tx *store.Tx, role store.Role) (LatentClasses, error) {
	classes, err1 := memberships(tx, `SELECT 0, 0, class, probability FROM lsc_classes WHERE role_no = ? ORDER BY class`, role.No)
	verbs, err2 := memberships(tx, `SELECT word_no, frame_no, class, probability FROM lsc_verbs WHERE role_no = ?`, role.No)
	nouns, err3 := memberships(tx, `SELECT word_no, 0, class, probability FROM lsc_nouns WHERE role_no = ?`, role.No)
	return LatentClasses{classes, verbs, nouns}, cmp.Or(err1, err2, err3)
}

func memberships(tx *store.Tx, query string, args ...any) ([]Membership, error) {
	var rows []Membership
	var word, frame, class int64
	var p float64
	err := tx.Scan([]any{&word, &frame, &class, &p}, func() {
		rows = append(rows, Membership{int32(word), int32(frame), int32(class), float32(p)})
	}, query, args...)
	return rows, err
}
