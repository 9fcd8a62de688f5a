package wordnet

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A part is what the database files of one part of speech hold.
type part struct {
	class    int
	header   []string
	synsets  []Synset
	offsets  []int32 // of each synset, as the file gives them
	lines    []int32 // of each synset, for messages
	byOffset map[int32]int32
	pointers []pointer
	forms    []Form
}

// A pointer is a link whose target may be in a part not yet read.
type pointer struct {
	from, offset              int32
	class, fromSense, toSense uint8
	relation                  string
}

// fields yields the words of a line, and remembers the first fault.
type fields struct {
	rest string
	err  error
}

func (f *fields) word(what string) string {
	var word string
	for word == "" && f.rest != "" {
		word, f.rest, _ = strings.Cut(f.rest, " ")
	}
	if word == "" {
		f.fail(what, "the end of the line")
	}
	return word
}

func (f *fields) number(what string, base int) int32 {
	word := f.word(what)
	n, err := strconv.ParseUint(word, base, 31)
	if err != nil {
		f.fail(what, fmt.Sprintf("%.40q", word))
		return 0
	}
	return int32(n)
}

func (f *fields) pos() POS {
	pos := POS(f.word("part of speech"))
	if classOf(pos) == len(classes) {
		f.fail("part of speech", fmt.Sprintf("%.40q", pos))
	}
	return pos
}

func (f *fields) fail(what, found string) {
	if f.err == nil {
		f.err = fmt.Errorf("expected the %s, found %s; the file is damaged, or not in WordNet's database format", what, found)
	}
}

// isHeader reports whether a line belongs to the licence notice.
func isHeader(line string) bool { return strings.HasPrefix(line, "  ") }

// reserve makes room for a data file's synsets, going by the size of real ones.
func (p *part) reserve(fileSize int64) {
	n := min(max(fileSize, 0)/170, 1<<17)
	p.synsets = make([]Synset, 0, n)
	p.byOffset = make(map[int32]int32, n)
	p.pointers = make([]pointer, 0, 4*n)
}

// positionMarker matches the note on an adjective of where it may stand.
var positionMarker = regexp.MustCompile(`\((a|p|ip)\)`)

// parseSynset reads a line of a data file.
func (p *part) parseSynset(line string, number int) error {
	if isHeader(line) {
		_, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		p.header = append(p.header, text)
		return nil
	}
	record, gloss, _ := strings.Cut(line, " |")
	f := fields{rest: record}
	offset, lexfile := f.number("offset", 10), f.number("lexicographer file", 10)
	s := Synset{POS: f.pos()}
	if classOf(s.POS) != p.class {
		f.fail("file's own part of speech", string(s.POS))
	}
	if int(lexfile) < len(Lexfiles) {
		s.Lexfile = Lexfiles[lexfile]
	}
	s.Definition, s.Examples = splitGloss(gloss)
	s.Senses = parseWords(&f, s.POS, lexfile)
	p.parsePointers(&f, len(s.Senses))
	if s.POS == Verb && f.rest != "" {
		parseFrames(&f, s.Senses)
	}
	if earlier, ok := p.byOffset[offset]; ok && f.err == nil {
		return fmt.Errorf("the offset %08d is also on line %d; each synset needs its own", offset, p.lines[earlier])
	}
	if len(p.synsets) == maxReadSynsets {
		return errTooManySynsets
	}
	p.byOffset[offset] = int32(len(p.synsets))
	p.synsets = append(p.synsets, s)
	p.offsets = append(p.offsets, offset)
	p.lines = append(p.lines, int32(number))
	return f.err
}

// parseWords leaves the keys of a satellite for nameHeads to finish.
func parseWords(f *fields, pos POS, lexfile int32) []Sense {
	n := f.number("number of words", 16)
	if n > 0xff {
		f.fail("number of words", "more than ff")
		return nil
	}
	senses := make([]Sense, n)
	for i := range senses {
		lemma := f.word("word")
		if strings.HasSuffix(lemma, ")") && pos.Class() == Adjective {
			lemma = positionMarker.ReplaceAllString(lemma, "")
		}
		key := append(make([]byte, 0, 96), strings.ToLower(lemma)...)
		key = append(key, '%', byte('1'+strings.Index("nvars", string(pos))), ':')
		key = append(appendPadded(key, lexfile, 2), ':')
		key = append(appendPadded(key, f.number("word's lexical id", 16), 2), "::"...)
		senses[i] = Sense{Lemma: lemma, Key: string(key)}
	}
	return senses
}

