package restrict

import (
	"math/bits"
	"slices"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
)

// A mask is a set of a filler's readings. Bit 0 is the commonest.
type mask = uint64

const maxReadings = 64

// A filler is what stands in a slot, with every reading that it may have: one
// for each of its noun senses.
type filler struct {
	text    string
	known   bool       // it has a concept; if not, its one reading is the bare word
	chance  []float64  // of each reading
	classes [][]term   // of each reading: its synset, and the concepts that it is mapped to
	terms   []term     // all that a reading falls under, in order
	under   []mask     // for each of terms, those readings
	sieve   [16]uint64 // the terms modulo 1024, which spares most searches
}

// something is a filler of which nothing is known.
var something = &filler{chance: []float64{1}, classes: [][]term{nil}, terms: []term{anything}, under: []mask{1}, sieve: [16]uint64{1}}

// lemma returns the word that a filler is a form of.
func (c *Concepts) lemma(text string) string {
	if _, ok := c.pronoun(text); !ok {
		if word, ok := c.index.Resolve(text, wordnet.Noun); ok {
			return word
		}
	}
	return wordnet.Word(text)
}

func (c *Concepts) pronoun(text string) (entity string, ok bool) {
	if !c.lex.English() {
		return "", false
	}
	return corpus.Pronoun(text)
}

// isWord reports whether text is a noun or a pronoun in lower case. SUMO has
// relations of such names, as teacher and part.
func (c *Concepts) isWord(text string) bool {
	_, isPronoun := c.pronoun(text)
	return text == strings.ToLower(text) && (isPronoun || c.index.Known(c.lemma(text), wordnet.Noun))
}

// filler interprets text as a word, unless it is the exact name of a concept.
func (c *Concepts) filler(text string) *filler {
	if f, ok := c.fillers[text]; ok {
		return f
	}
	f := &filler{text: text}
	c.fillers[text] = f
	shared := []term{anything}
	if t, _ := c.concept(text); t != anything && !c.isWord(text) {
		f.classes, f.chance = [][]term{c.withClasses(t)}, []float64{1}
	} else {
		word := c.lemma(text)
		shared = append(shared, c.literal(word))
		if entity, ok := c.pronoun(word); ok {
			word = entity
		}
		synsets := c.index.Senses(word, wordnet.Noun)
		if named := c.named(text); named.Given >= 0 {
			synsets, shared = named.Synsets(), []term{anything, c.literal(named.Word)}
		}
		synsets = synsets[:min(len(synsets), maxReadings)]
		for _, synset := range synsets {
			f.classes = append(f.classes, c.withClasses(1+synset))
		}
		f.chance = c.shares(word, wordnet.Noun, synsets)
	}
	if f.known = len(f.classes) > 0; !f.known {
		f.classes, f.chance = [][]term{nil}, []float64{1}
	}
	c.indexTerms(f, shared)
	return f
}

// Understands reports whether a filler is a noun, a pronoun or a concept.
func (c *Concepts) Understands(text string) bool {
	t, _ := c.concept(text)
	return t != anything || c.isWord(strings.ToLower(text)) || c.named(text).Given >= 0
}

// named returns the one noun synset that text names, as violin.n.01 does, or else a reading with none given.
func (c *Concepts) named(text string) wordnet.Reading {
	return append(wordnet.Readings(c.index, text, wordnet.Noun), wordnet.Reading{Given: -1})[0]
}

func (c *Concepts) withClasses(t term) []term {
	terms := []term{t}
	if c.in(Wordnet, t) {
		for _, class := range c.classes(t - 1) {
			terms = append(terms, c.firstConcept+class)
		}
	}
	return terms
}

func (c *Concepts) indexTerms(f *filler, shared []term) {
	var pairs []int64 // of a term and a reading
	for reading, classes := range f.classes {
		add := func(t term) { pairs = append(pairs, int64(t)*maxReadings+int64(reading)) }
		for _, t := range shared {
			add(t)
		}
		for _, class := range classes {
			g, first := c.graph(Wordnet)
			if c.in(Ontology, class) {
				g, first = c.graph(Ontology)
			}
			for _, above := range g.Subsumers(class - first) {
				add(first + above)
			}
		}
	}
	slices.Sort(pairs)
	for i, pair := range pairs {
		if t := term(pair / maxReadings); i == 0 || f.terms[len(f.terms)-1] != t {
			f.terms, f.under = append(f.terms, t), append(f.under, 0)
			f.sieve[t/64%16] |= 1 << (t % 64)
		}
		f.under[len(f.under)-1] |= 1 << (pair % maxReadings)
	}
}

func (f *filler) mayBeUnder(t term) bool { return f.sieve[uint32(t)/64%16]&(1<<(uint32(t)%64)) != 0 }

// readings returns those that fall under any of the terms.
func (f *filler) readings(terms []term) (m mask) {
	for _, t := range terms {
		if !f.mayBeUnder(t) {
			continue
		}
		if i, ok := slices.BinarySearch(f.terms, t); ok {
			m |= f.under[i]
		}
	}
	return m
}

// mass returns the chance that the filler has one of the readings.
func (f *filler) mass(m mask) (sum float64) {
	for ; m != 0; m &= m - 1 {
		sum += f.chance[bits.TrailingZeros64(m)]
	}
	return sum
}

// commonest returns the first of the readings.
func commonest(m mask) mask { return m & -m }

// A span is a range of fillers: those under an included term and no excluded one.
type span struct{ include, exclude []term }

// readings returns the filler's readings that are in the range.
func (s span) readings(f *filler) mask {
	m := f.readings(s.include)
	if m != 0 {
		m &^= f.readings(s.exclude)
	}
	return m
}

// admits reports whether the filler's commonest included reading is not
// excluded. Were any reading enough, man would slip past an excluded Human as a
// piece in a board game.
func (s span) admits(f *filler) bool {
	return commonest(f.readings(s.include))&^f.readings(s.exclude) != 0
}
