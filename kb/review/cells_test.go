package review

import "testing"

func TestSameTime(t *testing.T) {
	for cell, want := range map[string]bool{
		"2020-03-04T15:06:07Z": true, "2020-03-04 15:06:07+00:00": true, "2020-03-04 15:06:07 UTC": true,
		"2020-03-04T16:06:07.000+0100": true, "3/4/2020 3:06 PM": true, "04.03.2020 15:06": true, "4/3/20 15:06:07": true,
		"2020-03-04 15:06:08": false, "2020-03-04": false, "": false, "#####": false,
	} {
		if got := sameTime(cell, "2020-03-04T15:06:07Z"); got != want {
			t.Errorf("%q: got %t", cell, got)
		}
	}
}

func TestSameNote(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"two lines", "two\r\nlines"}: true, {"7.0", "007"}: true, {"TRUE", "true"}: true, {"", "None"}: true,
		{"Good", "good"}: false, {"", "x"}: false, {"8", "7"}: false,
	} {
		if got := sameNote(pair[0], pair[1]); got != want {
			t.Errorf("%q: got %t", pair, got)
		}
	}
}
