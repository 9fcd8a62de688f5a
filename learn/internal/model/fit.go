package model

import (
	"math"
	"math/rand/v2"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// An Example is a labelled row of features.
type Example struct {
	Task, Class int
	Features    sparse.Row
	Weight      float32 // the share of the epochs in which it is seen
}

// A Regimen says how to fit a net.
type Regimen struct {
	Features, Tasks, Classes int
	Epochs                   int
	Rate                     float32 // at the start; it falls to 0
	Dropout                  float32 // the chance that a feature, or a unit of the first layer, is left out
	Decay                    float32 // the share of each weight that is lost in an epoch, at the first rate
	Seed                     uint64
}

// A fitter trains a net by stochastic gradient descent, with a step for each
// row of weights that is divided by the size of its recent gradients (RMSprop).
//
// A first layer is the sum of a shared matrix and of one for the task, and its
// features are standardised. Both are folded into the net that comes out.
type fitter struct {
	Regimen
	random       *rand.Rand
	net          Net
	input        vec.Matrix // the shared rows, and then each task's
	centre, unit []float32  // of each feature
	dense        []int32    // the features that are centred

	inputSquares, hiddenSquares, outputSquares []float32

	activations
	cells, steps sparse.Row
	values       []float32
}

// FitNet returns a net that makes the examples' classes likely. It is the same for the same seed.
func FitNet(examples []Example, r Regimen) Net {
	f := newFitter(examples, r)
	step, steps := 0, float32(r.Epochs*len(examples))
	for range r.Epochs {
		for _, i := range f.random.Perm(len(examples)) {
			progress := 1 - float32(step)/steps
			if f.random.Float32() < examples[i].Weight {
				f.learn(examples[i], r.Rate*progress)
			}
			const every = 2048
			if step++; step%every == 0 {
				f.decay(r.Decay * progress * every / float32(len(examples)))
			}
		}
	}
	return f.fold()
}

func newFitter(examples []Example, r Regimen) *fitter {
	rows := r.Features + 1
	f := &fitter{
		Regimen: r, random: rand.New(rand.NewPCG(r.Seed, 1)), input: vec.New((1+r.Tasks)*rows, units), values: make([]float32, rows),
		net:          Net{Hidden: Layer{vec.New(units+1, units)}, Output: Layer{vec.New(r.Classes, units)}, Bias: make([]float32, r.Classes)},
		inputSquares: make([]float32, (1+r.Tasks)*rows), hiddenSquares: make([]float32, units+1), outputSquares: make([]float32, r.Classes),
	}
	f.standardise(examples)
	scatter := func(weights []float32, spread float64) {
		for i := range weights {
			weights[i] = float32(spread * f.random.NormFloat64())
		}
	}
	for _, feature := range f.dense {
		scatter(f.input.Row(feature), 0.07)
	}
	scatter(f.net.Hidden.Data[:units*units], 0.12)
	scatter(f.net.Output.Data, 0.1)
	return f
}

// standardise centres the features that are mostly present, and scales all.
func (f *fitter) standardise(examples []Example) {
	present, sums, squares := make([]float64, f.Features), make([]float64, f.Features), make([]float64, f.Features)
	for _, e := range examples {
		for _, c := range e.Features {
			x := float64(c.Value)
			present[c.Index], sums[c.Index], squares[c.Index] = present[c.Index]+1, sums[c.Index]+x, squares[c.Index]+x*x
		}
	}
	f.centre, f.unit = make([]float32, f.Features), make([]float32, f.Features)
	for i, n := range present {
		spread := math.Sqrt(squares[i] / max(n, 1))
		if all := float64(len(examples)); n > all/2 {
			mean := sums[i] / all
			f.centre[i], f.dense, spread = float32(mean), append(f.dense, int32(i)), 1.5*math.Sqrt(max(0, squares[i]/all-mean*mean))
		}
		f.unit[i] = float32(1 / max(spread, 0.05))
	}
}

// load puts an example's standardised features in f.cells, for the shared rows and for its task's.
func (f *fitter) load(e Example) {
	f.cells = append(f.cells[:0], sparse.Cell{Index: int32(f.Features), Value: 1})
	for _, c := range e.Features {
		if f.centre[c.Index] == 0 {
			f.cells = append(f.cells, sparse.Cell{Index: c.Index, Value: c.Value * f.unit[c.Index]})
		} else {
			f.values[c.Index] = c.Value
		}
	}
	for _, i := range f.dense {
		f.cells, f.values[i] = append(f.cells, sparse.Cell{Index: i, Value: (f.values[i] - f.centre[i]) * f.unit[i]}), 0
	}
	kept := f.cells[:1]
	for _, c := range f.cells[1:] {
		if f.random.Float32() >= f.Dropout {
			kept = append(kept, sparse.Cell{Index: c.Index, Value: c.Value / (1 - f.Dropout)})
		}
	}
	f.cells = kept
	if f.Tasks == 1 {
		return
	}
	for _, c := range f.cells {
		f.cells = append(f.cells, sparse.Cell{Index: c.Index + int32((1+e.Task)*(f.Features+1)), Value: c.Value * taskScale})
	}
}

// taskScale makes a task's own weights learn more slowly than the shared ones.
const taskScale = 0.7

func (f *fitter) learn(e Example, rate float32) {
	f.load(e)
	clear(f.first[:])
	f.input.Gather(f.first[:], f.cells)
	active := f.active[:0]
	for _, c := range f.rectify() {
		if f.random.Float32() >= f.Dropout {
			active = append(active, sparse.Cell{Index: c.Index, Value: c.Value / (1 - f.Dropout)})
		}
	}
	slopes := make([]float32, f.Classes)
	f.net.addScores(slopes, &f.activations, active, 1)
	vec.Softmax(slopes)
	slopes[e.Class]--

	var second, first [units]float32
	f.steps = f.steps[:0]
	for class, slope := range slopes {
		f.steps = append(f.steps, sparse.Cell{Index: int32(class), Value: slope})
		f.net.Bias[class] -= rate * slope
	}
	f.net.Output.Gather(second[:], f.steps)
	for i, x := range f.second {
		if x == 0 {
			second[i] = 0
		}
	}
	for _, c := range active {
		first[c.Index] = vec.Dot(second[:], f.net.Hidden.Row(c.Index)) / (1 - f.Dropout)
	}
	descend(f.net.Output.Matrix, f.outputSquares, f.steps, f.second[:], rate)
	f.steps = append(append(f.steps[:0], active...), sparse.Cell{Index: units, Value: 1})
	descend(f.net.Hidden.Matrix, f.hiddenSquares, f.steps, second[:], rate)
	descend(f.input, f.inputSquares, f.cells, first[:], rate)
}

// descend moves the rows of m against their gradient, which is v times a cell's value. It overwrites the cells.
func descend(m vec.Matrix, squares []float32, cells sparse.Row, v []float32, rate float32) {
	const memory, floor = 0.999, 1e-3
	square := vec.Dot(v, v) / units
	for i, c := range cells {
		s := memory*squares[c.Index] + (1-memory)*square*c.Value*c.Value
		squares[c.Index], cells[i].Value = s, -rate*c.Value/vec.Sqrt(s+floor)
	}
	m.Scatter(v, cells)
}

func (f *fitter) decay(share float32) {
	for _, m := range [...]vec.Matrix{f.input, f.net.Hidden.Matrix, f.net.Output.Matrix} {
		vec.Blend(m.Data, 1-share, m.Data, 0)
	}
}

// fold gives each task a first layer that takes the features as they are.
func (f *fitter) fold() Net {
	rows := int32(f.Features + 1)
	for task := range int32(f.Tasks) {
		layer := Layer{vec.New(int(rows), units)}
		copy(layer.Data, f.input.Data)
		vec.Add(layer.Data, f.input.Data[(1+task)*rows*units:], taskScale)
		for i := range rows - 1 {
			row := layer.Row(i)
			for unit, w := range row { // the bias must make up for the weights as they will be stored
				row[unit] = math.Float32frombits(uint32(rounded(w*f.unit[i])) << 16)
			}
			vec.Add(layer.bias(), row, -f.centre[i])
		}
		f.net.Input = append(f.net.Input, layer)
	}
	return f.net
}
