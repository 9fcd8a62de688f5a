package wordnet

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"math"
	"strconv"
	"strings"
)

// A ref is the hash of an XML id. Keeping half a million ids as strings would
// double the memory that reading takes; the odds that two of them share a hash
// are under one in 10^8.
type ref uint64

var refSeed = maphash.MakeSeed()

func refOf(id []byte) ref { return ref(maphash.Bytes(refSeed, id)) }

// A draft is a lexicon whose references are not yet resolved.
type draft struct {
	Metadata
	synsets    map[ref]*draftSynset
	defined    []*draftSynset // in the file's order
	links      [][]draftLink  // in blocks, so that growing copies nothing
	forms      []placedForm
	requires   []string
	extensions []string // the ids of those merged in
	frameByID  map[string]string
	framed     []framedSense
	names      map[string]int32 // of relations, frames and lexicographer files
	nameList   []string
	senseCount int32
	runLemma   string // of the latest entries, which may be homographs
	run        int32  // how many senses they have had

	// The open elements.
	entry       draftEntry
	sense       *Sense
	from        ref          // the sense or synset
	synset      *draftSynset // or that of the sense
	definitions []string
}

type draftSynset struct {
	Synset
	ids     []senseIDs // of each sense
	members []ref
	line    int32 // where it was first named
	defined bool
}

// A synset's members are sense ids in some wordnets and entry ids in others.
type senseIDs struct{ sense, entry ref }

type draftEntry struct {
	id     ref
	lemma  string
	pos    POS
	senses []ref
	fewest int32 // the least tag count so far
}

const linkBlock = 256

type draftLink struct {
	from, to   ref
	name, line int32
}

type framedSense struct {
	sense      ref
	name, line int32
}

func newDraft(m Metadata) *draft {
	return &draft{Metadata: m, synsets: map[ref]*draftSynset{}, frameByID: map[string]string{}, names: map[string]int32{}}
}

// name returns the index in nameList of a string that recurs.
func (d *draft) name(text []byte) int32 {
	i, ok := d.names[string(text)]
	if !ok {
		i = int32(len(d.nameList))
		d.nameList = append(d.nameList, string(text))
		d.names[d.nameList[i]] = i
	}
	return i
}

func (d *draft) shared(text []byte) string {
	i := d.name(text)
	return d.nameList[i]
}

func (d *draft) start(e *element) error {
	switch string(e.name) {
	case "Requires":
		id := cmp.Or(e.text("ref"), e.text("id"))
		d.requires = append(d.requires, id+":"+e.text("version"))
	case "LexicalEntry":
		d.entry = draftEntry{id: refOf(e.get("id")), fewest: math.MaxInt32, senses: d.entry.senses[:0]}
	case "Lemma":
		d.entry.lemma = strings.ReplaceAll(plain(e.get("writtenForm")), " ", "_")
		if d.entry.lemma != d.runLemma {
			d.runLemma, d.run = d.entry.lemma, 0
		}
		d.entry.pos = POS(d.shared(e.get("partOfSpeech")))
	case "Form":
		d.addForm(e)
	case "Sense":
		return d.startSense(e)
	case "Synset":
		return d.startSynset(e)
	case "SenseRelation", "SynsetRelation":
		return d.addLink(e)
	case "SyntacticBehaviour":
		return d.addFrame(e)
	}
	return nil
}

func (d *draft) end(name, text []byte) error {
	switch string(name) {
	case "LexicalEntry":
		d.entry = draftEntry{senses: d.entry.senses[:0]}
	case "Sense", "Synset":
		if d.sense != nil && d.sense.Number == 0 {
			d.sense.Number = d.senseOrder()
		}
		if d.synset != nil && len(d.definitions) > 0 {
			d.synset.Definition = strings.Join(d.definitions, "; ")
		}
		d.sense, d.synset, d.definitions = nil, nil, d.definitions[:0]
	case "Definition":
		d.definitions = append(d.definitions, plain(text))
	case "Example":
		if example := plain(text); d.synset != nil && example != "" {
			d.synset.Examples = append(d.synset.Examples, example)
		}
	case "Count":
		n, err := strconv.ParseFloat(plain(text), 64)
		if err != nil || !(n >= 0) {
			return fmt.Errorf("<Count> holds %.40q; it must hold a number, 0 or more", text)
		}
		if d.sense != nil {
			d.sense.Tagged = int32(min(float64(d.sense.Tagged)+math.Round(n), math.MaxInt32))
		}
	}
	return nil
}

// plain returns text on one line, with no space around it.
func plain(text []byte) string {
	text = bytes.TrimSpace(text)
	if bytes.IndexByte(text, '\n') >= 0 || bytes.IndexByte(text, '\t') >= 0 {
		text = bytes.Join(bytes.Fields(text), []byte(" "))
	}
	return string(text)
}

// synsetNamed returns a synset, which senses name before it is defined.
func (d *draft) synsetNamed(id []byte, line int) (*draftSynset, error) {
	r := refOf(id)
	s := d.synsets[r]
	if s == nil {
		if len(d.synsets) == maxReadSynsets {
			return nil, errTooManySynsets
		}
		s = &draftSynset{Synset: Synset{ID: string(id)}, line: int32(line)}
		d.synsets[r] = s
	}
	return s, nil
}

