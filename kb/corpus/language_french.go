package corpus

var french = grammar{
	roles: map[string]string{
		"instrument":       "avec",
		"location":         "dans sur à en chez sous",
		"result":           "en",
		"direction":        "vers à_travers",
		"source_direction": "de depuis hors_de",
		"target_direction": "à jusque_à vers",
	},
	pronouns: pronouns(`je j' me m' moi tu te t' toi nous vous on l'on il elle lui quelqu'un quiconque autrui`,
		`ils elles eux le la l' les leur se s' soi y en ce c' ça cela ceci celui celle ceux celles
		qui que qu' quoi dont lequel rien tout quelque_chose`),
	gendered:       words("il elle lui"),
	relatives:      words("qui que qu' dont où lequel laquelle lesquels lesquelles"),
	prepositional:  map[string]string{"dont": "de"},
	reflexives:     words("se s' s’"),
	ownReflexives:  words("me m' m’ te t' t’ nous vous"),
	reflexiveVerbs: []affix{{before: "se_"}, {before: "s'"}},
	contractions:   contracted(map[string]string{"à": "au aux", "de": "du des d' d’", "jusque": "jusqu' jusqu’"}),
	agentMarkers:   words("par"),
	notAgents:      words("exemple suite hasard erreur accident défaut an jour mois semaine courrier téléphone"),
	copulas:        words("être"),
	unaccusatives:  words("naître mourir décéder venir devenir revenir aller arriver partir rester tomber apparaître sortir entrer"),
	subjectControl: words("promettre jurer menacer"),
}
