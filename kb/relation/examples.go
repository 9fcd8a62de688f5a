package relation

import (
	"cmp"
	"slices"

	"rolenet/kb/gloss"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// manyVerbs is the number of synsets past which loading the wordnet is quicker than asking for each word.
const manyVerbs = 500

// An example is one of a verb synset's, as it was read.
type example struct {
	text string
	gloss.Analysis
}

// fittingExamples returns those examples of each claim's verb synset that have a
// noun of its concept in its role. Only English ones can be read without a parse.
func fittingExamples(tx *store.Tx, claims []numberedClaim) (map[Claim][]Sentence, error) {
	main, err := tx.Lexicon("")
	if err != nil || !main.English() {
		return nil, err
	}
	verbs := make([]int32, len(claims))
	for i, c := range claims {
		verbs[i] = c.Verb
	}
	synsets, err := lookup.Numbered(tx, verbs...)
	if err != nil {
		return nil, err
	}
	examples, err := readExamples(tx, main, synsets)
	if err != nil {
		return nil, err
	}
	fitting := map[Claim][]Sentence{}
	for _, c := range claims {
		verb := synsets[c.Verb]
		for _, e := range examples[c.Verb] {
			arg, err := e.filler(tx, c, verb.Frames())
			if err != nil {
				return nil, err
			}
			if arg != nil {
				s := Sentence{Text: e.text, Source: main.ID, Example: true}
				s.mark(arg.Start, arg.End, true)
				s.mark(e.Verb.Start, e.Verb.End, false)
				s.mark(e.Particle.Start, e.Particle.End, false)
				fitting[c.Claim] = append(fitting[c.Claim], s)
			}
		}
	}
	return fitting, nil
}

// filler returns the argument that bears a claim out, or nil.
func (e example) filler(tx *store.Tx, c numberedClaim, frames wordnet.Frames) (*gloss.Argument, error) {
	intransitive := (frames == 0 || frames.Has(wordnet.Intransitive)) &&
		!slices.ContainsFunc(e.Arguments, func(a gloss.Argument) bool { return a.Slot == gloss.Object })
	for _, arg := range e.Arguments {
		subjectPatient := c.Role == "patient" && arg.Slot == gloss.Subject
		if subjectPatient && !intransitive || !subjectPatient && !slices.Contains(c.role.Slots, arg.Slot) {
			continue
		}
		if fits, err := store.Get[bool](tx, fallsUnder, c.role.No, c.Verb, c.Noun, arg.Noun, subjectPatient, frames.NoObject()); fits || err != nil {
			return &arg, err
		}
	}
	return nil, nil
}

// fallsUnder asks whether a word is likely to mean something below a concept: in
// its first sense, in the concept's own, or in one that the verb synset was found with.
// A subject that was rather found as the agent is no patient.
const fallsUnder = `
	WITH RECURSIVE above (no) AS (
		SELECT synset_no FROM word_senses w
		LEFT JOIN _sense_pair p ON (p.role_no, p.verb_no, p.noun_no) = (?1, ?2, w.synset_no)
		WHERE w.word = ?4 AND pos = 'n' AND (number = 1 OR synset_no = ?3 OR p.noun_percent >= 30)
		  AND (NOT ?5 OR coalesce(p.millionths, ?6) > coalesce((
			SELECT millionths FROM _sense_pair
			WHERE (role_no, verb_no, noun_no) = ((SELECT no FROM _role WHERE role = 'agent'), ?2, w.synset_no)), 0))
		UNION SELECT hypernym_no FROM _hypernym JOIN above ON synset_no = above.no
	)
	SELECT EXISTS (SELECT 1 FROM above WHERE no = ?3)`

func readExamples(tx *store.Tx, main store.Lexicon, synsets map[int32]lookup.Synset) (map[int32][]example, error) {
	words := &fileWords{tx: tx}
	var reader gloss.Reader
	if len(synsets) > manyVerbs {
		l, err := tx.LoadWords(main)
		if err != nil {
			return nil, err
		}
		reader = gloss.NewReader(l, wordnet.NewIndex(l))
	} else if words.resolver, words.err = lookup.NewResolver(tx); words.err == nil {
		reader = gloss.Vocabulary{Resolve: words.resolve, Usage: words.usage, Singular: words.singular}.Reader()
	} else {
		return nil, words.err
	}
	examples := map[int32][]example{}
	for no, s := range synsets {
		for _, text := range s.Examples {
			examples[no] = append(examples[no], example{text, reader.Analyse(&s.Synset, text)})
		}
	}
	return examples, words.err
}

// fileWords answers the questions of a [gloss.Vocabulary] by SQL.
type fileWords struct {
	tx       *store.Tx
	resolver *lookup.Resolver
	err      error // the first failure to read
}

func (w *fileWords) resolve(form string, pos wordnet.POS) (string, bool) {
	word, err := w.resolver.Resolve(form, pos)
	w.err = cmp.Or(w.err, err)
	return word, word != ""
}

func (w *fileWords) usage(word string) (u gloss.Usage) {
	var pos wordnet.POS
	var tagged int32
	w.err = cmp.Or(w.err, w.tx.Scan([]any{&pos, &tagged}, func() { u.Add(pos, tagged) }, `
		SELECT pos, tag_count FROM senses WHERE word = ? AND +synset_no < ? ORDER BY +synset_no`, word, wordnet.MaxSynsets))
	return u
}

func (w *fileWords) singular(form string) string {
	word, err := store.Get[string](w.tx, `SELECT coalesce(max(word), '') FROM _form WHERE lexicon_no = 0 AND form = ? AND pos = 'n'`, form)
	w.err = cmp.Or(w.err, err)
	return word
}
