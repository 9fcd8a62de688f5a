package corpus

import (
	"maps"
	"slices"
	"strings"

	"rolenet/kb/wordnet"
)

// A grammar is what differs between languages in reading their treebanks. Each
// language has one, in a file of its own. Words are in lower case.
type grammar struct {
	// roles gives the prepositions and cases of each role that has any.
	roles map[string]string

	// pronouns gives the entity of each, or "" if it may stand for a thing. It is
	// also applied to count tables, so it leaves out those that spell a common noun.
	pronouns  map[string]string
	gendered  []string // those of people that also stand for things, as objects mostly do
	relatives []string // the words that open a relative clause
	// prepositional gives the preposition that a pronoun holds: dont is de lequel.
	prepositional map[string]string

	reflexives     []string // clitics, for trees that do not mark them
	ownReflexives  []string // those that are reflexive only if the subject is of their person
	reflexiveVerbs []affix  // how wordnets write a verb with its clitic

	compoundMark string   // stands in a lemma between the parts of a word, whose head is the last
	linkers      []string // stand between the parts in the word, and not in the lemma

	contractions  map[string]string // the preposition in a form that is elided or joined to an article
	twoWay        []string          // prepositions that give a goal with the accusative, and else a place
	objectMarkers []string          // prepositions of direct objects
	dativeObjects bool              // a direct object may be in the dative
	agentMarkers  []string          // prepositions of the agent of a passive
	notAgents     []string          // times and means, which follow those too

	copulas        []string // prefer nothing, even where they are tagged as verbs
	unaccusatives  []string // common verbs whose past participle describes their subject
	subjectControl []string // predicates whose subject, and no object, is that of their infinitive
}

// grammars are by ISO 639-1 code.
var grammars = map[string]*grammar{
	"de": &german, "en": &englishGrammar, "es": &spanish, "et": &estonian, "fi": &finnish,
	"fr": &french, "it": &italian, "nl": &dutch, "pt": &portuguese,
}

// anyLanguage serves those with no grammar, which are read by their UD features.
var anyLanguage = grammar{

	reflexives:     words("se si sa się sig seg"), // Romance, Slavic and Scandinavian
	reflexiveVerbs: []affix{{after: "_se"}, {after: "-se"}, {after: "se"}, {before: "se_"}, {after: "_sig"}, {after: "_seg"}},
	compoundMark:   "#",
	objectMarkers:  words("a pe ng את"), // Catalan and Galician, Romanian, Tagalog, Hebrew
	dativeObjects:  true,
}

// grammarOf returns the grammar for a BCP 47 tag.
func grammarOf(language string) *grammar {
	if g, ok := grammars[wordnet.BaseLanguage(language)]; ok {
		return g
	}
	return &anyLanguage
}

// Languages returns the codes of those whose prepositions and cases are known.
func Languages() []string { return slices.Sorted(maps.Keys(grammars)) }

// RoleSlots returns the slots that feed each role in a language, given as a BCP 47
// tag, or nil if its prepositions and cases are not known. The roles are patient,
// agent, recipient, instrument, location, result, direction, source_direction and
// target_direction. A slot may feed several.
func RoleSlots(language string) map[string][]string {
	g := grammarOf(language)
	if g.roles == nil {
		return nil
	}
	slots := map[string][]string{"patient": {Object}, "agent": {Subject}, "recipient": {Recipient}}
	for role, markers := range g.roles {
		for _, marker := range words(markers) {
			slots[role] = append(slots[role], Oblique+marker)
		}
	}
	return slots
}

// An affix makes a reflexive verb of a plain one that ends in drop.
type affix struct{ before, drop, after string }

func words(list string) []string { return strings.Fields(list) }

func pronouns(people, others string) map[string]string {
	entities := map[string]string{}
	for _, word := range words(people) {
		entities[word] = wordnet.Person
	}
	for _, word := range words(others) {
		entities[word] = ""
	}
	return entities
}

// contracted turns the forms of each preposition into the preposition of each form.
func contracted(forms map[string]string) map[string]string {
	prepositions := map[string]string{}
	for preposition, list := range forms {
		for _, form := range words(list) {
			prepositions[form] = preposition
		}
	}
	return prepositions
}
