package main

import "rolenet/kb/store"

// upgraded tells what has become of a file of an earlier format.
func (r *reporter) upgraded(u store.Upgrade) {
	if u.InMemory {
		r.Notef("%s has format %d and cannot be written, so each command upgrades it in memory; a copy that you can write is faster", u.Path, u.From)
	} else {
		r.Notef("%s has been upgraded from format %d; it keeps its relations until you run `rolenet learn roles`, which also makes `annotate` and `disambiguate` start at once", u.Path, u.From)
	}
	for _, note := range u.Renamed {
		r.Notef("  %s", note)
	}
}
