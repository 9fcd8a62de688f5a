package relation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"rolenet/kb/store"
)

// A Claim is a role of a verb synset with a concept for it, be it published, rejected or neither.
type Claim struct {
	Verb int32
	Role string // "patient"
	Noun int32
}

// Claim returns what the relation claims.
func (r Relation) Claim() Claim { return Claim{r.Verb, r.Role, r.Noun} }

// Claim returns what the line claims.
func (l Line) Claim() Claim { return Claim{l.Verb.No, l.Role, l.Noun.No} }

// A Sentence shows a relation in use.
type Sentence struct {
	Text    string
	Spans   []Span // in order and apart: the noun, the verb, and its particle if that stands alone
	Source  string // a corpus, or the wordnet
	ID      string // its sent_id; "" for an example
	Example bool   // it is the wordnet's own, and so surely of this verb sense
}

// A Span is a word of a sentence, as Text[Start:End].
type Span struct {
	Start, End int
	Noun       bool // or else it is the verb, or a part of it
}

// Marked returns the text with the words in [brackets], as the view relation_sentences has it.
func (s Sentence) Marked() string {
	var marked strings.Builder
	end := 0
	for _, span := range s.Spans {
		marked.WriteString(s.Text[end:span.Start] + "[" + s.Text[span.Start:span.End] + "]")
		end = span.End
	}
	return marked.String() + s.Text[end:]
}

// mark adds a span, given in characters, unless it is empty or overlaps another.
func (s *Sentence) mark(start, end int, noun bool) {
	offset := func(characters int) (bytes int) {
		for range characters {
			_, size := utf8.DecodeRuneInString(s.Text[bytes:])
			bytes += size
		}
		return bytes
	}
	span := Span{offset(start), offset(end), noun}
	if span.Start < span.End && !slices.ContainsFunc(s.Spans, func(o Span) bool { return o.Start < span.End && span.Start < o.End }) {
		s.Spans = append(s.Spans, span)
		slices.SortFunc(s.Spans, func(a, b Span) int { return a.Start - b.Start })
	}
}

// SentencesOf returns the best sentences for each claim, at most so many. One of the
// wordnet's examples leads if any fits, then come up to five from the corpora,
// and then the other examples. One call for many claims is much faster than one for each.
func SentencesOf(tx *store.Tx, claims []Claim, most int) (map[Claim][]Sentence, error) {
	roles, err := tx.Roles()
	if err != nil {
		return nil, err
	}
	var asked []numberedClaim
	for _, c := range claims {
		if i := slices.IndexFunc(roles, func(r store.Role) bool { return r.Name == c.Role }); i >= 0 {
			asked = append(asked, numberedClaim{c, &roles[i]})
		}
	}
	// In the order of the tables, whose pages are then read once.
	slices.SortFunc(asked, func(a, b numberedClaim) int {
		return cmp.Or(cmp.Compare(a.role.No, b.role.No), cmp.Compare(a.Verb, b.Verb), cmp.Compare(a.Noun, b.Noun))
	})
	asked = slices.Compact(asked)
	if err := tx.KeepPages(); err != nil {
		return nil, err
	}
	examples, err1 := fittingExamples(tx, asked)
	attested, err2 := corpusSentences(tx, asked)
	sentences := map[Claim][]Sentence{}
	for _, c := range asked {
		own := examples[c.Claim]
		lead := min(1, len(own))
		if all := slices.Concat(own[:lead], attested[c.Claim], own[lead:]); len(all) > 0 && most > 0 {
			sentences[c.Claim] = all[:min(most, len(all))]
		}
	}
	return sentences, cmp.Or(err1, err2)
}

type numberedClaim struct {
	Claim
	role *store.Role
}

func (c numberedClaim) numbers() [3]int32 { return [3]int32{c.role.No, c.Verb, c.Noun} }

func corpusSentences(tx *store.Tx, claims []numberedClaim) (map[Claim][]Sentence, error) {
	if sources, err := tx.CorporaWithSentences(); err != nil || len(sources) == 0 {
		return nil, err
	}
	numbers := make([][3]int32, len(claims))
	for i, c := range claims {
		numbers[i] = c.numbers()
	}
	sentences := map[Claim][]Sentence{}
	var i int
	var row Sentence
	var at [6]int
	return sentences, tx.Scan([]any{&i, &row.Text, &row.Source, &row.ID, &at[0], &at[1], &at[2], &at[3], &at[4], &at[5]}, func() {
		s := row
		s.mark(at[0], at[1], true)
		s.mark(at[2], at[3], false)
		s.mark(at[4], at[5], false)
		sentences[claims[i].Claim] = append(sentences[claims[i].Claim], s)
	}, `
		SELECT j.key, text, source, sent_id, noun_start, noun_end, verb_start, verb_end, particle_start, particle_end
		FROM json_each(?) j CROSS JOIN _claim_sentence ON (role_no, verb_no, noun_no) = (j.value ->> 0, j.value ->> 1, j.value ->> 2)
		ORDER BY j.key, rank`, store.List(numbers))
}
