package corpus

var dutch = grammar{
	roles: map[string]string{
		"instrument":       "met",
		"location":         "in op bij aan onder",
		"result":           "tot",
		"direction":        "naar langs richting",
		"source_direction": "uit van vanuit vanaf",
		"target_direction": "naar naar_toe",
	},
	pronouns: pronouns(`ik mij me jij je jou u wij we ons jullie hij hem zij hen men iemand niemand iedereen wie`,
		`ze hun het 't zich zichzelf elkaar dit dat die deze wat welke iets niets alles er`),
	gendered:       words("hij hem"),
	relatives:      words("die dat wie wat welke hetgeen"),
	reflexives:     words("zich"),
	ownReflexives:  words("me mij je ons"),
	reflexiveVerbs: []affix{{before: "zich_"}, {after: "_zich"}},
	compoundMark:   "_",
	linkers:        words("s en e n er"),
	agentMarkers:   words("door"),
	notAgents:      words("middel toeval gebrek omstandigheid"),
	copulas:        words("zijn"),
	unaccusatives:  words("komen gaan vallen sterven overlijden blijven ontstaan verschijnen verdwijnen"),
	subjectControl: words("beloven dreigen zweren"),
}
