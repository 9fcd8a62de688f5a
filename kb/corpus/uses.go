package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/input"
	"rolenet/kb/table"
	"rolenet/kb/wordnet"
)

// An Arg is a filled slot. The slot is as [Slot] names it. The filler is as
// written: a lemma, a pronoun, an entity type, or from CoNLL-U "person", "group"
// or "location" for a tagged name. A slot may be filled more than once.
type Arg struct{ Slot, Filler string }

// A Use is one occurrence of a verb.
type Use struct {
	ID    string
	Verb  string // in the wordnet's spelling, or if it is unknown, as [wordnet.Word] spells it
	Form  string // the verb as a table has it, or its lemma
	Sense string // a label as written, or sense keys separated by spaces
	Args  []Arg
	File  string
	Line  int

	Tokens []Token // from CoNLL-U: the verb's, and then each argument's
}

// A Token is where a word stands in CoNLL-U.
type Token struct {
	Line, ID int32
	Kind     FillerKind
}

// A FillerKind is what the parse says of a filler.
type FillerKind uint8

// The kinds of filler.
const (
	Unparsed        FillerKind = iota // from a table
	CommonNoun                        // or whatever else is none of the rest
	Name                              // a proper noun that is a whole name, with no entity tag
	Tagged                            // its filler is its entity tag
	PersonalPronoun                   // that stands for a person
	Senseless                         // another pronoun, or a part of a name
)

// UseOptions say how to read uses.
type UseOptions struct {
	Vocabulary Vocabulary // nil leaves verbs unresolved, and particles and compounds unjoined
	Language   string     // the wordnet's, as a BCP 47 tag
	Labelled   bool       // a table must give each use's sense; CoNLL-U yields only the verbs that have one

	// Skipped, if set, is given the fault of each bad CoNLL-U sentence, and
	// reading goes on. Otherwise the fault ends the reading.
	Skipped func(fault error)

	// Text, if set, is given all of the input, each passage after its uses. Tables are then refused.
	Text func(Passage) error
}

// ReadUses yields, in order, the verb uses in a file, a folder or standard
// input: "id verb sense args" tables, and CoNLL-U. A use is yielded as soon as
// it is read, and may be kept.
func ReadUses(ctx context.Context, path string, opt UseOptions, yield func(Use) error) error {
	paths, err := files(path)
	if err != nil {
		return err
	}
	u := newUseReader(opt, yield)
	for _, p := range paths {
		if err := u.readFile(ctx, p); err != nil {
			return err
		}
	}
	return nil
}

type useReader struct {
	UseOptions
	yield        func(Use) error
	verbs, slots map[string]string
	args         []Arg
	sentences    int
}

func newUseReader(opt UseOptions, yield func(Use) error) *useReader {
	return &useReader{UseOptions: opt, yield: yield, verbs: map[string]string{}, slots: map[string]string{}}
}

func (u *useReader) readFile(ctx context.Context, path string) error {
	f, err := input.Open(ctx, path)
	if err != nil {
		return err
	}
	defer f.Close()
	text, conllu := sniff(f)
	if !conllu && u.Text != nil {
		return fmt.Errorf("%s is not CoNLL-U, and so cannot be given back as that: choose a format of rows", f.Name)
	} else if !conllu {
		return u.readTable(text, f.Name)
	}
	a := newAnalyser(u.Vocabulary, u.Language)
	return eachBlock(text, f.Name, func(b block) error {
		defer b.release()
		if err := a.each(b, func() error { return u.readSentence(a, f.Name) }); err != nil || u.Text == nil {
			return err
		}
		return u.Text(Passage{b.file, b.line, strings.Clone(b.text), b.layout})
	})
}

// remember returns f(key), and computes it once for each key.
func remember(known map[string]string, key string, f func(string) string) string {
	value, ok := known[key]
	if !ok {
		key = strings.Clone(key)
		value = f(key)
		known[key] = value
	}
	return value
}

func (u *useReader) verb(form string) string {
	return remember(u.verbs, form, func(form string) string {
		if u.Vocabulary != nil {
			if known, ok := grammarOf(u.Language).resolve(u.Vocabulary, form, wordnet.Verb); ok {
				return known
			}
		}
		return wordnet.Word(form)
	})
}

// spaceKeys puts spaces between several sense keys, whatever separated them.
func spaceKeys(sense string) string {
	if strings.Count(sense, "%") < 2 {
		return sense
	}
	return strings.Join(strings.FieldsFunc(sense, func(r rune) bool { return strings.ContainsRune(";,| ", r) }), " ")
}

// spaceArgs puts spaces for the commas, semicolons and bars between arguments.
// One inside a filler stays: 1,000, oh_,_what_fun and subj=|r.
func spaceArgs(args string) string {
	const separators = ",;|，；、،"
	if !strings.ContainsAny(args, separators) {
		return args
	}
	runes := []rune(args)
	for i, r := range runes {
		inNumber := r == ',' && i > 0 && i+1 < len(runes) && unicode.IsDigit(runes[i-1]) && unicode.IsDigit(runes[i+1])
		inPhrase := i+1 < len(runes) && runes[i+1] == '_' || i > 0 && (runes[i-1] == '_' || runes[i-1] == '=')
		if !inNumber && !inPhrase && strings.ContainsRune(separators, r) {
			runes[i] = ' '
		}
	}
	return string(runes)
}

func isMark(r rune) bool { return unicode.IsPunct(r) || r == '+' }

