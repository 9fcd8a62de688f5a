package annotate

import (
	"context"
	"io"
	"strconv"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
)

// miscKeys are those that annotating writes, and replaces.
var miscKeys = []string{"VerbSense", "VerbConfidence", "NounSense", "NounConfidence", "NounRole", "NounConcept"}

// miscValue replaces what would end an item of MISC.
var miscValue = strings.NewReplacer("|", "_", "=", "_", " ", "_", "\t", "_", "\n", "_", "\r", "_")

// A note is what one token is told by all the uses that it is part of.
type note struct {
	verb            Answer
	noun            Argument // its surest sense
	roles, concepts []string // each after its verb's ID
}

func (n *note) items() (items []string) {
	sense := func(kind, key string, chance float64) {
		if key != "" {
			items = append(items, kind+"Sense="+miscValue.Replace(key), kind+"Confidence="+strconv.FormatFloat(chance, 'f', 2, 64))
		}
	}
	sense("Verb", n.verb.Sense, n.verb.Chance)
	sense("Noun", n.noun.Sense, n.noun.Chance)
	if len(n.roles) > 0 {
		items = append(items, "NounRole="+strings.Join(n.roles, ","))
	}
	if len(n.concepts) > 0 {
		items = append(items, "NounConcept="+miscValue.Replace(strings.Join(n.concepts, ",")))
	}
	return items
}

// CoNLLU copies the CoNLL-U at path to w, with the annotations in MISC.
func (a *Annotator) CoNLLU(ctx context.Context, path string, w io.Writer, report input.Reporter) error {
	notes, items := map[int32]*note{}, map[int32][]string{} // by line
	at := func(t corpus.Token) *note {
		if notes[t.Line] == nil {
			notes[t.Line] = new(note)
		}
		return notes[t.Line]
	}
	var text []byte
	return a.Run(ctx, path, Stream{
		Want: Arguments,
		Use: func(use corpus.Use, r Result) error {
			at(use.Tokens[0]).verb = r.Answer
			head := strconv.Itoa(int(use.Tokens[0].ID)) + ":"
			for i, arg := range r.Args {
				n := at(use.Tokens[1+i])
				if arg.Chance > n.noun.Chance {
					n.noun = arg
				}
				if arg.Role != "" {
					n.roles = append(n.roles, head+arg.Role)
				}
				if arg.Concept != "" {
					n.concepts = append(n.concepts, head+arg.Concept)
				}
			}
			return nil
		},
		Text: func(p corpus.Passage) (err error) {
			for line, n := range notes {
				items[line] = n.items()
			}
			if text, err = p.Append(text[:0], miscKeys, items); err == nil {
				_, err = w.Write(text)
			}
			clear(notes)
			clear(items)
			return err
		},
	}, report)
}
