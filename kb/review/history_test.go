package review

import (
	"testing"

	"pgregory.net/rapid"
)

// Whenever a row was written and whatever came since, it changes nothing unless it is edited.
func TestUntouchedRowChangesNothing(t *testing.T) {
	decision := rapid.Custom(func(t *rapid.T) Decision {
		return Decision{
			Verdict:   rapid.SampledFrom([]Verdict{Accepted, Rejected}).Draw(t, "verdict"),
			Note:      rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "note"),
			DecidedAt: rapid.SampledFrom([]string{"2020-01-01T00:00:00Z", "2020-01-01T00:00:01Z"}).Draw(t, "time"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		h := history{past: rapid.SliceOfN(decision, 1, 4).Draw(t, "past"), current: rapid.OneOf(decision, rapid.Just(Decision{})).Draw(t, "now")}
		n, withNote := rapid.IntRange(0, len(h.past)-1).Draw(t, "written"), rapid.Bool().Draw(t, "with note")
		row := sheetRow{verdict: h.past[n].Verdict, stated: true, hasNote: withNote}
		if withNote {
			row.note = h.past[n].Note
		}
		if rapid.Bool().Draw(t, "dated") {
			row.decidedAt = h.past[n].DecidedAt
		}
		if rapid.Bool().Draw(t, "stamped") {
			row.stamp = stamp(n, h.past[n], withNote)
		}
		marked := row.stamp != "" || row.decidedAt != ""
		if o := h.merge(row, marked); o.Decision != h.current || marked && o.conflict {
			t.Fatalf("got %+v", o)
		}
	})
}
