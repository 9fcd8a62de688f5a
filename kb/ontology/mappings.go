package ontology

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"rolenet/kb/input"
)

var errMapping = errors.New("not a mapping: expected a line of WordNet's data.noun that ends in a term such as &%Human=")

// readMappings reads WordNet data lines that end in SUMO terms. It names a
// synset by its words' sense keys, since offsets differ between copies.
func readMappings(name string, r io.Reader) ([]Mapping, error) {
	var mappings []Mapping
	err := input.EachLine(name, r, func(_ int, line string) error {
		if line == "" || line[0] < '0' || line[0] > '9' {
			return nil // a comment, or the licence
		}
		keys, err := nounKeys(line)
		for _, concept := range mappedTerms(line) {
			for _, key := range keys {
				mappings = append(mappings, Mapping{key, concept})
			}
		}
		return err
	})
	return mappings, err
}

// nounKeys returns the sense keys of a data line, or none if it is no noun's.
func nounKeys(line string) ([]string, error) {
	record, _, _ := strings.Cut(line, "|")
	head := strings.Fields(record)
	if len(head) < 5 {
		return nil, errMapping
	}
	lexfile, pos, words := head[1], head[2], head[4:]
	count, err := strconv.ParseUint(head[3], 16, 8)
	if err != nil || len(words) <= 2*int(count) {
		return nil, errMapping
	}
	var keys []string
	for i := 0; pos == "n" && i < int(count); i++ {
		lexID, err := strconv.ParseUint(words[2*i+1], 16, 8)
		if err != nil {
			return nil, errMapping
		}
		keys = append(keys, fmt.Sprintf("%s%%1:%s:%02d::", strings.ToLower(words[2*i]), lexfile, lexID))
	}
	return keys, nil
}

// maxTerms bounds the terms read from one line; SUMO's lines have at most a few.
const maxTerms = 16

// mappedTerms returns the terms that a line's synset equals (=), is below (+)
// or is an instance of (@). The marks : [ and ] deny those, and map nothing.
func mappedTerms(line string) []string {
	var terms []string
	for len(terms) < maxTerms {
		at := strings.LastIndex(line, "&%")
		if at < 0 {
			break
		}
		term := strings.TrimSpace(line[at+2:])
		line = line[:at]
		if term == "" || strings.ContainsAny(term, " \t") {
			break
		}
		if name, mark := term[:len(term)-1], term[len(term)-1:]; strings.ContainsAny(mark, "=+@") && isName(name) {
			terms = append(terms, name)
		}
	}
	return terms
}
