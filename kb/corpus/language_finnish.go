package corpus

var finnish = grammar{
	roles: map[string]string{
		"instrument":       "ade ins avulla",
		"location":         "ine ade päällä alla luona sisällä",
		"result":           "tra",
		"direction":        "kohti päin läpi pitkin kautta",
		"source_direction": "ela abl luota päältä alta",
		"target_direction": "ill all luo luokse päälle alle",
	},
	pronouns: pronouns(`minä mä sinä sä hän me te he joku kukaan kuka`,
		`se ne tämä nämä tuo nuo joka mikä jokin mikään kaikki itse`),
	relatives:      words("joka mikä"),
	compoundMark:   "#",
	linkers:        words("n"),
	agentMarkers:   words("toimesta"),
	copulas:        words("olla"),
	subjectControl: words("luvata"),
}
