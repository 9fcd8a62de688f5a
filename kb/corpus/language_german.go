package corpus

var german = grammar{
	roles: map[string]string{
		"instrument":       "mit mittels",
		"location":         "in an auf bei unter",
		"result":           "zu in:acc",
		"direction":        "durch entlang über:acc",
		"source_direction": "aus von",
		"target_direction": "nach zu in:acc an:acc auf:acc",
	},
	pronouns: pronouns(`ich mich mir du dich dir wir uns euch er man jemand jemanden jemandem niemand niemanden niemandem wer wen wem`,
		`sie es ihn ihm ihr ihnen sich einander der die das dies dieser was welcher etwas nichts alles`),
	gendered:       words("er"),
	relatives:      words("der die das den dem denen dessen deren welcher welche welches welchen welchem"),
	reflexives:     words("sich"),
	ownReflexives:  words("mich mir dich dir uns euch"),
	reflexiveVerbs: []affix{{before: "sich_"}, {after: "_sich"}},
	compoundMark:   "#",
	linkers:        words("s es n en e er"),
	contractions: contracted(map[string]string{
		"in": "im", "an": "am", "bei": "beim", "von": "vom", "zu": "zum zur", "für": "fürs", "durch": "durchs", "um": "ums",
		"in:acc": "ins", "an:acc": "ans", "auf:acc": "aufs", "über:acc": "übers",
	}),
	twoWay:         words("in an auf über unter vor hinter neben zwischen"),
	agentMarkers:   words("von"),
	notAgents:      words("anfang beginn hand zeit jahr tag"),
	copulas:        words("sein"),
	unaccusatives:  words("kommen ankommen gehen fallen sterben wachsen bleiben entstehen erscheinen verschwinden"),
	subjectControl: words("versprechen drohen schwören"),
}