// appendPadded appends n with zeros before it, at a tenth of the cost of fmt.
func appendPadded(b []byte, n int32, width int) []byte {
	digits := strconv.AppendInt(make([]byte, 0, 12), int64(n), 10)
	for range width - len(digits) {
		b = append(b, '0')
	}
	return append(b, digits...)
}

func (p *part) parsePointers(f *fields, words int) {
	for n := f.number("number of pointers", 10); n > 0 && f.err == nil; n-- {
		relation := cmp.Or(pointerSymbols[f.word("pointer symbol")], "other")
		offset, class := f.number("pointer's offset", 10), classOf(f.pos())
		ends := f.number("pointer's source and target", 16)
		from, to := ends>>8, ends&0xff
		if int(from) > words {
			f.fail("pointer's source", "a word that the synset lacks")
		}
		if from == 0 || to == 0 {
			from, to = 0, 0
		}
		p.pointers = append(p.pointers, pointer{int32(len(p.synsets)), offset, uint8(class), uint8(from), uint8(to), relation})
	}
}

func parseFrames(f *fields, senses []Sense) {
	n := f.number("number of frames", 10)
	if n > MaxFrames {
		f.fail("number of frames", fmt.Sprint("more than ", MaxFrames))
	}
	for ; n > 0 && f.err == nil; n-- {
		f.word("+ before a frame")
		frame, word := int(f.number("frame", 10)), int(f.number("frame's word", 16))
		if frame < 1 || frame > len(frames) {
			continue
		}
		for i := range senses {
			if word == 0 || word == i+1 {
				senses[i].Frames = append(senses[i].Frames, frames[frame-1])
			}
		}
	}
}

// nameHeads ends each satellite's keys with the first word of its head synset.
func (p *part) nameHeads() {
	if classes[p.class].pos != Adjective {
		return
	}
	for _, ptr := range p.pointers {
		s := &p.synsets[ptr.from]
		if s.POS != Satellite || ptr.relation != "similar" || int(ptr.class) != p.class {
			continue
		}
		i, ok := p.byOffset[ptr.offset]
		if !ok || p.synsets[i].POS != Adjective || len(p.synsets[i].Senses) == 0 {
			continue
		}
		head := &p.synsets[i]
		id := strings.TrimSuffix(head.Key(), "::")
		ending := ":" + strings.ToLower(head.Lemma()) + id[strings.LastIndexByte(id, ':'):]
		for j := range s.Senses {
			if start, ok := strings.CutSuffix(s.Senses[j].Key, "::"); ok {
				s.Senses[j].Key = start + ending
			}
		}
	}
}

// sense returns the synset's first sense of a word, which may be escaped, or nil.
func (s *Synset) sense(word string) *Sense {
	for i := range s.Senses {
		if strings.EqualFold(s.Senses[i].Lemma, word) {
			return &s.Senses[i]
		}
	}
	word = keyEscapes.Replace(word)
	for i := range s.Senses {
		if strings.EqualFold(s.Senses[i].Lemma, word) {
			return &s.Senses[i]
		}
	}
	return nil
}

// parseIndex reads a line of an index file, which puts a word's senses in order.
func (p *part) parseIndex(line string, _ int) error {
	if isHeader(line) {
		return nil
	}
	f := fields{rest: line}
	word := f.word("word")
	f.pos()
	senses := f.number("number of synsets", 10)
	for n := f.number("number of pointers", 10); n > 0 && f.err == nil; n-- {
		f.word("pointer symbol")
	}
	f.number("number of senses", 10)
	f.number("number of tagged senses", 10)
	for n := range senses {
		offset := f.number("offset", 10)
		if f.err != nil {
			break
		}
		i, ok := p.byOffset[offset]
		if !ok {
			return fmt.Errorf("%q names the synset %08d, which data.%s lacks; is that file complete?", word, offset, classes[p.class].suffix)
		}
		if sense := p.synsets[i].sense(word); sense != nil {
			sense.Number = n + 1
		}
	}
	return f.err
}

// parseException reads a line of an exception list: a form and its base forms.
func (p *part) parseException(line string, _ int) error {
	words := strings.Fields(line)
	for i := 1; i < len(words); i++ {
		p.forms = append(p.forms, Form{Word(words[0]), Word(words[i]), classes[p.class].pos})
	}
	return nil
}
