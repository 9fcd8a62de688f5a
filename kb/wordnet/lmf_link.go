package wordnet

import (
	"maps"
	"slices"
)

var pointerNames = slices.Collect(maps.Values(pointerSymbols))

// linkType returns the [Link.Type] of a relation element, the same from any version of WN-LMF.
func linkType(e *element) []byte {
	name := e.get("relType")
	switch string(name) {
	case "other", "involved", "role":
		subtype := plain(e.get("dc:type"))
		if string(name) == "other" && slices.Contains(pointerNames, subtype) {
			return []byte(subtype) // where the DTD does not allow it under its own name
		} else if subtype != "" {
			return []byte(string(name) + ":" + subtype)
		}
	default:
		if _, typed := morphosemantic[string(name)]; typed && string(e.name) == "SenseRelation" {
			return []byte("other:" + string(name)) // as it was written before version 1.4
		}
	}
	return name
}
