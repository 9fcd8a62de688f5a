package evaluate

// A GradeTally counts how the published relations of some verb senses were graded.
type GradeTally struct {
	Verbs, Served                  int // verb senses, and those with a good relation
	Relations, Graded, Good, Wrong int
	Confidence                     float64 // summed over the graded relations
}

// A Published is a relation with its grade, or "" if it has none.
type Published struct {
	Grade      string
	Confidence float64
}

// Add counts a verb sense with its published relations.
func (t *GradeTally) Add(relations []Published) {
	good := t.Good
	for _, r := range relations {
		if r.Grade != "" {
			t.Graded, t.Confidence = t.Graded+1, t.Confidence+r.Confidence
		}
		switch r.Grade {
		case "good":
			t.Good++
		case "wrong":
			t.Wrong++
		}
	}
	t.Verbs, t.Served, t.Relations = t.Verbs+1, t.Served+min(1, t.Good-good), t.Relations+len(relations)
}

// GradeScores are shares from 0 to 1. Good, Wrong and Confidence leave out the ungraded relations.
type GradeScores struct{ Good, Wrong, Served, Ungraded, Confidence float64 }

// Scores returns the tally's shares.
func (t GradeTally) Scores() GradeScores {
	return GradeScores{
		share(t.Good, t.Graded), share(t.Wrong, t.Graded), share(t.Served, t.Verbs), share(t.Relations-t.Graded, t.Relations),
		t.Confidence / float64(max(t.Graded, 1)),
	}
}

// An Accuracy counts the right answers to one kind of question, and those of a baseline.
type Accuracy struct{ Asked, Right, Baseline int }

// Add counts a question.
func (a *Accuracy) Add(right, baseline bool) {
	if a.Asked++; right {
		a.Right++
	}
	if baseline {
		a.Baseline++
	}
}

// Shares returns the shares that were right.
func (a Accuracy) Shares() (right, baseline float64) {
	return share(a.Right, a.Asked), share(a.Baseline, a.Asked)
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
