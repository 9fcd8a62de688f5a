package wordnet

// The words that stand for a pronoun or a name. Each has the one sense that
// [Entities] gives it, in any language.
const (
	Person   = "<person>"
	Group    = "<group>"
	Location = "<location>"
)

// An Entity ties one of those words to its concept.
type Entity struct{ Word, ILI, Key string }

// Entities lists the kinds of pronoun and name.
var Entities = []Entity{
	{Person, "i35562", "person%1:03:00::"},
	{Group, "i35589", "group%1:03:00::"},
	{Location, "i35580", "location%1:03:00::"},
}
