package corpus

import (
	"regexp"
	"strings"

	"rolenet/kb/wordnet"
)

// The slots of a verb. They are those of the active voice.
const (
	Subject   = "subj"
	Object    = "obj"
	Recipient = "iobj"
	Oblique   = "obl:" // followed by a preposition
)

var slotNames = map[string]string{
	"nsubj": Subject, "subject": Subject, "sbj": Subject, "ncsubj": Subject,
	"agent": Subject, "obl:agent": Subject, "nmod:agent": Subject, "nsubj:xsubj": Subject,
	"dobj": Object, "object": Object, "direct_object": Object,
	"nsubjpass": Object, "nsubj:pass": Object,
	"dative": Recipient, "indirect_object": Recipient,
}

// slotLike matches our slots, and those of other schemes that keep their names.
var slotLike = regexp.MustCompile(`^((n|c|nc|x)?subj|[dip]?obj2?|obl|nmod|prep|pp|[cx]comp|arg[0-5m]|a[0-5])([:_-][^ ]*)?$|` +
	`^(subject|object)[_-]of$|^(su|sb|suj|sujet|sujeto|subjekt|oa|objet|objeto|objekt|patient|theme|instrument|recipient|oblique)$`)

// isSlot reports whether a field is recognisably the name of a slot.
func isSlot(field string) bool {
	return slotLike.MatchString(Slot(field)) && (!strings.Contains(field, " ") || slotNames[wordnet.Word(field)] != "")
}

// Slot returns our name for a slot as other tools write it: "obj" for "dobj"
// and "nsubj:pass", "obl:with" for "prep_with". Others are put in lower case.
func Slot(name string) string {
	name = wordnet.Word(name)
	if slot, ok := slotNames[name]; ok {
		return slot
	}
	if i := strings.IndexAny(name, ":_.-"); i > 0 && i < len(name)-1 {
		switch name[:i] {
		case "obl", "nmod", "prep", "pobj", "pp":
			if rest := name[i+1:]; rest != "agent" {
				return Oblique + rest
			}
			return Subject
		}
	}
	return name
}