func (d *draft) startSense(e *element) error {
	if err := e.need("id", "synset"); err != nil {
		return err
	}
	id := e.get("id")
	if d.entry.lemma == "" {
		return fmt.Errorf("the sense %s has no word; its entry must begin with <Lemma writtenForm=...>", id)
	}
	s, err := d.synsetNamed(e.get("synset"), e.line)
	if err != nil {
		return err
	}
	if len(s.Senses) == MaxWords {
		return fmt.Errorf("%s has more than the limit of %d words", s.ID, MaxWords)
	}
	sense := Sense{Lemma: d.entry.lemma, Key: senseKey(e, d.entry.lemma)}
	sense.Number, _ = markedNumber(e.get("note"), senseMark)
	if n := e.get("n"); len(n) > 0 {
		if n, err := strconv.ParseUint(string(n), 10, 16); err == nil {
			sense.Number = int32(n)
		}
	}
	d.senseCount++
	for frame := range bytes.FieldsSeq(e.get("subcat")) {
		sense.Frames = append(sense.Frames, d.shared(frame)) // its id, until finish
	}
	d.from = refOf(id)
	d.entry.senses = append(d.entry.senses, d.from)
	s.POS = cmp.Or(s.POS, d.entry.pos)
	s.Senses, s.ids = append(s.Senses, sense), append(s.ids, senseIDs{d.from, d.entry.id})
	d.sense, d.synset = &s.Senses[len(s.Senses)-1], s
	return nil
}

// senseOrder orders a sense that has no attribute n. An entry's senses keep the
// file's order. Those of "turkey" and "Turkey" merge as WordNet's do, by tag
// count, and then with the common noun first, since corpus counts leave names out.
func (d *draft) senseOrder() int32 {
	const maxTagged, maxPosition = 1<<14 - 1, 1<<15 - 1
	d.entry.fewest = min(d.entry.fewest, d.sense.Tagged, maxTagged)
	d.run = min(d.run+1, maxPosition)
	order := (1+maxTagged-d.entry.fewest)<<16 + d.run
	if strings.ToLower(d.entry.lemma) != d.entry.lemma {
		order += maxPosition + 1
	}
	return order
}

func (d *draft) startSynset(e *element) error {
	if err := e.need("id"); err != nil {
		return err
	}
	s, err := d.synsetNamed(e.get("id"), e.line)
	if err != nil {
		return err
	}
	if s.defined {
		return fmt.Errorf("two synsets have the id %s; give each its own", s.ID)
	}
	s.defined = true
	s.POS = cmp.Or(POS(d.shared(e.get("partOfSpeech"))), s.POS)
	s.Lexfile = cmp.Or(d.shared(e.get("lexfile")), d.shared(e.get("dc:subject")))
	if ili := plain(e.get("ili")); ili != "in" { // "in" asks for a new ILI
		s.ILI = ili
	}
	if members := e.get("members"); bytes.ContainsAny(members, " \n") {
		for member := range bytes.FieldsSeq(members) {
			s.members = append(s.members, refOf(member))
		}
	}
	d.defined = append(d.defined, s)
	d.sense, d.synset, d.from = nil, s, refOf(e.get("id"))
	return nil
}

func (d *draft) addLink(e *element) error {
	if d.synset == nil {
		return fmt.Errorf("<%s> is outside any sense or synset", e.name)
	}
	d.appendLink(draftLink{d.from, refOf(e.get("target")), d.name(linkType(e)), int32(e.line)})
	return e.need("target", "relType")
}

func (d *draft) appendLink(link draftLink) {
	if n := len(d.links); n == 0 || len(d.links[n-1]) == linkBlock {
		d.links = append(d.links, make([]draftLink, 0, linkBlock))
	}
	last := &d.links[len(d.links)-1]
	*last = append(*last, link)
}

// addFrame notes a frame that senses name by its id, that lists its senses, or
// that does neither and so belongs to every sense of its entry.
func (d *draft) addFrame(e *element) error {
	name := d.name(e.get("subcategorizationFrame"))
	id, senses := e.get("id"), e.get("senses")
	if len(id) > 0 {
		d.frameByID[string(id)] = d.nameList[name]
	}
	for sense := range bytes.FieldsSeq(senses) {
		d.framed = append(d.framed, framedSense{refOf(sense), name, int32(e.line)})
	}
	if len(senses) == 0 {
		for _, sense := range d.entry.senses {
			d.framed = append(d.framed, framedSense{sense, name, int32(e.line)})
		}
	}
	if len(d.framed) > MaxFrames*int(d.senseCount+1) || len(d.framed) > 4*MaxSynsets {
		return errTooManyFrames
	}
	return e.need("subcategorizationFrame")
}

var errTooManyFrames = fmt.Errorf("the senses have more frames than the limit of %d each and %d in all", MaxFrames, 4*MaxSynsets)
