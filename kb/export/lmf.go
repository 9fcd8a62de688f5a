package export

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"rolenet/kb/wordnet"
)

// Python's wn accepts only these very lines.
const lmfProlog = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
`

// An Edition says who publishes a WN-LMF export, and as what. Any field may be empty.
type Edition struct {
	ID                 string // by default the lexicon's, with "-roles" added
	Author, Email, URL string
	Version            string // by default 1 for an extension, and otherwise the lexicon's
	Complete           bool   // write the whole lexicon, even if it could be extended
}

// Extends reports whether the edition is an extension of a lexicon, as only one from WN-LMF can have.
func (e Edition) Extends(m wordnet.Metadata) bool {
	return m.Format == wordnet.FormatLMF && !e.Complete
}

var lexiconID = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)

// Check says what is wrong with the edition of a lexicon, if anything.
func (e Edition) Check(m wordnet.Metadata) error {
	switch {
	case e.ID != "" && !lexiconID.MatchString(e.ID):
		return fmt.Errorf("%q cannot be a lexicon's id: begin with a letter, and use only letters, digits and - . _", e.ID)
	case e.ID == m.ID && e.Extends(m):
		return fmt.Errorf("an extension cannot have the id of its base, %s: give it another", m.ID)
	case strings.ContainsFunc(e.Version, func(r rune) bool { return unicode.IsSpace(r) || r == ':' }):
		return fmt.Errorf("the version %q could not be named as id:version: write it with no space or colon", e.Version)
	}
	return nil
}

type lmfWriter struct {
	xmlWriter
	Edition
	lexicon *wordnet.Lexicon
	ids     []string // of its synsets
	roles   [][]end
}

// LMF writes the relations, with their inverses, as WN-LMF 1.1: an extension of
// the lexicon, or else the complete lexicon.
func (e Edition) LMF(w io.Writer, l *wordnet.Lexicon, relations []Relation) error {
	if err := e.Check(l.Metadata); err != nil {
		return err
	}
	if e.ID = cmp.Or(e.ID, xmlName(l.ID)+"-roles"); !lexiconID.MatchString(e.ID) {
		e.ID = "_" + e.ID
	}
	out := &lmfWriter{
		xmlWriter: xmlWriter{output: newOutput(w)},
		Edition:   e,
		lexicon:   l,
		ids:       make([]string, len(l.Synsets)),
		roles:     ends(len(l.Synsets), relations),
	}
	for i := range l.Synsets {
		if out.ids[i] = l.Synsets[i].ID; l.Format != wordnet.FormatLMF {
			out.ids[i] = e.ID + "-" + xmlName(out.ids[i])
		}
	}
	out.put(lmfProlog)
	out.start("LexicalResource", "xmlns:dc", "https://globalwordnet.github.io/schemas/dc/")
	if e.Extends(l.Metadata) {
		out.extension()
	} else {
		out.complete()
	}
	out.end()
	return out.Flush()
}

// startLexicon takes from defaults what the edition does not say. The wordnet's licence holds in any case.
func (w *lmfWriter) startLexicon(element string, defaults wordnet.Metadata) {
	m := w.lexicon.Metadata
	w.start(element, "id", w.ID, "label", cmp.Or(m.Label, m.ID)+" with thematic roles", "language", m.Language,
		"email", cmp.Or(w.Email, defaults.Email), "license", m.License, "version", cmp.Or(w.Version, defaults.Version))
	w.optional("url", cmp.Or(w.URL, defaults.URL), "citation", defaults.Citation, "dc:creator", w.Author, "dc:rights", m.Notice)
}

func (w *lmfWriter) extension() {
	w.startLexicon("LexiconExtension", wordnet.Metadata{Version: "1"})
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
		forward, back := wordnet.RoleTypes(e.Role)
		if e.inverse {
			forward = back
		}
		name, own := wordnet.Link{Type: forward}.Names()
		w.start("SynsetRelation", "relType", name, "target", w.ids[e.target()])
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
