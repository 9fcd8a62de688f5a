package wordnet

import (
	"strings"
	"testing"
)

// An extension and its base give the same role links, apart or in one file.
func FuzzExtension(f *testing.F) {
	base := strings.TrimSuffix(lexicon(entry("dog", "n", `<Sense id="s1" synset="a" note="sense number 2"/>`)+
		`<Synset id="a"/><Synset id="v" partOfSpeech="v"/>`), "</LexicalResource>")
	f.Add("v", "involved_agent", "", "a")
	f.Add("a", "role", "topic", "v")
	f.Add("v", "other", "undergoer", "s1")
	f.Add("v", "patient", "", "nothing")
	f.Fuzz(func(t *testing.T, from, name, subtype, to string) {
		more := `<LexiconExtension id="more"><Extends id="x" version="2025+"/><ExternalSynset id="` + from + `"><SynsetRelation relType="` +
			name + `" dc:type="` + subtype + `" target="` + to + `"/></ExternalSynset></LexiconExtension></LexicalResource>`
		var apart []*Extension
		opt := Options{Extension: func(x *Extension) { apart = append(apart, x) }}
		if _, err := readDocument(t.Context(), "more.xml", strings.NewReader("<LexicalResource>"+more), opt); err != nil || len(apart) != 1 {
			return
		}
		alone := must(readDocument(t.Context(), "x.xml", strings.NewReader(base+"</LexicalResource>"), Options{}))
		links, _ := apart[0].RoleLinks(alone[0], Options{}) // there are none if it is refused
		if merged, _, err := parse(t, base+more); err == nil {
			equal(t, links, merged[0].RoleLinks())
		}
	})
}
