package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rolenet/kb/wordnet"
)

// Database files allow any pointer between senses or between synsets, and the
// DTD does not. These are the relations that it allows between senses, and those
// that it allows nowhere else.
var (
	senseOnly = strings.Fields(`derivation participle pertainym
		simple_aspect_ip secondary_aspect_ip simple_aspect_pi secondary_aspect_pi`)
	betweenSenses = append(strings.Fields(`antonym also similar other exemplifies is_exemplified_by
		domain_topic has_domain_topic domain_region has_domain_region feminine has_feminine masculine has_masculine
		young has_young diminutive has_diminutive augmentative has_augmentative anto_gradable anto_simple anto_converse`), senseOnly...)
)

func (w *lmfWriter) complete() {
	l := w.lexicon
	links := w.linksBySynset()
	entries, others := groupEntries(l)
	w.startLexicon("Lexicon", l.Metadata)
	w.optional("note", wordnet.FormsNote(l, others))
	frames := w.entries(entries, links)
	for i := range l.Synsets {
		w.synset(int32(i), links[i])
	}
	for i, frame := range frames {
		w.empty("SyntacticBehaviour", "id", w.frameID(i), "subcategorizationFrame", frame)
	}
	w.end()
}

// linksBySynset leaves out the role relations that are written as ours, and puts
// a synset's hypernyms first, in their order, which learning follows.
func (w *lmfWriter) linksBySynset() [][]wordnet.Link {
	l := w.lexicon
	links := make([][]wordnet.Link, len(l.Synsets))
	for _, link := range l.Links {
		if own, ok := l.RoleLink(link); !ok || !own.Stated || !has(w.roles, own) {
			links[link.From] = append(links[link.From], link)
		}
	}
	for i := range links {
		if above := l.Synsets[i].Hypernyms; len(above) > 1 {
			order := func(link wordnet.Link) uint { // -1 comes last
				return uint(slices.IndexFunc(above, func(h wordnet.Hypernym) bool { return h.Synset == link.To }))
			}
			slices.SortStableFunc(links[i], func(a, b wordnet.Link) int { return cmp.Compare(order(a), order(b)) })
		}
	}
	return links
}

// The ids of senses, entries and frames differ from every synset's by an
// underscore that is not one of xmlName's pairs.
func (w *lmfWriter) senseID(synset int32, position int16) string {
	return w.ids[synset] + "_s" + strconv.Itoa(int(position))
}

func (w *lmfWriter) frameID(i int) string { return w.ID + "_verbframe" + strconv.Itoa(i+1) }

// entries writes the lexical entries, and returns the frames that they name.
func (w *lmfWriter) entries(entries []entry, links [][]wordnet.Link) (frames []string) {
	for n, e := range entries {
		id := w.ID + "_word" + strconv.Itoa(n+1)
		w.start("LexicalEntry", "id", id)
		w.empty("Lemma", "writtenForm", written(e.text), "partOfSpeech", string(e.pos))
		for _, place := range e.forms {
			w.empty("Form", "id", wordnet.FormID(id, place), "writtenForm", written(w.lexicon.Forms[place].Form))
		}
		for _, at := range e.senses {
			frames = w.sense(at, e.sharesWord, links[at.synset], frames)
		}
		w.end()
	}
	return frames
}

func (w *lmfWriter) sense(at entrySense, sharesWord bool, links []wordnet.Link, frames []string) []string {
	sense := &w.lexicon.Synsets[at.synset].Senses[at.position-1]
	var subcat []string
	for _, frame := range sense.Frames {
		if !slices.Contains(frames, frame) {
			frames = append(frames, frame)
		}
		subcat = append(subcat, w.frameID(slices.Index(frames, frame)))
	}
	w.start("Sense", "id", w.senseID(at.synset, at.position), "synset", w.ids[at.synset])
	w.optional("dc:identifier", sense.Key, "subcat", strings.Join(subcat, " "))
	if sharesWord || !wordnet.IsSenseKey(sense.Key) {
		w.attribute("note", wordnet.SenseNote(sense.Number))
	}
	for _, link := range links {
		if link.FromSense == at.position {
			w.link("SenseRelation", link, w.senseID(link.To, link.ToSense))
		}
	}
	if sense.Tagged > 0 {
		w.text("Count", strconv.Itoa(int(sense.Tagged)))
	}
	w.end()
	return frames
}

func (w *lmfWriter) synset(i int32, links []wordnet.Link) {
	s := &w.lexicon.Synsets[i]
	members := make([]string, len(s.Senses))
	for j := range members {
		members[j] = w.senseID(i, int16(j+1))
	}
	w.start("Synset", "id", w.ids[i], "ili", s.ILI, "partOfSpeech", string(s.POS))
	w.optional("members", strings.Join(members, " "), "lexfile", s.Lexfile)
	if s.Definition != "" {
		w.text("Definition", s.Definition)
	}
	for _, link := range links {
		if link.FromSense == 0 {
			w.link("SynsetRelation", link, w.ids[link.To])
		}
	}
	w.writeRoles(w.roles[i])
	for _, example := range s.Examples {
		w.text("Example", example)
	}
	w.end()
}

func (w *lmfWriter) link(element string, link wordnet.Link, target string) {
	name, subtype := link.Names()
	if link.FromSense > 0 && !slices.Contains(betweenSenses, name) || link.FromSense == 0 && slices.Contains(senseOnly, name) {
		name, subtype = "other", cmp.Or(subtype, name)
	}
	w.start(element, "relType", name, "target", target)
	w.optional("dc:type", subtype)
	w.end()
}
