package export

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// An xmlWriter writes one element a line, as readers of WN-LMF expect of its
// first lines. Attributes are given as names and values by turns.
type xmlWriter struct {
	output
	open    []string
	pending bool // the last start tag lacks its ">"
	scratch []byte
}

// start opens an element with the attributes that its DTD requires.
func (w *xmlWriter) start(name string, attributes ...string) {
	if w.pending {
		w.put(">\n")
	}
	w.indent()
	w.put("<", name)
	w.open, w.pending = append(w.open, name), true
	for i := 0; i < len(attributes); i += 2 {
		w.attribute(attributes[i], attributes[i+1])
	}
}

// optional adds those of the attributes that have a value.
func (w *xmlWriter) optional(attributes ...string) {
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i+1] != "" {
			w.attribute(attributes[i], attributes[i+1])
		}
	}
}

func (w *xmlWriter) attribute(name, value string) {
	w.put(" ", name, `="`)
	w.escape(value)
	w.put(`"`)
}

func (w *xmlWriter) end() {
	name := w.open[len(w.open)-1]
	w.open = w.open[:len(w.open)-1]
	if w.pending {
		w.put("/>\n")
	} else {
		w.indent()
		w.put("</", name, ">\n")
	}
	w.pending = false
}

func (w *xmlWriter) empty(name string, attributes ...string) {
	w.start(name, attributes...)
	w.end()
}

// text writes an element that holds only text.
func (w *xmlWriter) text(name, text string) {
	w.start(name)
	w.put(">")
	w.escape(text)
	w.put("</", name, ">\n")
	w.open, w.pending = w.open[:len(w.open)-1], false
}

func (w *xmlWriter) indent() {
	for range w.open {
		w.put("  ")
	}
}

// escape leaves a failure to write for Flush to report.
func (w *xmlWriter) escape(text string) {
	w.scratch = append(w.scratch[:0], text...)
	_ = xml.EscapeText(w.Writer, w.scratch)
}

// xmlName makes text safe inside an XML id. Different texts stay different.
func xmlName(text string) string {
	var name strings.Builder
	for _, r := range text {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '.' {
			name.WriteRune(r)
		} else {
			fmt.Fprintf(&name, "_%x_", r)
		}
	}
	return name.String()
}
