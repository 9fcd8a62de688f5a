package relation

// ManyVerbs lets a test on a tiny wordnet reach the way that many verbs take.
var ManyVerbs = &manyVerbs
