package kb

import (
	"cmp"
	"iter"
)

// A Membership is a row of the view lsc_verbs or lsc_nouns, by the numbers of
// its word and frame.
type Membership struct {
	Word, Frame, Class int32
	Probability        float32
}

// PutClasses adds a role's latent semantic classes, which are numbered from 0.
func (tx *Tx) PutClasses(role Role, prior []float32, verbs, nouns iter.Seq[Membership]) error {
	c := tx.bulk("lsc_classes", "role_no", "class", "probability")
	for class, p := range prior {
		c.int(role.No).int(int32(class)).float(float64(p))
	}
	v := tx.bulk("lsc_verbs", "role_no", "word_no", "frame_no", "class", "probability")
	for m := range verbs {
		v.int(role.No).int(m.Word).int(m.Frame).int(m.Class).float(float64(m.Probability))
	}
	n := tx.bulk("lsc_nouns", "role_no", "word_no", "class", "probability")
	for m := range nouns {
		n.int(role.No).int(m.Word).int(m.Class).float(float64(m.Probability))
	}
	return cmp.Or(c.close(), v.close(), n.close())
}

// LatentClasses holds a role's rows of lsc_classes, lsc_verbs and lsc_nouns.
type LatentClasses struct{ Classes, Verbs, Nouns []Membership }

// Classes returns a role's latent semantic classes.
func (tx *Tx) Classes(role Role) (LatentClasses, error) {
	classes, err1 := tx.memberships(`SELECT 0, 0, class, probability FROM lsc_classes WHERE role_no = ? ORDER BY class`, role.No)
	verbs, err2 := tx.memberships(`SELECT word_no, frame_no, class, probability FROM lsc_verbs WHERE role_no = ?`, role.No)
	nouns, err3 := tx.memberships(`SELECT word_no, 0, class, probability FROM lsc_nouns WHERE role_no = ?`, role.No)
	return LatentClasses{classes, verbs, nouns}, cmp.Or(err1, err2, err3)
}

func (tx *Tx) memberships(query string, args ...any) ([]Membership, error) {
	var rows []Membership
	var word, frame, class int64
	var p float64
	err := tx.scan([]any{&word, &frame, &class, &p}, func() {
		rows = append(rows, Membership{int32(word), int32(frame), int32(class), float32(p)})
	}, query, args...)
	return rows, err
}
