package evaluate

import "slices"

// A SenseTally counts how a lexicon fares on labelled uses of verbs.
type SenseTally struct {
	Uses         int
	Right        int // uses whose one answer was right
	RightByPrior int // uses whose verb's likeliest sense was right
	Recalled     int // uses with a right sense among those that match
	Matches      int // senses that match, over all uses
	RightMatches int
}

// Add counts a use, any of whose gold senses is right.
func (t *SenseTally) Add(gold []string, answer, likeliest string, matches []string) {
	count := func(senses ...string) (n int) {
		for _, sense := range senses {
			if slices.Contains(gold, sense) {
				n++
			}
		}
		return n
	}
	t.Uses++
	t.Right += count(answer)
	t.RightByPrior += count(likeliest)
	t.Recalled += min(count(matches...), 1)
	t.Matches += len(matches)
	t.RightMatches += count(matches...)
}

// SenseScores are shares from 0 to 1. As in Table 1 of Taylor et al., every
// sense that matches wrongly counts against precision, which is 0 if none matches.
type SenseScores struct{ Accuracy, PriorAccuracy, Recall, Precision float64 }

// Scores returns the tally's shares.
func (t SenseTally) Scores() SenseScores {
	return SenseScores{share(t.Right, t.Uses), share(t.RightByPrior, t.Uses), share(t.Recalled, t.Uses), share(t.RightMatches, t.Matches)}
}
