package relation

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"rolenet/kb/gloss"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// manyVerbs is the number of synsets past which loading the wordnet is quicker than asking for each word.
var manyVerbs = 500

// An example is one of a verb synset's, as it was read.
type example struct {
	text   string
	verb   *wordnet.Synset
	frames wordnet.Frames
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
	slices.Sort(verbs)
	d, examples := &dictionary{ancestors: map[int32][]int32{}}, map[int32][]example(nil)
	if verbs = slices.Compact(verbs); len(verbs) > manyVerbs {
		examples, err = d.readMany(tx, main, verbs)
	} else {
		examples, err = d.readFew(tx, verbs)
	}
	if err != nil {
		return nil, err
	}
	fitting := map[Claim][]Sentence{}
	for _, c := range claims {
		for _, e := range examples[c.Verb] {
			if arg := d.filler(tx, e, c); arg != nil {
				s := Sentence{Text: e.text, Source: main.ID, Example: true}
				s.mark(arg.Start, arg.End, true)
				s.mark(e.Verb.Start, e.Verb.End, false)
				s.mark(e.Particle.Start, e.Particle.End, false)
				fitting[c.Claim] = append(fitting[c.Claim], s)
			}
		}
	}
	return fitting, d.err
}

// filler returns the argument that bears a claim out, or nil. Its word must be likely
// to mean something below the concept: in its first sense, in the concept's own, or in one
// that the verb synset was found with. A subject that was rather found as the agent is no patient.
func (d *dictionary) filler(tx *store.Tx, e example, c numberedClaim) *gloss.Argument {
	intransitive := (e.frames == 0 || e.frames.Has(wordnet.Intransitive)) &&
		!slices.ContainsFunc(e.Arguments, func(a gloss.Argument) bool { return a.Slot == gloss.Object })
	for i, arg := range e.Arguments {
		subjectPatient := c.Role == "patient" && arg.Slot == gloss.Subject
		if subjectPatient && !intransitive || !subjectPatient && !slices.Contains(c.role.Slots, arg.Slot) {
			continue
		}
		for rank, sense := range d.senses(arg.Noun) {
			if !d.isUnder(sense, c.Noun) {
				continue
			}
			likely := rank == 0 || sense == c.Noun
			if likely && !subjectPatient {
				return &e.Arguments[i]
			}
			fits, err := store.Get[bool](tx, foundWith, c.role.No, c.Verb, sense, likely, subjectPatient, e.frames.NoObject())
			if d.err = cmp.Or(d.err, err); fits {
				return &e.Arguments[i]
			}
		}
	}
	return nil
}

// foundWith asks what [dictionary.filler] needs of the sense pairs.
const foundWith = `
	SELECT (?4 OR coalesce(p.noun_percent, 0) >= 30) AND (NOT ?5 OR coalesce(p.millionths, ?6) > coalesce((
		SELECT millionths FROM _sense_pair
		WHERE (role_no, verb_no, noun_no) = ((SELECT no FROM _role WHERE role = 'agent'), ?2, ?3)), 0))
	FROM (SELECT 1) LEFT JOIN _sense_pair p ON (p.role_no, p.verb_no, p.noun_no) = (?1, ?2, ?3)`

// unread returns the examples of some verb synsets, yet to be analysed.
func unread(tx *store.Tx, verbs []int32, synset func(no int32) *wordnet.Synset) (map[int32][]example, error) {
	examples := make(map[int32][]example, len(verbs))
	var no int32
	var texts string
	return examples, tx.Scan([]any{&no, &texts}, func() {
		verb := synset(no)
		frames := verb.Frames()
		for _, text := range store.Lines(texts) {
			examples[no] = append(examples[no], example{text: text, verb: verb, frames: frames})
		}
	}, `SELECT no, examples FROM json_each(?) CROSS JOIN _synset ON no = value WHERE examples NOTNULL`, store.List(verbs))
}

func (d *dictionary) analyse(examples map[int32][]example, verbs []int32) {
	for _, no := range verbs {
		for i, e := range examples[no] {
			examples[no][i].Analysis = d.Analyse(e.verb, e.text)
		}
	}
}

func (d *dictionary) readFew(tx *store.Tx, verbs []int32) (map[int32][]example, error) {
	synsets, err1 := lookup.Numbered(tx, verbs...)
	examples, err2 := unread(tx, verbs, func(no int32) *wordnet.Synset { return new(synsets[no].Synset) })
	if err := cmp.Or(err1, err2, d.consult(tx)); err != nil {
		return nil, err
	}
	d.analyse(examples, verbs)
	return examples, d.err
}

// readMany analyses on all cores.
func (d *dictionary) readMany(tx *store.Tx, main store.Lexicon, verbs []int32) (map[int32][]example, error) {
	l, index, err := d.load(tx, main)
	if err != nil {
		return nil, err
	}
	var wg sync.WaitGroup
	wg.Go(func() { d.Reader = gloss.NewReader(l, index) })
	examples, err := unread(tx, verbs, func(no int32) *wordnet.Synset { return &l.Synsets[no] })
	wg.Wait()
	for share := range slices.Chunk(verbs, 1+len(verbs)/runtime.GOMAXPROCS(0)) {
		wg.Go(func() { d.analyse(examples, share) })
	}
	wg.Wait()
	return examples, err
}
