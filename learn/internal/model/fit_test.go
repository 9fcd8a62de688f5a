package model

import (
	"bytes"
	"encoding/gob"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"rolenet/learn/internal/sparse"
)

func row(values ...float32) (cells sparse.Row) {
	for i, value := range values {
		if value != 0 {
			cells = append(cells, sparse.Cell{Index: int32(i), Value: value})
		}
	}
	return cells
}

// The class is an exclusive or, of features far from standard, which the second task reverses.
func TestNetLearnsEachTaskAndSurvivesStorage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	examples := make([]Example, 3000)
	for i := range examples {
		a, b, task := random.IntN(2), random.IntN(2), i%2
		examples[i] = Example{Task: task, Class: a ^ b ^ task, Weight: 1, Features: row(100+float32(a), 0.2+float32(b)/5, random.Float32())}
	}
	regimen := Regimen{Features: 3, Tasks: 2, Classes: 2, Epochs: 8, Rate: 0.003, Decay: 0.01}
	net := FitNet(examples, regimen)
	if !reflect.DeepEqual(net, FitNet(examples, regimen)) {
		t.Error("two fits differ")
	}
	var stored bytes.Buffer
	var read Net
	if err := gob.NewEncoder(&stored).Encode(net); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&stored).Decode(&read); err != nil {
		t.Fatal(err)
	}
	for _, e := range examples[:100] {
		if chances := (Ensemble{read}).Classify(e.Task, e.Features); chances[e.Class] < 0.8 {
			t.Fatalf("%v gets %v", e, chances)
		}
	}
}

func TestRankerFindsTheWeightsThatChose(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	truth := map[int][2]float64{inObject: {2, -1}, inSubject: {2, 1}}
	var choices []Choice
	for _, part := range []int{inObject, inSubject} {
		for range 4000 {
			x, y := random.NormFloat64(), random.NormFloat64()
			first := random.Float64() < 1/(1+math.Exp(-x*truth[part][0]-y*truth[part][1]))
			choices = append(choices, Choice{[]int{always, part}, []sparse.Row{row(float32(x), float32(y)), nil}, []bool{first, !first}, 1})
		}
	}
	r, err := FitRanker(choices, 2, 0.1)
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range truth {
		if got := r.Weights([]int{always, part}); math.Abs(float64(got[0])-want[0])+math.Abs(float64(got[1])-want[1]) > 0.25 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAdaptationLearnsAReviewersDislike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	decisions := make([]Decision, 600)
	for i := range decisions {
		disliked := random.IntN(2)
		decisions[i] = Decision{Case{row(float32(disliked), random.Float32()), 2}, disliked == 0}
	}
	a, err := Embedded().Adapt(decisions[:300], 3)
	if err != nil {
		t.Fatal(err)
	}
	if before, after := Adaptation(nil).Agreement(decisions[300:]), a.Agreement(decisions[300:]); before > 0.6 || after < 0.99 {
		t.Errorf("agreement went from %v to %v", before, after)
	}
}
