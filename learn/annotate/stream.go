package annotate

import (
	"cmp"
	"context"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/learn/restrictions"
)

// The bounds of a batch, which grow so that the first answers come at once and the rest quickly.
const (
	firstBatch, batchGrowth, lastBatch = 8, 16, 1 << 18

	passageCost = 1 << 10 // in uses, so that text with few verbs is not held without bound
)

// A Stream says what to do with the uses in a table or in CoNLL-U.
type Stream struct {
	Want     Want
	Labelled bool // as for [corpus.UseOptions]

	Use   func(corpus.Use, Result) error
	Text  func(corpus.Passage) error // if set, is given all of the CoNLL-U, each passage after its uses
	Flush func() error               // if set, is called whenever all that has come is answered
}

// An event is a use or a passage.
type event struct {
	use     *corpus.Use
	passage *corpus.Passage
}

// Run answers the uses at path in order. It reads ahead, and takes whatever has
// come as a batch. So a file goes quickly, and a program that sends one use gets its answer.
func (a *Annotator) Run(ctx context.Context, path string, s Stream, report input.Reporter) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	events := make(chan event, lastBatch)
	send := func(e event) error {
		select {
		case events <- e:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	options := a.Concepts.UseOptions()
	if options.Labelled = s.Labelled; s.Text != nil {
		options.Text = func(p corpus.Passage) error {
			err := send(event{passage: &p})
			for i := 0; err == nil && i < min(p.Size()>>8, passageCost); i++ {
				err = send(event{})
			}
			return err
		}
	}
	var unread error
	go func() {
		defer close(events)
		unread = restrictions.ReadUses(ctx, path, options, report, func(use corpus.Use) error { return send(event{use: &use}) })
	}()
	var unknown unknownVerbs
	s.Use = unknown.watch(s.Use)
	var batch []event
	for most := firstBatch; ; most = min(most*batchGrowth, lastBatch) {
		first, ok := <-events
		if !ok {
			unknown.note(report)
			return unread
		}
		for batch = append(batch[:0], first); len(batch) < most && len(events) > 0; {
			batch = append(batch, <-events)
		}
		if err := a.answer(ctx, batch, s); err != nil {
			return err
		}
	}
}

type unknownVerbs struct {
	uses, unknown int
	first         string
}

func (u *unknownVerbs) watch(next func(corpus.Use, Result) error) func(corpus.Use, Result) error {
	return func(use corpus.Use, r Result) error {
		if u.uses++; r.Sense == "" {
			u.unknown, u.first = u.unknown+1, cmp.Or(u.first, use.Form)
		}
		return next(use, r)
	}
}

func (u *unknownVerbs) note(report input.Reporter) {
	if u.unknown > 0 {
		report.Notef("verbs that the wordnet lacks: %d of %d, such as %.40s", u.unknown, u.uses, u.first)
	}
}

func (a *Annotator) answer(ctx context.Context, batch []event, s Stream) error {
	uses := make([]corpus.Use, 0, len(batch))
	for _, e := range batch {
		if e.use != nil {
			uses = append(uses, *e.use)
		}
	}
	results, err := a.Annotate(ctx, uses, s.Want)
	for i := 0; err == nil && i < len(batch); i++ {
		if e := batch[i]; e.use != nil {
			err, results = s.Use(*e.use, results[0]), results[1:]
		} else if e.passage != nil {
			err = s.Text(*e.passage)
		}
	}
	if err == nil && s.Flush != nil {
		err = s.Flush()
	}
	return err
}
