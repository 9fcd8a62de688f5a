package corpus

import (
	"fmt"
	"strings"
	"testing"
)

// conllu expands words written as form/TAG/head/deprel[/feats[/misc]]. The form
// may be form~lemma, and a Penn tag for a verb goes to XPOS.
func conllu(words string) string {
	var text strings.Builder
	for i, word := range strings.Fields(words) {
		f := append(strings.Split(word, "/"), "_", "_")
		form, lemma, ok := strings.Cut(f[0], "~")
		if !ok {
			lemma = form
		}
		upos, xpos := f[1], "_"
		if strings.HasPrefix(upos, "VB") {
			upos, xpos = "VERB", upos
		}
		fmt.Fprintf(&text, "%d\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t_\t%s\n", i+1, form, lemma, upos, xpos, f[4], f[2], f[3], f[5])
	}
	return text.String() + "\n"
}

var toUD1 = strings.NewReplacer("/obj", "/dobj", "nsubj:pass", "nsubjpass", "aux:pass", "auxpass", "obl:agent", "nmod", "/obl", "/nmod", "/fixed", "/mwe")

// Each case has a UD v2 tree, from which UD v1's follows, and spaCy's.
var constructions = []struct{ name, ud, spacy, want string }{
	{"ditransitive",
		"He/PRON/2/nsubj gave~give/VBD/0/root cat/NOUN/2/iobj milk/NOUN/2/obj",
		"He/PRON/2/nsubj gave~give/VBD/0/ROOT cat/NOUN/2/dative milk/NOUN/2/dobj",
		"give iobj cat 1; give obj milk 1; give subj <person> 1"},
	{"recipient with to",
		"give/VB/0/root it/PRON/1/obj to/ADP/4/case cat/NOUN/1/obl",
		"give/VB/0/ROOT it/PRON/1/dobj to/ADP/1/dative cat/NOUN/3/pobj",
		"give obl:to cat 1"},
	{"passive",
		"pie/NOUN/3/nsubj:pass was~be/AUX/3/aux:pass cut/VBN/0/root by/ADP/5/case cook/NOUN/3/obl:agent and/CCONJ/7/cc eaten~eat/VBN/3/conj",
		"pie/NOUN/3/nsubjpass was~be/AUX/3/auxpass cut/VBN/0/ROOT by/ADP/3/agent cook/NOUN/4/pobj and/CCONJ/3/cc eaten~eat/VBN/3/conj",
		"cut obj pie 1; eat obj pie 1; cut subj cook 1"},
	{"by, with and without an agent",
		"cut/VBN/0/root by/ADP/3/case cook/NOUN/1/obl by/ADP/5/case hand/NOUN/1/obl",
		"cut/VBN/0/ROOT by/ADP/1/agent cook/NOUN/2/pobj by/ADP/1/prep hand/NOUN/4/pobj",
		"cut obl:by hand 1; cut subj cook 1"},
	{"passive of a recipient",
		"cat/NOUN/3/nsubj:pass was~be/AUX/3/aux:pass given~give/VBN/0/root milk/NOUN/3/obj",
		"cat/NOUN/3/nsubjpass was~be/AUX/3/auxpass given~give/VBN/0/ROOT milk/NOUN/3/dobj",
		"give iobj cat 1; give obj milk 1"},
	{"particles and compounds",
		"look/VB/0/root up/ADP/1/compound:prt ice/NOUN/4/compound cream/NOUN/1/obj eat/VB/1/conj up/ADP/5/compound:prt fig/NOUN/8/compound pie/NOUN/5/obj",
		"look/VB/0/ROOT up/ADP/1/prt ice/NOUN/4/compound cream/NOUN/1/dobj eat/VB/1/conj up/ADP/5/prt fig/NOUN/8/compound pie/NOUN/5/dobj",
		"eat obj pie 1; look_up obj ice_cream 1"},
	{"no lemmas",
		"cats~_/NOUN/2/nsubj looks~_/VBZ/0/root up~_/ADP/2/compound:prt hot~_/ADJ/5/amod dogs~_/NOUN/2/obj",
		"cats~_/NOUN/2/nsubj looks~_/VBZ/0/ROOT up~_/ADP/2/prt hot~_/ADJ/5/amod dogs~_/NOUN/2/dobj",
		"look_up obj hot_dog 1; look_up subj cat 1"},
	{"conjuncts",
		"cat/NOUN/2/nsubj eat/VBP/0/root pie/NOUN/2/obj fig/NOUN/3/conj nut/NOUN/3/conj purr/VBP/2/conj in/ADP/8/case bed/NOUN/6/obl on/ADP/10/case mat/NOUN/8/conj",
		"cat/NOUN/2/nsubj eat/VBP/0/ROOT pie/NOUN/2/dobj fig/NOUN/3/conj nut/NOUN/4/conj purr/VBP/2/conj in/ADP/6/prep bed/NOUN/7/pobj on/ADP/7/conj mat/NOUN/9/pobj",
		"eat obj fig 1; eat obj nut 1; eat obj pie 1; purr obl:in bed 1; purr obl:on mat 1; eat subj cat 1; purr subj cat 1"},
	{"relative pronoun",
		"dog/NOUN/0/root that/PRON/3/nsubj bark/VBP/1/acl:relcl bite/VBP/3/conj",
		"dog/NOUN/0/ROOT that/PRON/3/nsubj bark/VBP/1/relcl bite/VBP/3/conj",
		"bark subj dog 1; bite subj dog 1"},
	{"gap under control",
		"book/NOUN/0/root I/PRON/3/nsubj want/VBP/1/acl:relcl to/PART/5/mark read/VB/3/xcomp",
		"book/NOUN/0/ROOT I/PRON/3/nsubj want/VBP/1/relcl to/PART/5/aux read/VB/3/xcomp",
		"read obj book 1; read subj <person> 1; want subj <person> 1"},
	{"stranded preposition",
		"knife/NOUN/0/root we/PRON/3/nsubj cut/VBD/1/acl:relcl with/ADP/3/obl",
		"knife/NOUN/0/ROOT we/PRON/3/nsubj cut/VBD/1/relcl with/ADP/3/prep",
		"cut obl:with knife 1; cut subj <person> 1"},
	{"stranded preposition after a passive",
		"knife/NOUN/0/root pie/NOUN/3/nsubj:pass cut/VBN/1/acl:relcl with/ADP/3/obl",
		"knife/NOUN/0/ROOT pie/NOUN/3/nsubjpass cut/VBN/1/relcl with/ADP/3/prep",
		"cut obj pie 1; cut obl:with knife 1"},
	{"adverbial relative",
		"day/NOUN/0/root dog/NOUN/3/nsubj left~leave/VBD/1/acl:relcl",
		"day/NOUN/0/ROOT dog/NOUN/3/nsubj left~leave/VBD/1/relcl",
		"leave subj dog 1"},
	{"participles",
		"baked~bake/VBN/2/amod pie/NOUN/0/root cooling~cool/VBG/2/acl",
		"baked~bake/VBN/2/amod pie/NOUN/0/ROOT cooling~cool/VBG/2/acl",
		"bake obj pie 1; cool subj pie 1"},
	{"object control",
		"they/PRON/2/nsubj want/VBP/0/root dog/NOUN/2/obj to/PART/5/mark bark/VB/2/xcomp",
		"they/PRON/2/nsubj want/VBP/0/ROOT dog/NOUN/5/nsubj to/PART/5/aux bark/VB/2/ccomp",
		"want obj dog 1; bark subj dog 1"},
	{"copula",
		"dog/NOUN/3/nsubj is~be/AUX/3/cop eager/ADJ/0/root to/PART/5/mark play/VB/3/xcomp",
		"dog/NOUN/2/nsubj is~be/VBZ/0/ROOT eager/ADJ/2/acomp to/PART/5/aux play/VB/3/xcomp",
		"play subj dog 1"},
	{"prepositions of several words",
		"run/VB/0/root out/ADP/4/case of/ADP/2/fixed room/NOUN/1/obl in/ADP/6/case front/NOUN/1/obl of/ADP/8/case car/NOUN/6/nmod",
		"run/VB/0/ROOT out/ADP/1/prep of/ADP/2/prep room/NOUN/3/pobj in/ADP/1/prep front/NOUN/5/pobj of/ADP/6/prep car/NOUN/7/pobj",
		"run obl:in_front_of car 1; run obl:out_of room 1"},
	{"phrase on a noun",
		"eat/VB/0/root pie/NOUN/1/obj with/ADP/4/case cream/NOUN/2/nmod today/NOUN/1/obl:tmod",
		"eat/VB/0/ROOT pie/NOUN/1/dobj with/ADP/2/prep cream/NOUN/3/pobj today/NOUN/1/npadvmod",
		"eat obj pie 1"},
	{"names",
		"Ann/PROPN/2/nsubj/_/NE=person met~meet/VBD/0/root Bush/PROPN/2/obj in/ADP/5/case Rome/PROPN/2/obl/_/SpaceAfter=No|NER=B-GPE",
		"Ann/PROPN/2/nsubj/_/NE=PERSON met~meet/VBD/0/ROOT Bush/PROPN/2/dobj in/ADP/2/prep Rome/PROPN/4/pobj/_/NE=GPE",
		"meet obl:in <location> 1; meet subj <person> 1"},
}

func TestLabelSchemesAgree(t *testing.T) {
	for _, c := range constructions {
		for scheme, words := range map[string]string{"UD2": c.ud, "UD1": toUD1.Replace(c.ud), "spaCy": c.spacy} {
			t.Run(c.name+"/"+scheme, func(t *testing.T) { check(t, write(t, "a", conllu(words)), english, c.want) })
		}
	}
}

func TestFrames(t *testing.T) {
	opt := english
	opt.Frames = true
	text := conllu("cut/VB/0/root pie/NOUN/1/obj with/ADP/4/case it/PRON/1/obl") + conllu("pie/NOUN/2/nsubj:pass cut/VBN/0/root")
	check(t, write(t, "a", text), opt, "cut obj pie 1 subj:obj; cut obj pie 1 subj:obj:pp")
}
