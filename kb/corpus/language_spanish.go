package corpus

var spanish = grammar{
	roles: map[string]string{
		"instrument":       "con mediante",
		"location":         "en sobre bajo dentro_de",
		"result":           "en",
		"direction":        "hacia a_través_de",
		"source_direction": "de desde",
		"target_direction": "a hasta hacia",
	},
	pronouns: pronouns(`yo me mí conmigo tú te ti contigo vos usted ustedes nosotros nosotras nos vosotros vosotras os
		él ella alguien nadie quien quienes quién`,
		`ellos ellas ello lo la los las le les se sí esto eso aquello que qué cual algo nada todo`),
	gendered:       words("él ella"),
	relatives:      words("que quien quienes cual cuales cuyo donde"),
	reflexives:     words("se"),
	ownReflexives:  words("me te nos os"),
	reflexiveVerbs: []affix{{after: "se"}},
	contractions:   contracted(map[string]string{"a": "al", "de": "del"}),
	objectMarkers:  words("a"),
	agentMarkers:   words("por"),
	notAgents:      words("ejemplo vez causa motivo razón error accidente casualidad ciento parte mañana tarde noche día año correo teléfono"),
	copulas:        words("ser estar"),
	unaccusatives:  words("nacer morir fallecer venir llegar ir caer salir entrar aparecer desaparecer ocurrir surgir"),
	subjectControl: words("prometer jurar"),
}
