package corpus

var englishGrammar = grammar{
	roles: map[string]string{
		"instrument":       "with",
		"location":         "in at on",
		"result":           "into",
		"direction":        "toward towards through across along",
		"source_direction": "from out_of off",
		"target_direction": "to into onto",
	},
	// "They" and "them" stand for things too often to be evidence of a person.
	// "One" and "mine" are left to the nouns that they also are.
	pronouns: pronouns(`i me myself we us ourselves you yourself yourselves
		thou thee thyself ye he him himself she her herself oneself who whom whoever whomever
		someone somebody anyone anybody everyone everybody nobody no_one no-one`,
		`it itself they them themselves themself this that these those
		what whatever which whichever whose something anything everything nothing none
		all any both each either neither some another each_other one_another
		his hers its ours yours theirs there -pron-`),
	relatives:    words("who whom whose which that where when why how whereby wherein"),
	agentMarkers: words("by"),
	notAgents: words(`time end noon midnight morning evening night day tomorrow
		monday tuesday wednesday thursday friday saturday sunday percent means way
		hand mail email phone mistake accident chance default`),
	copulas:       words("be"),
	unaccusatives: words("fall go come become arrive die rise retire escape vanish fade"),
	// Who is eager to please does the pleasing; who is easy to please does not.
	subjectControl: words("promise use spend able unable eager willing unwilling likely unlikely about glad happy afraid reluctant anxious"),
}

// The rest serves constructions that are read in English alone.

// formsOfBe stand in for a missing lemma.
var formsOfBe = words("am is are was were been being 's 're 'm")

// beforeInfinitives are the auxiliaries that show a verb with no tag to be uninflected.
var beforeInfinitives = words("will would shall should can could may might must do does did 'll")

// adverbialNouns are no objects of a relative clause with no pronoun: the day I left.
var adverbialNouns = words("time day night morning evening week month year moment minute instant way reason place")

// complexPrepositions are those that parsers read as a phrase around a noun.
var complexPrepositions = map[string]bool{
	"obl:in_front_of": true, "obl:on_top_of": true, "obl:in_spite_of": true, "obl:in_terms_of": true,
	"obl:in_case_of": true, "obl:in_place_of": true, "obl:in_favor_of": true, "obl:in_favour_of": true,
	"obl:by_means_of": true, "obl:by_way_of": true, "obl:on_behalf_of": true, "obl:on_account_of": true,
	"obl:in_addition_to": true, "obl:in_relation_to": true, "obl:with_respect_to": true, "obl:with_regard_to": true,
	"obl:in_accordance_with": true, "obl:in_connection_with": true,
}
