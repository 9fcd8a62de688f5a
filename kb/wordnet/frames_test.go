package wordnet

import (
	"math"
	"testing"
)

func TestParseFrames(t *testing.T) {
	for frame, want := range map[string]Frames{
		"Something ----s":                         ThingSubject | ThingAlone,
		"Somebody ----s PP":                       PersonSubject | PersonAlone | AnyPhrase,
		"Somebody ----s somebody something":       PersonSubject | PersonObject | ThingObject | TwoObjects,
		"Somebody ----s something with something": PersonSubject | ThingObject | With,
		"Somebody ----s to INFINITIVE":            PersonSubject | PersonAlone | Clause,
		"Somebody's (body part) ----s":            ThingSubject | ThingAlone,
		"NP V NP":                                 0,
	} {
		if got := ParseFrames([]string{frame}); got != want {
			t.Errorf("%q: got %b, want %b", frame, got, want)
		}
	}
}

func TestPriorFollowsOrderUntilTagsOverruleIt(t *testing.T) {
	untagged, tagged := Prior(Verb, []int32{0, 0, 0}), Prior(Verb, []int32{0, 0, 50})
	if untagged[0] <= untagged[1] || untagged[1] <= untagged[2] || tagged[2] < 0.9 {
		t.Errorf("got %v without tags, and %v with", untagged, tagged)
	}
	if sum := tagged[0] + tagged[1] + tagged[2]; math.Abs(sum-1) > 1e-9 {
		t.Errorf("the sum is %v", sum)
	}
}
