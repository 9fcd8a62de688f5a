package lsc

// A word is left out of a class whose p(c|word) is below this.
const negligible = 1e-4

// model returns the parameters that matter, under the words' own numbers.
func (t *trainer) model(verbs, nouns int) *Model {
	m := &Model{
		Classes: t.classes,
		Prior:   make([]float32, t.classes),
		Verbs:   make([]float32, verbs*t.classes),
		Nouns:   make([]float32, nouns*t.classes),
	}
	prior := t.prior()
	for i, v := range t.verbIDs {
		joint := m.Verb(v)
		for c, p := range prior {
			joint[c] = float32(p) * t.verbs[i*t.width+c]
		}
		t.prune(joint)
	}
	for _, s := range t.shards {
		for i, n := range s.nounIDs {
			copy(m.Noun(n), s.nouns[i*t.width:])
			t.prune(m.Noun(n))
		}
	}
	ofVerbs, ofNouns := normalize(m.Verbs, t.classes), normalize(m.Nouns, t.classes)
	for c := range prior {
		if ofVerbs[c] == 0 || ofNouns[c] == 0 {
			prior[c] = 0
		}
	}
	total := sum(prior)
	for c, p := range prior {
		if p > 0 {
			m.Prior[c] = float32(p / total)
		}
	}
	return m
}

// prune zeroes the negligible ones among a word's p(word, c). Some class holds
// at least an even share of each observed pair. Both words stay in that class,
// however common they are, so that the pair remains possible.
func (t *trainer) prune(joint []float32) {
	least := min(negligible*sum(joint), t.rarest/float64(2*t.classes))
	for c, p := range joint {
		if float64(p) < least {
			joint[c] = 0
		}
	}
}

// normalize turns a table of p(word, c) into p(word|c), and returns each class's sum.
func normalize(table []float32, classes int) []float64 {
	sums := make([]float64, classes)
	for i, p := range table {
		sums[i%classes] += float64(p)
	}
	for i, p := range table {
		if p > 0 {
			table[i] = float32(float64(p) / sums[i%classes])
		}
	}
	return sums
}
