package export

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"unicode"

	"rolenet/kb/wordnet"
)

// Python's wn accepts only these very lines.
const lmfProlog = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
`

// lmfRoles are the roles for which WN-LMF has both "involved_X" and "X".
var lmfRoles = []string{"agent", "patient", "instrument", "location", "result", "direction", "source_direction", "target_direction"}

type lmfWriter struct {
	xmlWriter
	lexicon *wordnet.Lexicon
	id      string   // of the lexicon that is written
	ids     []string // of its synsets
	roles   [][]end
}

// LMF writes the relations, with their inverses, as WN-LMF 1.1: an extension of
// the lexicon if that came from WN-LMF, and otherwise the complete lexicon. Its
// id is the lexicon's with "-roles" added, and its version the lexicon's.
func LMF(w io.Writer, l *wordnet.Lexicon, relations []Relation) error {
	out := &lmfWriter{
		xmlWriter: xmlWriter{output: newOutput(w)},
		lexicon:   l,
		id:        xmlName(l.ID) + "-roles",
		ids:       make([]string, len(l.Synsets)),
		roles:     ends(len(l.Synsets), relations),
	}
	if !unicode.IsLetter(rune(out.id[0])) {
		out.id = "_" + out.id
	}
	out.put(lmfProlog)
	out.start("LexicalResource", "xmlns:dc", "https://globalwordnet.github.io/schemas/dc/")
	if l.Format == wordnet.FormatLMF {
		out.extension()
	} else {
		out.complete()
	}
	out.end()
	return out.Flush()
}

func (w *lmfWriter) startLexicon(element string) {
	m := w.lexicon.Metadata
	w.start(element, "id", w.id, "label", cmp.Or(m.Label, m.ID)+" with thematic roles",
		"language", m.Language, "email", m.Email, "license", m.License, "version", m.Version)
	w.optional("url", m.URL, "citation", m.Citation, "dc:rights", m.Notice)
}

func (w *lmfWriter) extension() {
	for i := range w.ids {
		w.ids[i] = w.lexicon.Synsets[i].ID
	}
	w.startLexicon("LexiconExtension")
	w.empty("Extends", "id", w.lexicon.ID, "version", w.lexicon.Version)
	for i, roles := range w.roles {
		if len(roles) > 0 {
			w.start("ExternalSynset", "id", w.ids[i])
			w.writeRoles(roles)
			w.end()
		}
	}
	w.end()
}

func (w *lmfWriter) writeRoles(roles []end) {
	for _, e := range roles {
		forward, back, own := "involved_"+e.Role, e.Role, ""
		if !slices.Contains(lmfRoles, e.Role) {
			forward, back, own = "involved", "role", e.Role
		}
		if e.inverse {
			forward = back
		}
		w.start("SynsetRelation", "relType", forward, "target", w.ids[e.target()])
		w.optional("dc:type", own, "confidenceScore", confidenceScore(e.Confidence))
		if e.Accepted {
			w.attribute("status", "accepted")
		}
		w.end()
	}
}

func confidenceScore(confidence float64) string {
	if !(confidence > 0) {
		return "0.0000"
	}
	return strconv.FormatFloat(min(confidence, 1), 'f', 4, 64)
}