// bareFiller removes the punctuation around a filler, except what belongs to a
// noun such as "dr." or to a sense key.
func (u *useReader) bareFiller(filler string) string {
	for word := strings.TrimLeftFunc(filler, isMark); word != ""; {
		last, size := utf8.DecodeLastRuneInString(word)
		if !isMark(last) || last == ':' && strings.Contains(word, "%") {
			if u.known(filler) {
				break
			}
			return word
		}
		if u.known(word) {
			return word
		}
		word = word[:len(word)-size]
	}
	return filler
}

// known reports whether a word with punctuation at an end is a noun as it stands.
func (u *useReader) known(word string) bool {
	return u.Vocabulary != nil && strings.TrimFunc(word, isMark) != word && u.Vocabulary.Known(wordnet.Word(word), wordnet.Noun)
}

// takeArgs returns a copy of the arguments gathered, and starts afresh.
func (u *useReader) takeArgs() []Arg {
	args := append([]Arg(nil), u.args...)
	u.args = u.args[:0]
	return args
}

func (u *useReader) readTable(r io.Reader, name string) error {
	rows, err := table.NewReader(r, name,
		table.Column{Name: "id", Optional: true},
		table.Column{Name: "verb", Aliases: []string{"lemma", "predicate"}, Filled: true},
		table.Column{Name: "sense", Aliases: []string{"label", "sense_key"}, Optional: !u.Labelled, Filled: u.Labelled},
		table.Column{Name: "args", Aliases: []string{"arguments"}})
	if err != nil {
		return err
	}
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		id, verb, sense := row[0], row[1], row[2]
		if strings.Contains(verb, "=") || strings.Contains(sense, "=") {
			return rows.Errorf("an argument is outside the args column; separate columns with tabs or commas, and arguments with spaces")
		}
		for arg := range strings.FieldsSeq(spaceArgs(row[3])) {
			if !strings.ContainsFunc(arg, func(r rune) bool { return r == '=' || !isMark(r) }) {
				continue
			}
			slot, filler, _ := strings.Cut(arg, "=")
			slot, filler = strings.TrimFunc(slot, isMark), u.bareFiller(filler)
			if slot == "" || filler == "" || strings.Contains(filler, "=") {
				return rows.Errorf("%.40q is not slot=filler; write arguments as in subj=child obj=ice_cream", arg)
			}
			u.args = append(u.args, Arg{remember(u.slots, slot, Slot), filler})
		}
		if id == "" {
			id = strconv.Itoa(rows.Line())
		}
		if err := u.yield(Use{id, u.verb(verb), verb, spaceKeys(sense), u.takeArgs(), name, rows.Line(), nil}); err != nil {
			return err
		}
	}
}

func (u *useReader) readSentence(a *analyser, file string) error {
	u.sentences++
	if a.fault != nil {
		fault := a.fault(file, a.faultLine)
		if u.Skipped == nil {
			return fault
		}
		u.Skipped(fault)
		return nil
	}
	for i := range a.tokens {
		verb := &a.tokens[i]
		if verb.class != verbClass && verb.class != auxiliaryClass {
			continue
		}
		// A tag makes a use even of what the parser took for an auxiliary.
		sense := verb.misc("Sense")
		if sense == "" && (u.Labelled || verb.label&(aux|auxPass|caseMarker|mark|fixed|prep) != 0 || verb.field(xposField) == "MD") {
			continue
		}
		args := a.arguments(verb)
		tokens := append(make([]Token, 0, 1+len(args)), Token{Line: int32(verb.line), ID: verb.id})
		for _, arg := range args {
			tokens = append(tokens, Token{int32(arg.filler.line), arg.filler.id, a.fillerKind(arg.filler, arg.slot)})
			u.args = append(u.args, Arg{arg.slot, a.filler(arg.filler)})
		}
		word := u.verb(a.verbWord(verb))
		// The tagger's word settles whether a particle belongs to the verb.
		if tagged, _, isKey := strings.Cut(sense, "%"); isKey && tagged == u.verb(verb.lemma()) {
			word = tagged
		}
		id := cmp.Or(a.id, "s"+strconv.Itoa(u.sentences)) + ".t" + verb.field(idField)
		word = strings.Clone(word) // since the use outlives its block
		if err := u.yield(Use{id, word, word, strings.Clone(spaceKeys(sense)), u.takeArgs(), file, verb.line, tokens}); err != nil {
			return err
		}
	}
	return nil
}

func (a *analyser) fillerKind(t *token, slot string) FillerKind {
	switch {
	case t.class == pronounClass && a.personal(t, slot):
		return PersonalPronoun
	case t.class == pronounClass:
		return Senseless
	case entityOf(t) != "":
		return Tagged
	case t.class != nameClass:
		return CommonNoun
	}
	for d := range a.dependents(t) {
		if d.label&(compound|amod) != 0 || strings.HasPrefix(d.field(deprelField), "flat") {
			return Senseless
		}
	}
	return Name
}

// filler spells a word as a table of uses would. It is in lower case, so that
// it is never taken for an entity type.
func (a *analyser) filler(t *token) string {
	word := t.lemma()
	switch entity := entityOf(t); {
	case t.class == pronounClass:
		word = t.form()
	case entity != "":
		word = strings.Trim(entity, "<>")
	case t.class == nounClass:
		word = a.nounWord(t)
		if !a.english && a.vocabulary != nil {
			if known, ok := a.resolve(a.vocabulary, word, wordnet.Noun); ok {
				word = known
			}
		}
	}
	return strings.Clone(wordnet.Word(word))
}
