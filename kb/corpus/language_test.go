package corpus

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"rolenet/kb/wordnet"
)

// lexicon indexes verbs and nouns, each written as word or word/irregular-form.
// A word has as many senses as it is listed.
func lexicon(language, verbs, nouns string) Options {
	l := &wordnet.Lexicon{Metadata: wordnet.Metadata{Language: language}}
	for pos, list := range map[wordnet.POS]string{wordnet.Verb: verbs, wordnet.Noun: nouns} {
		for _, entry := range words(list) {
			lemma, form, irregular := strings.Cut(entry, "/")
			l.Synsets = append(l.Synsets, wordnet.Synset{POS: pos, Senses: []wordnet.Sense{{Lemma: lemma}}})
			if irregular {
				l.Forms = append(l.Forms, wordnet.Form{Form: form, Word: lemma, POS: pos})
			}
		}
	}
	return Options{Vocabulary: wordnet.NewIndex(l), Language: language}
}

func TestTreebanksOfEachLanguage(t *testing.T) {
	const (
		third = "Gender=Masc|Number=Sing|Person=3|PronType=Prs"
		first = "Number=Sing|Person=1"
		past  = "Gender=Masc|Tense=Past|VerbForm=Part"
	)
	for _, c := range []struct{ name, language, verbs, nouns, tree, want string }{
		{"contraction and pronouns", "fr", "manger", "lit",
			"je~moi/PRON/3/nsubj le~lui/PRON/3/obj/" + third + " mange~manger/VERB/0/root au/ADP/5/case lit/NOUN/3/obl:mod",
			"manger obl:à lit 1; manger subj <person> 1"},
		{"clitic that the wordnet lacks", "fr", "laver", "",
			"il~lui/PRON/3/nsubj/" + third + " se~soi/PRON/3/obj/Reflex=Yes lave~laver/VERB/0/root", "laver subj <person> 1"},
		{"elided clitic under control", "fra", "asseoir s’asseoir", "chat",
			"chat/NOUN/2/nsubj veut~vouloir/VERB/0/root s'~soi/PRON/4/expl:pv asseoir/VERB/2/xcomp", "s’asseoir subj chat 1"},
		{"passive pronoun", "fr", "couper", "chef",
			"il~lui/PRON/2/nsubj:pass/" + third + " coupé~couper/VERB/0/root par/ADP/4/case chef/NOUN/2/obl", "couper subj chef 1"},
		{"means of a passive", "fr", "fixer", "rivet",
			"fixé~fixer/VERB/0/root/" + past + " par/ADP/3/case rivet/NOUN/1/obl:mod", "fixer obl:par rivet 1"},
		{"compound", "fr", "falloir", "pomme pomme_de_terre",
			"il~lui/PRON/2/expl:subj/" + third + " faut~falloir/VERB/0/root pommes~pomme/NOUN/2/obj de/ADP/5/case terre/NOUN/3/nmod", "falloir obj pomme_de_terre 1"},
		{"relative", "fr", "couper", "pain",
			"pain/NOUN/0/root que/PRON/4/obj/PronType=Rel on/PRON/4/nsubj/Person=3|PronType=Ind coupe~couper/VERB/1/acl:relcl", "couper obj pain 1; couper subj <person> 1"},
		{"dont", "fr", "parler", "livre", "livre/NOUN/0/root dont/PRON/3/iobj/PronType=Rel parle~parler/VERB/1/acl:relcl", "parler obl:de livre 1"},
		{"participle", "fr", "couper", "pain chef",
			"pain/NOUN/0/root coupé~couper/VERB/1/acl/" + past + " par/ADP/4/case chef/NOUN/2/obl:agent", "couper obj pain 1; couper subj chef 1"},
		{"unaccusative", "fr-CA", "venir", "homme", "homme/NOUN/0/root venu~venir/VERB/1/acl/" + past, "venir subj homme 1"},

		{"particle and clitic", "de", "stellen sich_stellen vorstellen sich_vorstellen", "Gast",
			"Gast/NOUN/2/nsubj stellt~stellen/VERB/0/root sich~er|es|sie/PRON/2/obj vor/ADP/2/compound:prt", "sich_vorstellen subj gast 1"},
		{"bracketed clitic", "ger", "(sich)_freuen", "Gast", "Gast/NOUN/2/nsubj freut~freuen/VERB/0/root sich/PRON/2/expl:pv", "(sich)_freuen subj gast 1"},
		{"alternatives with a particle", "de", "abfallen", "Blatt",
			"Blatt/NOUN/2/nsubj fällt~fällen|fallen/VERB/0/root ab/ADP/2/compound:prt", "abfallen subj blatt 1"},
		{"dative on the article", "de", "helfen", "Kind", "hilf~helfen/VERB/0/root dem~der/DET/3/det/Case=Dat Kind/NOUN/1/obj", "helfen iobj kind 1"},
		{"two-way prepositions", "de", "laufen", "Wald Haus Park",
			"laufen/VERB/0/root in/ADP/3/case Wald/NOUN/1/obl/Case=Acc ins~in/ADP/5/case Haus/NOUN/1/obl im/ADP/7/case Park/NOUN/1/obl/Case=Dat",
			"laufen obl:in park 1; laufen obl:in:acc haus 1; laufen obl:in:acc wald 1"},
		{"conjoined passives", "de", "waschen trocknen", "Hemd",
			"Hemd/NOUN/2/nsubj:pass waschen/VERB/0/root/VerbForm=Part trocknen/VERB/2/conj/VerbForm=Part", "trocknen obj hemd 1; waschen obj hemd 1"},
		{"plain acl", "de", "bellen", "Hund", "Hund/NOUN/0/root der/PRON/3/nsubj/PronType=Dem,Rel bellt~bellen/VERB/1/acl", "bellen subj hund 1"},

		{"personal a", "es", "ver", "niña", "vio~ver/VERB/0/root a/ADP/3/case niña/NOUN/1/obj", "ver obj niña 1"},
		{"dative clitic", "spa", "dar", "", "les~él/PRON/2/obl:arg/Case=Dat|Number=Plur|Person=3 dio~dar/VERB/0/root", "dar iobj <person> 1"},
		{"first-person clitic", "es", "quejar quejarse", "ruido",
			"me~yo/PRON/2/iobj/" + first + " quejo~quejar/VERB/0/root/" + first + " del/ADP/4/case ruido/NOUN/2/obj", "quejarse obl:de ruido 1"},
		{"first-person object", "es", "ver verse", "", "me~yo/PRON/2/obj/" + first + " ve~ver/VERB/0/root/Number=Sing|Person=3", "ver obj <person> 1"},
		{"reflexive passive", "pt-BR", "vender vender-se", "casa", "vendem~vender/VERB/0/root se/PRON/1/expl casas~casa/NOUN/1/nsubj:pass", "vender obj casa 1"},
		{"phrase labelled obj", "pt", "assistir", "jogo", "assistir/VERB/0/root ao/ADP/3/case jogo/NOUN/1/obj", "assistir obl:a jogo 1"},
		{"enclitic", "it", "porre porsi", "problema", "problema/NOUN/3/nsubj si/PRON/3/expl pone~porre/VERB/0/root", "porsi subj problema 1"},
		{"ci that is no clitic of the subject", "it", "volere volersi", "tempo",
			"ci/PRON/2/expl vuole~volere/VERB/0/root/Person=3 tempo/NOUN/2/nsubj", "volere subj tempo 1"},
		{"impersonal", "it", "vendere", "casa", "si/PRON/2/expl:impers vendono~vendere/VERB/0/root case~casa/NOUN/2/nsubj", "vendere obj casa 1"},

		{"parts linked in the form", "nl", "bellen_op bellen", "zonnebloem bloem bakker",
			"zonnebloemen~zon_bloem/NOUN/2/obj opgebeld~op_bellen/VERB/0/root dorpsbakker~dorp_bakker/NOUN/2/nsubj",
			"bellen_op obj zonnebloem 1; bellen_op subj bakker 1"},
		{"clitic with a particle in the lemma", "nl", "vragen zich_afvragen", "",
			"hij/PRON/2/nsubj vraagt~af_vragen/VERB/0/root zich/PRON/2/expl:pv af/ADP/2/compound:prt", "zich_afvragen subj <person> 1"},
		{"particle first", "et", "sööma ära_sööma", "supilusikas",
			"ta~tema/PRON/2/nsubj sõi~sööma/VERB/0/root supilusikaga~supi_lusikas/NOUN/2/obl/Case=Com ära/ADV/2/compound:prt",
			"ära_sööma obl:com supilusikas 1; ära_sööma subj <person> 1"},
		{"case of a relative pronoun", "fi", "leikata", "leipäveitsi",
			"leipäveitsi~leipä#veitsi/NOUN/0/root jolla~joka/PRON/3/obl/Case=Ade|PronType=Rel leikata/VERB/1/acl:relcl", "leikata obl:ade leipäveitsi 1"},

		{"oblique cases", "ru", "резать", "хлеб нож друг",
			"режет~резать/VERB/0/root хлеб/NOUN/1/obj/Case=Acc ножом~нож/NOUN/1/obl/Case=Ins другу~друг/NOUN/1/obl/Case=Dat",
			"резать iobj друг 1; резать obj хлеб 1; резать obl:ins нож 1"},
		{"clitic after the verb", "cs", "bát_se", "pes", "pes/NOUN/3/nsubj se/PRON/3/expl:pv bojí~bát/VERB/0/root", "bát_se subj pes 1"},
		{"clitic with no features", "sv", "bry_sig_om", "katt", "katt/NOUN/2/nsubj bryr~bry/VERB/0/root sig/PRON/2/obj om/ADP/2/compound:prt", "bry_sig_om subj katt 1"},
		{"dative object", "is", "kasta", "bolti", "kasta/VERB/0/root bolta~bolti/NOUN/1/obj/Case=Dat", "kasta obj bolti 1"},
		{"postposition of an object", "ja", "飲む", "水", "水/NOUN/3/obj を/ADP/1/case 飲む/VERB/0/root", "飲む obj 水 1"},
		{"points in the wordnet", "he", "קָנָה", "!שֻׁלְחָן", "קנה/VERB/0/root את/ADP/3/case שולחן/NOUN/1/obj", "קָנָה obj !שֻׁלְחָן 1"},
		{"points in the text", "arb", "كتب", "درس", "كَتَبَ/VERB/0/root دَرْس/NOUN/1/obj", "كتب obj درس 1"},

		{"past tense with no lemma", "en", "find/found found", "bone bones", "found~_/VBD/0/root bones~_/NNS/1/obj", "find obj bone 1"},
		{"present tense with no lemma", "en", "find/found found", "city", "found~_/VBP/0/root city~_/NOUN/1/obj", "found obj city 1"},
		{"no lemma or tag", "en", "see/saw see saw fee/feed feed feed", "dog",
			"saw~_/VERB/0/root dog/NOUN/1/obj feed~_/VERB/0/root dog/NOUN/3/obj will/AUX/6/aux saw~_/VERB/0/root dog/NOUN/6/obj",
			"feed obj dog 1; saw obj dog 1; see obj dog 1"},
		{"content clause", "en", "hurt know", "fact",
			"know/VB/0/root fact/NOUN/1/obj that/SCONJ/5/mark that/PRON/5/nsubj hurts~hurt/VBZ/2/acl", "know obj fact 1"},
		{"particle that stays last", "en", "look overlook", "plan", "look/VB/0/root over/ADP/1/compound:prt plan/NOUN/1/obj", "look obj plan 1"},
	} {
		t.Run(c.language+"/"+c.name, func(t *testing.T) {
			check(t, write(t, "a", conllu(c.tree)), lexicon(c.language, c.verbs, c.nouns), c.want)
		})
	}
}

