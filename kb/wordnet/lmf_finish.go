package wordnet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rolenet/kb/input"
)

// A place is a synset, or with a position from 1, one of its senses.
type place struct {
	synset   int32
	position int16
}

// ambiguous is the place of an id that several elements have.
var ambiguous = place{synset: -1}

// finish resolves the draft's references. The synsets come in the order of the
// database files, so that both formats of one wordnet give the same results.
func (d *draft) finish(file string, opt Options) (*Lexicon, error) {
	if missing := d.firstUndefined(); missing != nil {
		return nil, input.Errorf(file, int(missing.line), "a sense of %q names the synset %s, which %s lacks; add the synset or remove the sense",
			missing.Lemma(), missing.ID, d.ID)
	}
	for _, id := range d.extensions {
		opt.noticef("%s: merged in its extension %s", d.ID, id)
	}
	d.synsets = nil // each stage frees what it is done with, to lower the peak
	d.Requires = strings.Join(d.requires, " ")
	l := &Lexicon{Metadata: d.Metadata, Forms: d.orderedForms(), Synsets: make([]Synset, 0, len(d.defined))}
	places := make(map[ref]place, len(d.defined)+int(d.senseCount))
	claim := func(id ref, at place) {
		if _, taken := places[id]; taken {
			at = ambiguous
		}
		places[id] = at
	}
	together := gatherer{senses: make([]Sense, 0, d.senseCount)}
	for class := range len(classes) + 1 {
		for _, s := range d.defined {
			if classOf(s.POS) != class {
				continue
			}
			s.POS = cmp.Or(s.POS, "u")
			s.orderSenses()
			index := int32(len(l.Synsets))
			claim(refOf([]byte(s.ID)), place{synset: index})
			for i, ids := range s.ids {
				claim(ids.sense, place{index, int16(i + 1)})
			}
			l.Synsets = append(l.Synsets, together.gather(s.Synset))
		}
	}
	d.defined = nil
	frames, links := d.resolveFrames(l, places), d.resolveLinks(l, places)
	frames.report(l, opt, "frames with an unknown id or sense, left out")
	links.report(l, opt, "relations with an unknown or ambiguous end, left out")
	return l, nil
}

// A gatherer copies synsets' senses and names to adjacent memory. They were read
// in the order of the words, and each later pass would miss the cache for every one.
type gatherer struct {
	senses []Sense
	text   strings.Builder
}

func (g *gatherer) gather(s Synset) Synset {
	s.ID = g.copy(s.ID)
	for _, sense := range s.Senses {
		sense.Lemma, sense.Key = g.copy(sense.Lemma), g.copy(sense.Key)
		g.senses = append(g.senses, sense)
	}
	if len(s.Senses) > 0 {
		s.Senses = slices.Clip(g.senses[len(g.senses)-len(s.Senses):])
	}
	return s
}

func (g *gatherer) copy(text string) string {
	const block = 64 << 10
	if g.text.Cap()-g.text.Len() < len(text) {
		g.text.Reset()
		g.text.Grow(max(block, len(text)))
	}
	g.text.WriteString(text)
	return g.text.String()[g.text.Len()-len(text):]
}

func (d *draft) firstUndefined() (first *draftSynset) {
	if len(d.defined) == len(d.synsets) {
		return nil
	}
	for _, s := range d.synsets {
		if !s.defined && (first == nil || cmp.Or(cmp.Compare(s.line, first.line), cmp.Compare(s.ID, first.ID)) < 0) {
			first = s
		}
	}
	return first
}

// orderSenses puts the senses that members lists first, in its order.
func (s *draftSynset) orderSenses() {
	next := 0
	for _, member := range s.members {
		at := slices.IndexFunc(s.ids[next:], func(ids senseIDs) bool { return ids.sense == member || ids.entry == member })
		if at >= 0 {
			moveToFront(s.ids[next:], at)
			moveToFront(s.Senses[next:], at)
			next++
		}
	}
}

func moveToFront[T any](list []T, at int) {
	moved := list[at]
	copy(list[1:], list[:at])
	list[0] = moved
}

func (d *draft) resolveFrames(l *Lexicon, places map[ref]place) (unknown flaw) {
	for i := range l.Synsets {
		for j := range l.Synsets[i].Senses {
			sense := &l.Synsets[i].Senses[j]
			ids := sense.Frames
			sense.Frames = ids[:0]
			for _, id := range ids {
				if frame, ok := d.frameByID[id]; ok {
					sense.Frames = append(sense.Frames, frame)
				} else {
					unknown.add(id)
				}
			}
		}
	}
	for _, f := range d.framed {
		at := places[f.sense]
		if at.position == 0 {
			unknown.add(fmt.Sprint("line ", f.line))
			continue
		}
		sense := &l.Synsets[at.synset].Senses[at.position-1]
		sense.Frames = append(sense.Frames, d.nameList[f.name])
	}
	return unknown
}

// resolveLinks sorts by counting, so that a synset's links keep their order. A
// relation between a sense and a synset becomes one between the synsets.
func (d *draft) resolveLinks(l *Lexicon, places map[ref]place) (unknown flaw) {
	type resolved struct {
		from, to place
		name     int32
	}
	links := make([]resolved, 0, len(d.links)*linkBlock)
	for _, block := range d.links {
		for _, link := range block {
			from := places[link.from]
			to, ok := places[link.to]
			if !ok || from == ambiguous || to == ambiguous {
				unknown.add(fmt.Sprint("line ", link.line))
				continue
			}
			if from.position == 0 || to.position == 0 {
				from.position, to.position = 0, 0
			}
			links = append(links, resolved{from, to, link.name})
		}
	}
	d.links = nil
	next := make([]int, len(l.Synsets)+1)
	for _, link := range links {
		next[link.from.synset+1]++
	}
	for i := range l.Synsets {
		next[i+1] += next[i]
	}
	l.Links = make([]Link, len(links))
	for _, link := range links {
		l.Links[next[link.from.synset]] = Link{link.from.synset, link.to.synset, link.from.position, link.to.position, d.nameList[link.name]}
		next[link.from.synset]++
	}
	return unknown
}
