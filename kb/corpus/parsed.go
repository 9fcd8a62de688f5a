package corpus

import (
	"fmt"
	"io"
	"runtime"
	"sync"

	"rolenet/kb/wordnet"
)

// fewSkipped is how many bad sentences one file of a folder may have, however short it is.
const fewSkipped = 10

// A pool counts CoNLL-U on all cores. Each worker has a tally of its own, and
// whole numbers add up alike in any order, so the sharing of blocks leaves no trace.
type pool struct {
	jobs    chan job
	running sync.WaitGroup
	workers []*worker
	files   []*parsedFile
	keeper  *keeper // nil unless sentences are kept
}

type job struct {
	block
	of *parsedFile
}

// A parsedFile is how the sentences of one file fared.
type parsedFile struct {
	sync.Mutex
	Report
	name      string
	number    int32
	faultLine int
}

type worker struct {
	*analyser
	attester
	tally         *tally
	keepFrames    bool
	personPronoun reading
}

// The readings of what is left out.
var (
	otherPronoun = reading{id: -1, kind: pronounKind}
	otherName    = reading{id: -1, kind: nameKind}
)

func newPool(opt Options) *pool {
	p := &pool{jobs: make(chan job, runtime.GOMAXPROCS(0))}
	if opt.SentenceBytes > 0 {
		p.keeper = newKeeper(opt.SentenceBytes)
	}
	for range cap(p.jobs) {
		w := &worker{analyser: newAnalyser(opt.Vocabulary, opt.Language), tally: newTally(opt), keepFrames: opt.Frames}
		w.personPronoun = reading{id: w.tally.words.id(wordnet.Person), kind: pronounKind}
		w.keeper = p.keeper
		p.workers = append(p.workers, w)
		p.running.Go(func() {
			for j := range p.jobs {
				w.countBlock(j)
				j.release()
			}
		})
	}
	return p
}

// count hands out a file's blocks, and returns before they are all counted.
func (p *pool) count(r io.Reader, name string) error {
	f := &parsedFile{name: name, number: int32(len(p.files))}
	p.files = append(p.files, f)
	return eachBlock(r, name, func(b block) error {
		p.jobs <- job{b, f}
		return nil
	})
}

// stop waits for the workers to end.
func (p *pool) stop() {
	close(p.jobs)
	p.running.Wait()
}

// addTo adds the counts of a stopped pool to total. They are summed among
// themselves first, since total may hold fractions.
func (p *pool) addTo(total *tally) error {
	t := p.workers[0].tally
	for _, w := range p.workers[1:] {
		t.merge(w.tally)
	}
	for _, f := range p.files {
		if f.SkippedSentences > max(f.Sentences, fewSkipped) {
			return fmt.Errorf("%s: %w", f.name, f.mostlyBad())
		}
		t.report.add(f.Report)
	}
	total.merge(t)
	return nil
}

func (w *worker) countBlock(j job) {
	var r Report
	faultLine := 0
	_ = w.each(j.block, func() error { // never fails
		if w.fault == nil {
			r.Sentences++
			r.Tokens += int64(len(w.tokens) - 1)
			if w.countSentence(); len(w.uses) > 0 {
				w.attest(j.of)
			}
		} else if r.SkippedSentences++; r.FirstFault == nil {
			faultLine, r.FirstFault = w.faultLine, w.fault(j.file, w.faultLine)
		}
		return nil
	})
	j.of.Lock()
	defer j.of.Unlock()
	if r.FirstFault != nil && (j.of.FirstFault == nil || faultLine < j.of.faultLine) {
		j.of.faultLine, j.of.FirstFault = faultLine, r.FirstFault
	}
	j.of.add(r)
}

func (w *worker) countSentence() {
	w.uses = w.uses[:0]
	keep := w.keeper != nil && len(w.tokens) <= MaxKeptWords+1
	for i := range w.tokens {
		verb := &w.tokens[i]
		if !verb.lexical() || w.isBe(verb) {
			continue
		}
		arguments := w.arguments(verb)
		if len(arguments) == 0 {
			continue
		}
		word, verbFrame := w.tally.verbs.get(w.verbWord(verb)), ""
		if w.keepFrames {
			verbFrame = frame(verb, arguments)
		}
		first := len(w.uses)
		for _, arg := range arguments {
			noun := w.reading(arg)
			if noun == nil {
				continue
			}
			w.tally.addReadings(word, arg.slot, noun, verbFrame, 1)
			if keep && word.id >= 0 && noun.id >= 0 {
				w.uses = append(w.uses, use{verb: verb, noun: arg.filler, pair: pairKey{w.tally.slotOf.get(arg.slot).id, word.id, noun.id}})
			}
		}
		if len(w.uses) > first {
			w.noteObject(first, verb, arguments)
		}
	}
}

// reading returns what a filler counts as, or nil for a number, an adjective or the like.
func (w *worker) reading(arg argument) *reading {
	switch t := arg.filler; t.class {
	case pronounClass:
		if w.personal(t, arg.slot) {
			return &w.personPronoun
		}
		return &otherPronoun
	case nounClass, nameClass:
		if entity := entityOf(t); entity != "" {
			return w.tally.nouns.get(entity)
		} else if t.class == nameClass {
			return &otherName
		}
		return w.tally.nouns.get(w.nounWord(t))
	}
	return nil
}
