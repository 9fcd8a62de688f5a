package corpus

var portuguese = grammar{
	roles: map[string]string{
		"instrument":       "com mediante",
		"location":         "em sob dentro_de",
		"result":           "em",
		"direction":        "para através_de",
		"source_direction": "de desde",
		"target_direction": "a para até",
	},
	pronouns: pronouns(`eu me mim comigo tu te ti contigo você vocês nós nos connosco conosco vós vos ele ela alguém ninguém quem`,
		`eles elas o a os as lo la los las lhe lhes se si isto isso aquilo que qual algo nada tudo`),
	gendered:       words("ele ela"),
	relatives:      words("que quem qual quais cujo onde"),
	reflexives:     words("se"),
	ownReflexives:  words("me te nos vos"),
	reflexiveVerbs: []affix{{after: "-se"}, {before: "se_"}},
	contractions: contracted(map[string]string{
		"a": "ao aos à às", "de": "do da dos das dum duma", "em": "no na nos nas num numa", "por": "pelo pela pelos pelas", "para": "pra",
	}),
	agentMarkers:   words("por"),
	notAgents:      words("exemplo vez causa motivo razão engano acidente acaso cento parte manhã tarde noite dia ano correio telefone"),
	copulas:        words("ser estar"),
	unaccusatives:  words("nascer morrer falecer vir chegar ir cair sair entrar aparecer desaparecer ocorrer surgir"),
	subjectControl: words("prometer jurar"),
}
