package wordnet

// classes are the parts of speech that have files of their own, in the order in
// which a lexicon keeps their synsets.
var classes = [...]struct {
	pos    POS
	suffix string
}{{Noun, "noun"}, {Verb, "verb"}, {Adjective, "adj"}, {Adverb, "adv"}}

// Class returns the part of speech, but Adjective for a satellite.
func (p POS) Class() POS {
	if p == Satellite {
		return Adjective
	}
	return p
}

// classOf returns the index of a part of speech in classes, or len(classes).
func classOf(pos POS) int {
	pos = pos.Class()
	for c := range classes {
		if classes[c].pos == pos {
			return c
		}
	}
	return len(classes)
}

// keyTypes has the part of speech for the digit that follows % in a sense key.
var keyTypes = map[byte]POS{'1': Noun, '2': Verb, '3': Adjective, '4': Adverb, '5': Satellite}

// pointerSymbols has WN-LMF's name for each pointer of wninput(5WN), and for
// the two that Open English WordNet adds.
var pointerSymbols = map[string]string{
	"@": "hypernym", "~": "hyponym",
	"@i": "instance_hypernym", "~i": "instance_hyponym",
	"#m": "holo_member", "%m": "mero_member",
	"#s": "holo_substance", "%s": "mero_substance",
	"#p": "holo_part", "%p": "mero_part",
	";c": "domain_topic", "-c": "has_domain_topic",
	";r": "domain_region", "-r": "has_domain_region",
	";u": "exemplifies", "-u": "is_exemplified_by",
	"*": "entails", "*^": "is_entailed_by",
	">": "causes", ">^": "is_caused_by",
	"$": "similar", "&": "similar",
	"!": "antonym", "=": "attribute", "+": "derivation",
	"^": "also", "<": "participle", `\`: "pertainym",
}

// Lexfiles are the lexicographer files of lexnames(5WN), by number.
var Lexfiles = []string{
	"adj.all", "adj.pert", "adv.all", "noun.Tops", "noun.act",
	"noun.animal", "noun.artifact", "noun.attribute", "noun.body", "noun.cognition",
	"noun.communication", "noun.event", "noun.feeling", "noun.food", "noun.group",
	"noun.location", "noun.motive", "noun.object", "noun.person", "noun.phenomenon",
	"noun.plant", "noun.possession", "noun.process", "noun.quantity", "noun.relation",
	"noun.shape", "noun.state", "noun.substance", "noun.time", "verb.body",
	"verb.change", "verb.cognition", "verb.communication", "verb.competition", "verb.consumption",
	"verb.contact", "verb.creation", "verb.emotion", "verb.motion", "verb.perception",
	"verb.possession", "verb.social", "verb.stative", "verb.weather", "adj.ppl",
}

// frames are the verb frames from number 1. Those after 35 are Open English WordNet's.
var frames = []string{
	"Something ----s",
	"Somebody ----s",
	"It is ----ing",
	"Something is ----ing PP",
	"Something ----s something Adjective/Noun",
	"Something ----s Adjective/Noun",
	"Somebody ----s Adjective",
	"Somebody ----s something",
	"Somebody ----s somebody",
	"Something ----s somebody",
	"Something ----s something",
	"Something ----s to somebody",
	"Somebody ----s on something",
	"Somebody ----s somebody something",
	"Somebody ----s something to somebody",
	"Somebody ----s something from somebody",
	"Somebody ----s somebody with something",
	"Somebody ----s somebody of something",
	"Somebody ----s something on somebody",
	"Somebody ----s somebody PP",
	"Somebody ----s something PP",
	"Somebody ----s PP",
	"Somebody's (body part) ----s",
	"Somebody ----s somebody to INFINITIVE",
	"Somebody ----s somebody INFINITIVE",
	"Somebody ----s that CLAUSE",
	"Somebody ----s to somebody",
	"Somebody ----s to INFINITIVE",
	"Somebody ----s whether INFINITIVE",
	"Somebody ----s somebody into V-ing something",
	"Somebody ----s something with something",
	"Somebody ----s INFINITIVE",
	"Somebody ----s VERB-ing",
	"It ----s that CLAUSE",
	"Something ----s INFINITIVE",
	"Somebody ----s at something",
	"Somebody ----s for something",
	"Somebody ----s on somebody",
	"Somebody ----s out of somebody",
}
