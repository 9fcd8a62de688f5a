package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rolenet/kb/wordnet"
)

// Database files allow any pointer between senses or between synsets, and the
// DTD does not. These are the ones that it allows between senses, and those
// that it allows nowhere else.
var (
	senseOnly     = []string{"derivation", "participle", "pertainym"}
	betweenSenses = append([]string{"antonym", "also", "similar", "other", "exemplifies", "is_exemplified_by",
		"domain_topic", "has_domain_topic", "domain_region", "has_domain_region"}, senseOnly...)
)

// A headword is what the senses of one lexical entry share.
type headword struct {
	text string
	pos  wordnet.POS
}

// An entrySense is the place of a sense, with its position counted from 1.
type entrySense struct {
	synset, number int32
	position       int16
}

func (w *lmfWriter) complete() {
	l := w.lexicon
	for i := range l.Synsets {
		w.ids[i] = w.id + "-" + xmlName(l.Synsets[i].ID)
	}
	links := make([][]wordnet.Link, len(l.Synsets))
	for _, link := range l.Links {
		links[link.From] = append(links[link.From], link)
	}
	w.startLexicon("Lexicon")
	frames := w.entries(links)
	for i := range l.Synsets {
		w.synset(int32(i), links[i])
	}
	for i, frame := range frames {
		w.empty("SyntacticBehaviour", "id", w.frameID(i), "subcategorizationFrame", frame)
	}
	w.end()
}

// The ids of senses, entries and frames differ from every synset's by an
// underscore that is not one of xmlName's pairs.
func (w *lmfWriter) senseID(synset int32, position int16) string {
	return w.ids[synset] + "_s" + strconv.Itoa(int(position))
}

func (w *lmfWriter) frameID(i int) string { return w.id + "_verbframe" + strconv.Itoa(i+1) }

// entries writes the lexical entries, and returns the frames that they name.
func (w *lmfWriter) entries(links [][]wordnet.Link) (frames []string) {
	forms := map[headword][]string{}
	for _, f := range w.lexicon.Forms {
		if h := (headword{f.Word, f.POS}); f.Form != f.Word && !slices.Contains(forms[h], f.Form) {
			forms[h] = append(forms[h], f.Form)
		}
	}
	headwords, senses := groupEntries(w.lexicon)
	for n, h := range headwords {
		w.start("LexicalEntry", "id", w.id+"_word"+strconv.Itoa(n+1))
		w.empty("Lemma", "writtenForm", written(h.text), "partOfSpeech", string(h.pos))
		for _, form := range forms[headword{wordnet.Word(h.text), h.pos}] {
			w.empty("Form", "writtenForm", written(form))
		}
		for _, at := range senses[h] {
			frames = w.sense(at, links[at.synset], frames)
		}
		w.end()
	}
	return frames
}

// groupEntries lists the senses of each headword by sense number, which is how
// WN-LMF 1.1 records that number.
func groupEntries(l *wordnet.Lexicon) (headwords []headword, senses map[headword][]entrySense) {
	senses = make(map[headword][]entrySense, len(l.Synsets))
	for i := range l.Synsets {
		s := &l.Synsets[i]
		for j, sense := range s.Senses {
			h := headword{sense.Lemma, s.POS.Class()}
			if senses[h] == nil {
				headwords = append(headwords, h)
			}
			senses[h] = append(senses[h], entrySense{int32(i), sense.Number, int16(j + 1)})
		}
	}
	for _, group := range senses {
		slices.SortStableFunc(group, func(a, b entrySense) int { return cmp.Compare(a.number, b.number) })
	}
	return headwords, senses
}

func (w *lmfWriter) sense(at entrySense, links []wordnet.Link, frames []string) []string {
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
	for _, link := range links {
		if link.FromSense == at.position {
			w.link("SenseRelation", link.Type, w.senseID(link.To, link.ToSense), slices.Contains(betweenSenses, link.Type))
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
			w.link("SynsetRelation", link.Type, w.ids[link.To], !slices.Contains(senseOnly, link.Type))
		}
	}
	w.writeRoles(w.roles[i])
	for _, example := range s.Examples {
		w.text("Example", example)
	}
	w.end()
}

func (w *lmfWriter) link(element, relation, target string, allowed bool) {
	if allowed {
		w.empty(element, "relType", relation, "target", target)
	} else {
		w.empty(element, "relType", "other", "target", target, "dc:type", relation)
	}
}
