package export

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"rolenet/kb/wordnet"
)

func TestTransfer(t *testing.T) {
	// A relation is "verb noun", with "!" after it if it is accepted.
	for _, c := range []struct {
		name, given, missing, disliked, want string
		report                               Report
	}{
		{name: "exact", given: "drink tea!,eat bread", want: "boire thé!,manger pain", report: Report{Exact: 2}},
		{name: "no verb", given: "sip tea", report: Report{NoVerb: 1}},
		{name: "parent", given: "drink infusion!", want: "boire boisson", report: Report{Generalised: 1}},
		{name: "grandparent", given: "drink infusion", disliked: "beverage", want: "boire nourriture", report: Report{Generalised: 1}},
		{name: "too far", given: "drink tea", missing: "thé", disliked: "beverage", report: Report{NoNoun: 1}},
		{name: "one stand-in for two", given: "drink tea,drink infusion", missing: "thé", want: "boire boisson", report: Report{Generalised: 1, Redundant: 1}},
		{name: "exact wins", given: "drink infusion,drink water", want: "boire eau", report: Report{Exact: 1, Redundant: 1}},
		{name: "accepted stays", given: "drink infusion,drink water!", want: "boire boisson,boire eau!", report: Report{Exact: 1, Generalised: 1}},
		{name: "no repeat of an accepted", given: "drink infusion,drink beverage!", want: "boire boisson!", report: Report{Exact: 1, Redundant: 1}},
		{name: "verbs apart", given: "eat solid_food,drink water", want: "manger nourriture,boire eau", report: Report{Exact: 1, Generalised: 1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			from, to := read(t, tinyEnglish), read(t, tinyFrench)
			for _, synset := range wordnet.NewIndex(to).Senses(c.missing, wordnet.Noun) {
				to.Synsets[synset].ILI = ""
			}
			var given []Relation
			for text := range strings.SplitSeq(c.given, ",") {
				text, accepted := strings.CutSuffix(text, "!")
				verb, noun, _ := strings.Cut(text, " ")
				r := patient(from, verb, noun)
				r.Accepted = accepted
				given = append(given, r)
			}
			before := slices.Clone(given)
			relations, report := Transfer(from, to, given, func(r Relation, ancestor int32) bool {
				return slices.ContainsFunc(before, func(b Relation) bool { return reflect.DeepEqual(b, r) }) && from.Synsets[ancestor].Lemma() != c.disliked
			})
			var got []string
			for _, r := range relations {
				got = append(got, to.Synsets[r.Verb].Lemma()+" "+to.Synsets[r.Noun].Lemma()+map[bool]string{true: "!"}[r.Accepted])
			}
			if strings.Join(got, ",") != c.want || report != c.report {
				t.Errorf("got %q %+v, want %q %+v", got, report, c.want, c.report)
			}
		})
	}
}
