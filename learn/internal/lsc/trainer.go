package lsc

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

const (
	// A shard costs a pass over all verbs, so it must have this many pairs for each.
	shardPairsPerVerb = 16
	maxShards         = 64

	// Words are handled this many at a time, few enough to add up in float32.
	block = 128
)

// A trainer holds the model as p(v, n) = Σc p(v|c) p(n, c). With
// r = observed p(v, n) / modelled p(v, n), an iteration of EM is
//
//	p(n, c) ← p(n, c) Σv r p(v|c)
//	p(v|c)  ← p(v|c) Σn r p(n, c) / p(c),  where p(c) = Σn of the new p(n, c).
//
// So the nouns, which are many, need no normalising: each streams past once and
// is updated in place. Only the verbs are visited at random, and they are few
// enough, commonest first, to stay in the cache.
//
// The nouns are dealt to shards that each keep their own sums for the verbs.
// The number of shards follows from the counts alone, which fixes the order of
// every addition.
type trainer struct {
	kernel
	classes  int
	width    int       // classes, rounded up to whole vectors
	total    float64   // of the counts
	rarest   float64   // the least observed p(v, n)
	verbIDs  []int32   // the verbs that have counts
	verbs    []float32 // p(v|c) for these, then for a batch of dummies
	verbSums []float32 // Σn r p(n, c): a table like verbs for each shard
	shards   []shard
}

// A shard is a set of nouns with their pairs. Each noun's pairs are filled up
// to whole batches with dummy verbs of weight 0.
type shard struct {
	nounIDs []int32
	nouns   []float32 // p(n, c)
	starts  []int     // of each noun's pairs, and the end of the last
	verbAt  []uint32  // where a pair's verb starts in trainer.verbs
	weights []float32 // a pair's observed p(v, n)

	prior  []float64 // its part of p(c)
	logSum float64   // its part of Σ weight × ln p(v, n)
}

func newTrainer(counts sparse.Matrix, nouns int, opt Options, k kernel) (*trainer, error) {
	t := &trainer{kernel: k, classes: opt.Classes, width: roundUp(opt.Classes, lanes), rarest: 1}
	verbPairs, nounPairs := make([]int, len(counts)), make([]int, nouns)
	for v, row := range counts {
		verbPairs[v] = len(row)
		for _, cell := range row {
			if !(cell.Value > 0 && cell.Value <= math.MaxFloat32) {
				return nil, errors.New("a count is not a positive, finite number")
			}
			nounPairs[cell.Index]++
			t.total += float64(cell.Value)
		}
	}
	t.verbIDs = commonestFirst(verbPairs)
	shards := 2
	for shards < maxShards && 2*shards*shardPairsPerVerb*len(t.verbIDs) < counts.Cells() &&
		shards*len(t.verbIDs)*t.width <= MaxParameters {
		shards *= 2
	}
	t.shards = make([]shard, shards)
	t.verbs = make([]float32, (len(t.verbIDs)+batch)*t.width)
	t.verbSums = make([]float32, shards*len(t.verbs))
	t.deal(counts, nounPairs)
	t.randomize(counts, opt.Seed)
	return t, nil
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// commonestFirst returns the words that have pairs.
func commonestFirst(pairs []int) []int32 {
	var words []int32
	for w, n := range pairs {
		if n > 0 {
			words = append(words, int32(w))
		}
	}
	slices.SortFunc(words, func(a, b int32) int { return cmp.Or(pairs[b]-pairs[a], int(a-b)) })
	return words
}

// deal fills the shards.
func (t *trainer) deal(counts sparse.Matrix, nounPairs []int) {
	type place struct {
		*shard
		next int
	}
	places := make([]place, len(nounPairs))
	order := commonestFirst(nounPairs)
	for i := range t.shards {
		s := &t.shards[i]
		end := 0
		for j := i; j < len(order); j += len(t.shards) {
			n := order[j]
			places[n] = place{s, end}
			s.nounIDs, s.starts = append(s.nounIDs, n), append(s.starts, end)
			end += roundUp(nounPairs[n], batch)
		}
		s.starts = append(s.starts, end)
		s.nouns, s.prior = make([]float32, len(s.nounIDs)*t.width), make([]float64, t.width)
		s.verbAt, s.weights = make([]uint32, end), make([]float32, end)
		for j := range s.verbAt {
			s.verbAt[j] = uint32((len(t.verbIDs) + j%batch) * t.width)
		}
	}
	for i, v := range t.verbIDs {
		for _, cell := range counts[v] {
			p, weight := &places[cell.Index], max(float64(cell.Value)/t.total, floor)
			p.verbAt[p.next], p.weights[p.next] = uint32(i*t.width), float32(weight)
			p.next++
			t.rarest = min(t.rarest, weight)
		}
	}
}

// randomize spreads each word's frequency over the classes at random.
func (t *trainer) randomize(counts sparse.Matrix, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	spread := func(word []float32, mean float64) {
		for c := range t.classes {
			word[c] = float32(max(mean*2*random.Float64(), floor))
		}
	}
	for i, v := range t.verbIDs {
		spread(t.verbs[i*t.width:], counts[v].Sum()/t.total)
	}
	for i := range batch {
		spread(t.verbs[(len(t.verbIDs)+i)*t.width:], 1)
	}
	for _, s := range t.shards {
		for i := range s.nounIDs {
			spread(s.nouns[i*t.width:], sum(s.weights[s.starts[i]:s.starts[i+1]])/float64(t.classes))
		}
	}
}

// iterate improves the model, and returns the log-likelihood that it had before.
func (t *trainer) iterate(ctx context.Context) (float64, error) {
	if err := parallel.For(ctx, len(t.shards), func(i int) { t.updateShard(ctx, i) }); err != nil {
		return 0, err
	}
	scale := make([]float32, t.width) // 0 keeps the lanes past the last class empty
	for c, p := range t.prior() {
		scale[c] = float32(1 / max(p, floor))
	}
	var logSum float64
	for _, s := range t.shards {
		logSum += s.logSum
	}
	size, end := block*t.width, len(t.verbIDs)*t.width
	return logSum * t.total, parallel.For(ctx, roundUp(end, size)/size, func(i int) {
		t.updateVerbs(t.verbs[i*size:min((i+1)*size, end)], t.verbSums[i*size:], len(t.verbs), scale)
	})
}

func (t *trainer) updateShard(ctx context.Context, index int) {
	s := &t.shards[index]
	verbSums := t.verbSums[index*len(t.verbs):][:len(t.verbs)]
	// The slack keeps other cores' writes off these cache lines.
	scratch := make([]float32, 2*t.width+64)[32:]
	nounSums, prior := scratch[:t.width], scratch[t.width:][:t.width]
	var logSums [lanes]float64
	clear(s.prior)
	for first := 0; first < len(s.nounIDs) && ctx.Err() == nil; first += block {
		for i := first; i < min(first+block, len(s.nounIDs)); i++ {
			from, to := s.starts[i], s.starts[i+1]
			t.updateNoun(s.nouns[i*t.width:][:t.width], nounSums, prior, t.verbs, verbSums,
				s.verbAt[from:to], s.weights[from:to], &logSums)
		}
		for c, p := range prior {
			s.prior[c] += float64(p)
		}
		clear(prior)
	}
	s.logSum = sum(logSums[:])
}

// prior returns p(c).
func (t *trainer) prior() []float64 {
	prior := make([]float64, t.classes)
	for _, s := range t.shards {
		for c := range prior {
			prior[c] += s.prior[c]
		}
	}
	return prior
}