func TestCountTableInAnotherLanguage(t *testing.T) {
	table := "op_bellen\tsubj\tik\t2\nop_bellen\tobj\tstaat_hoofd\t1\nop_bellen\tobj\thet\t1\nop_bellen\tobj\thuis van hoofd\t1\n"
	check(t, write(t, "a", table), lexicon("nl", "opbellen", "ik het hoofd staatshoofd"), "opbellen obj staatshoofd 1; opbellen subj <person> 2")
}

func TestRoleSlots(t *testing.T) {
	want := words("agent direction instrument location patient recipient result source_direction target_direction")
	for language := range grammars {
		slots := RoleSlots(language)
		if got := slices.Sorted(maps.Keys(slots)); !slices.Equal(got, want) {
			t.Errorf("%s has the roles %q", language, got)
		}
		for _, slot := range slices.Concat(slices.Collect(maps.Values(slots))...) {
			if Slot(slot) != slot {
				t.Errorf("%s: no corpus can have the slot %q", language, slot)
			}
		}
	}
	for language, want := range map[string]string{"en-GB": "obl:with", "eng": "obl:with", "FRE": "obl:avec", "nld_BE": "obl:met", "ekk": "obl:com obl:abil"} {
		if got := strings.Join(RoleSlots(language)["instrument"], " "); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
	if got := RoleSlots("he"); got != nil {
		t.Errorf("got %q for a language with no table", got)
	}
}
