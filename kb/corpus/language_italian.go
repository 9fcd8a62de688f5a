package corpus

// Italian has no agentMarkers: its treebanks label agents, and any other "da" is a source.
var italian = grammar{
	roles: map[string]string{
		"instrument":       "con mediante tramite",
		"location":         "in a su presso sotto",
		"result":           "in",
		"direction":        "verso attraverso lungo",
		"source_direction": "da",
		"target_direction": "a fino_a verso",
	},
	pronouns: pronouns(`io mi me tu ti te noi voi lui lei egli ella qualcuno nessuno chi chiunque`,
		`loro esso essa essi esse lo la l' li le gli ci vi ne si sé ciò questo quello che cui quale qualcosa niente nulla tutto`),
	relatives:      words("che cui quale quali dove"),
	reflexives:     words("si s' s’ se"),
	ownReflexives:  words("mi ti ci vi"),
	reflexiveVerbs: []affix{{drop: "e", after: "si"}, {drop: "re", after: "si"}}, // lavarsi, porsi
	contractions: contracted(map[string]string{
		"a": "ad al allo alla all' ai agli alle", "di": "d' del dello della dell' dei degli delle",
		"da": "dal dallo dalla dall' dai dagli dalle", "in": "nel nello nella nell' nei negli nelle",
		"su": "sul sullo sulla sull' sui sugli sulle", "con": "col coi",
	}),
	copulas:        words("essere"),
	unaccusatives:  words("nascere morire venire divenire diventare arrivare giungere andare partire cadere uscire entrare rimanere apparire avvenire"),
	subjectControl: words("promettere giurare"),
}
