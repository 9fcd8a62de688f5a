//go:build unix

package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/relation"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

const (
	domainHoldOut = 5  // one occurrence in this many
	wellKnown     = 20 // different objects that a domain has for one of its own verbs
)

// A domain is a small corpus, of which a part is held out.
type domain struct {
	*indexed
	objects []map[string]int // by verb synset, of all its words
	held    [][2]string      // verbs with their objects
}

// weights learns patients from the input and a small corpus under several
// weights, and asks how far that corpus leads and whether its gaps stay filled.
func weights() {
	if *conllu == "" {
		fmt.Println("Not run: it needs -conllu.")
		return
	}
	db, d := scratch(), splitDomain(file("domain.tsv"))
	general := ask(db, "query", `SELECT source FROM corpora`)[0][0]
	rolenet(db, "import", "corpus", file("domain.tsv"))
	header("domain, general", "evidence that the domain has", "held-out objects covered", "relations of its verbs", "of verbs that it lacks", "good", "ungraded")
	for pair := range strings.FieldsSeq(*trials) {
		own, rest, _ := strings.Cut(pair, ",")
		rolenet(db, "weigh", "domain.tsv", own)
		rolenet(db, "weigh", general, rest)
		rolenet(db, "learn", "roles", "--roles", "patient")
		cells := []string{own + ", " + rest}
		read(db, func(tx *store.Tx) { cells = append(cells, d.measure(tx)...) })
		row(append(cells, patientGrades(db)...)...)
	}
}

// splitDomain writes the part that is learned from.
func splitDomain(path string) domain {
	w, counts := load(*conllu)
	d, random := domain{indexed: w, objects: make([]map[string]int, len(w.Synsets))}, rand.New(rand.NewPCG(1, 1))
	save(path, func(out io.Writer) {
		for _, r := range counts.Rows {
			verb, slot, noun := counts.Words[r.Verb], counts.Slots[r.Slot], counts.Words[r.Noun]
			for range int(r.Count) {
				if random.IntN(domainHoldOut) > 0 {
					fmt.Fprintf(out, "%s\t%s\t%s\t1\n", verb, slot, noun)
					d.note(verb, slot, noun)
				} else if slot == corpus.Object && noun[0] != '<' {
					d.held = append(d.held, [2]string{verb, noun})
				}
			}
		}
	})
	return d
}

func (d domain) note(verb, slot, noun string) {
	for _, synset := range d.Index.Senses(verb, wordnet.Verb) {
		if slot == corpus.Object {
			if d.objects[synset] == nil {
				d.objects[synset] = map[string]int{}
			}
			d.objects[synset][noun]++
		}
	}
}

func (d domain) measure(tx *store.Tx) []string {
	patient := must(tx.Roles("patient"))[0]
	pairs, words := must(stage.SensePairs(tx, patient, len(d.Synsets))), must(stage.Words(tx))
	concepts := make([][]int32, len(d.Synsets))
	for _, r := range must(relation.All(tx, store.Filter{})) {
		if r.RoleNo == patient.No {
			concepts[r.Verb] = append(concepts[r.Verb], r.Noun)
		}
	}
	var led, evidence, covered float64
	var own, others int
	for verb, objects := range d.objects {
		if len(objects) == 0 {
			others += len(concepts[verb])
		} else if len(objects) >= wellKnown {
			own += len(concepts[verb])
			for _, p := range pairs[verb] {
				if evidence += float64(p.Count); objects[words[p.Word]] > 0 {
					led += float64(p.Count)
				}
			}
		}
	}
	for _, pair := range d.held {
		above := d.ancestors(d.Index.Senses(pair[1], wordnet.Noun), len(d.Synsets))
		if slices.ContainsFunc(d.Index.Senses(pair[0], wordnet.Verb), func(verb int32) bool {
			return slices.ContainsFunc(concepts[verb], func(concept int32) bool { return slices.Contains(above, concept) })
		}) {
			covered++
		}
	}
	return []string{fmt.Sprintf("%.2f", led/evidence), fmt.Sprintf("%.2f", covered/float64(len(d.held))), strconv.Itoa(own), strconv.Itoa(others)}
}

// patientGrades returns the shares of the labelled verb senses' patients that are good, and that have no grade.
func patientGrades(db string) []string {
	if *input != "starter" {
		return []string{"", ""}
	}
	roles := ask(db, "eval", "grades", "learn/internal/model/labels/relations.tsv")
	patients := roles[slices.IndexFunc(roles, func(r []string) bool { return r[0] == "patient" })]
	return []string{patients[3], patients[6]}
}
