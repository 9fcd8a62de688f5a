package corpus

var estonian = grammar{
	roles: map[string]string{
		"instrument":       "com abil",
		"location":         "ine ade peal juures sees",
		"result":           "tra",
		"direction":        "poole suunas mööda läbi",
		"source_direction": "ela abl juurest pealt alt seest",
		"target_direction": "ill add all ter juurde peale sisse", // add is the short illative
	},
	pronouns: pronouns(`mina ma sina sa tema ta meie me teie te keegi igaüks kes`,
		`nemad nad see need too mis miski kõik ise oma teineteise üksteise`),
	relatives:      words("kes mis"),
	reflexives:     words("end ennast"),
	reflexiveVerbs: []affix{{before: "end_"}, {before: "ennast_"}},
	compoundMark:   "_",
	agentMarkers:   words("poolt"),
	copulas:        words("olema"),
	subjectControl: words("tõotama"),
}
