package publish

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"rolenet/kb/pack"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/taxonomy"
)

// The synsets below are named by ILI, and by sense key for a wordnet with none.
var (
	// OffensiveUsages are what a wordnet links its slurs to.
	OffensiveUsages = strings.Fields(`i71809 disparagement%1:10:00:: i71813 ethnic_slur%1:10:00:: i74099 obscenity%1:10:00::`)

	// groups head the racial, ethnic and religious groups and their members.
	groups = strings.Fields(`
		i87261 person_of_color%1:18:00:: i87262 black%1:18:00:: i87277 white%1:18:00:: i87307 amerindian%1:18:00::
		i87520 jew%1:18:00:: i79187 ethnic_group%1:14:00:: i79189 race%1:14:00:: i89809 ethnic%1:18:00::
		i87507 gentile%1:18:00:: i87506 gentile%1:18:03:: i87508 gentile%1:18:02:: i90451 heathen%1:18:00::
		i91818 pagan%1:18:01:: i90392 half-breed%1:18:00:: i91406 mixed-blood%1:18:00:: i87217 native%1:18:00::
		i92722 savage%1:18:00:: i79095 nationality%1:14:00:: i87256 african%1:18:00:: i87891 american%1:18:00::
		i87549 european%1:18:00:: i87282 semite%1:18:00:: i87496 slav%1:18:00:: i87503 christian%1:18:00::
		i87523 muslim%1:18:00:: i87529 buddhist%1:18:00:: i87535 hindu%1:18:01:: i87724 hindu%1:18:00::`)

	// peoples head the concepts among which, in English, a capital letter marks a group.
	peoples = strings.Fields(`i35562 person%1:03:00:: i79059 people%1:14:00:: i79689 religion%1:14:00::`)
)

// UsageLinks are the types of link that a [Screen] reads.
var UsageLinks = []string{"exemplifies", "domain_usage", "is_exemplified_by", "has_domain_usage"}

// offensiveGloss finds the ways in which an English definition says that its word is a slur.
var offensiveGloss = regexp.MustCompile(`(?i)\(ethnic slur|(offensive|derogatory|disparaging|pejorative|contemptuous|insulting)(ly)?\)? ` +
	`((and|or) \w+ )?(slang )?(term|name|word|reference|epithet)|\((\w+ )?(offensive|derogatory|disparaging|pejorative)\)|` +
	`considered (\w+ )?(offensive|derogatory)|terms? of (abuse|disparagement|contempt)|used (\w+ )?(disparagingly|pejoratively|derogatorily|offensively)`)

// A Screen knows which concepts and words must not be put before a reader.
type Screen struct {
	lexicon     *wordnet.Lexicon
	slur, group []bool
	definitions []string // of the verbs
}

// NewScreen finds a wordnet's slurs, and its racial, ethnic and religious groups.
func NewScreen(l *wordnet.Lexicon, g *taxonomy.Graph) *Screen {
	s := &Screen{l, make([]bool, g.Len()), make([]bool, g.Len()), make([]string, g.Len())}
	among := func(names []string, synset int32) bool {
		return slices.Contains(names, l.Synsets[synset].ILI) || slices.Contains(names, l.Synsets[synset].Key())
	}
	for _, link := range l.Links {
		switch link.Type {
		case "exemplifies", "domain_usage":
			s.slur[link.From] = s.slur[link.From] || among(OffensiveUsages, link.To)
		case "is_exemplified_by", "has_domain_usage":
			s.slur[link.To] = s.slur[link.To] || among(OffensiveUsages, link.From)
		}
	}
	human, english := make([]bool, g.Len()), l.English()
	for _, no := range g.TopDown() {
		synset := &l.Synsets[no]
		if synset.POS == wordnet.Verb {
			s.definitions[no] = synset.Definition
		}
		if synset.POS != wordnet.Noun {
			continue
		}
		human[no], s.group[no] = among(peoples, no), among(groups, no)
		for _, parent := range g.Parents(no) {
			human[no], s.group[no] = human[no] || human[parent], s.group[no] || s.group[parent]
		}
		instance := slices.ContainsFunc(synset.Hypernyms, func(h wordnet.Hypernym) bool { return h.Instance })
		s.group[no] = s.group[no] || english && human[no] && !instance && strings.ContainsFunc(synset.Lemma(), unicode.IsUpper)
		s.slur[no] = s.slur[no] || english && mayOffend(synset.Definition) && offensiveGloss.MatchString(synset.Definition)
	}
	return s
}

// UnpackedScreen returns a screen for a lexicon that is yet to be read by [Screen.Pack].
func UnpackedScreen(l *wordnet.Lexicon) *Screen { return &Screen{lexicon: l} }

// Pack codes the screen.
func (s *Screen) Pack(c *pack.Coder) {
	pack.Slice(c, &s.slur)
	pack.Slice(c, &s.group)
	pack.Texts(c, &s.definitions)
}

// With adds what another wordnet's screen knows of each synset's twin there, and returns s.
func (s *Screen) With(other *Screen, twins []int32) *Screen {
	for own, twin := range twins {
		if twin >= 0 {
			s.slur[own], s.group[own] = s.slur[own] || other.slur[twin], s.group[own] || other.group[twin]
		}
	}
	return s
}

// mayOffend is a quick test that every match of offensiveGloss passes.
func mayOffend(definition string) bool {
	definition = strings.ToLower(definition)
	return slices.ContainsFunc([]string{"slur", "offensive", "derogator", "disparag", "pejorative", "contempt", "insulting", "of abuse"},
		func(part string) bool { return strings.Contains(definition, part) })
}

// Allows reports whether a concept may be named for a verb sense: it is no slur,
// and if it is a group, the verb's definition has its name.
func (s *Screen) Allows(verb, concept int32) bool {
	if s.slur[concept] || !s.group[concept] {
		return !s.slur[concept]
	}
	words := " " + strings.Join(strings.FieldsFunc(s.definitions[verb], func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }), " ") + " "
	return slices.ContainsFunc(s.lexicon.Synsets[concept].Senses, func(sense wordnet.Sense) bool {
		name := " " + strings.ReplaceAll(sense.Lemma, "_", " ")
		return strings.Contains(words, name+" ") || strings.Contains(words, name+"s ")
	})
}

// AllowsWord reports whether a word with these senses may be shown as evidence.
// It may not if a reader could well take it for a slur.
func (s *Screen) AllowsWord(senses []features.Sense) bool {
	const noticeable = 0.1
	var chance float32
	for _, sense := range senses {
		if s.slur[sense.Synset] {
			chance += sense.Prior
		}
	}
	return chance < noticeable
}
