package model

import (
	"encoding/binary"
	"math"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

const units = vec.Block

// A Net is a classifier with two hidden layers of rectified units. It serves
// several tasks, which differ in their first layer.
type Net struct {
	Input  []Layer // by task: a row for each feature, and then the bias
	Hidden Layer   // a row for each unit, and then the bias
	Output Layer   // a row for each class
	Bias   []float32
}

// An Ensemble is nets whose scores are averaged.
type Ensemble []Net

// A Layer is a matrix of weights. It is stored to the eight leading bits of each.
type Layer struct{ vec.Matrix }

func (l Layer) bias() []float32 { return l.Row(int32(l.Rows() - 1)) }

func rounded(w float32) uint16 { return uint16((math.Float32bits(w) + 1<<15) >> 16) }

// MarshalBinary returns the rounded weights.
func (l Layer) MarshalBinary() ([]byte, error) {
	data := make([]byte, 0, 2*len(l.Data))
	for _, w := range l.Data {
		data = binary.BigEndian.AppendUint16(data, rounded(w))
	}
	return data, nil
}

// UnmarshalBinary reads them.
func (l *Layer) UnmarshalBinary(data []byte) error {
	l.Matrix = vec.New(len(data)/2/units, units)
	for i := range l.Data {
		l.Data[i] = math.Float32frombits(uint32(binary.BigEndian.Uint16(data[2*i:])) << 16)
	}
	return nil
}

// activations are the state of a net's hidden layers.
type activations struct {
	first, second [units]float32
	active        [units]sparse.Cell
}

// rectify returns the units of the first layer that are on.
func (a *activations) rectify() sparse.Row {
	n := 0
	for i, x := range a.first {
		a.active[n%units] = sparse.Cell{Index: int32(i), Value: x}
		n += int(math.Float32bits(x)>>31) ^ 1
	}
	return a.active[:n]
}

// addScores passes on from the first layer's active units, and adds each class's score times a factor.
func (n *Net) addScores(scores []float32, a *activations, active sparse.Row, factor float32) {
	copy(a.second[:], n.Hidden.bias())
	n.Hidden.Gather(a.second[:], active)
	for i, x := range a.second {
		bits := math.Float32bits(x)
		a.second[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
	for class := range scores {
		scores[class] += factor * (n.Bias[class] + vec.Dot(a.second[:], n.Output.Row(int32(class))))
	}
}

// A pass classifies examples that share some of their features.
type pass struct {
	nets   Ensemble
	task   int
	shared [][units]float32 // each net's first layer, with those features
	activations
}

func newPass(nets Ensemble) *pass {
	return &pass{nets: nets, shared: make([][units]float32, len(nets))}
}

func (p *pass) share(task int, features sparse.Row) {
	p.task = task
	for i := range p.nets {
		copy(p.shared[i][:], p.nets[i].Input[task].bias())
		p.nets[i].Input[task].Gather(p.shared[i][:], features)
	}
}

// score gives each class's score, from the shared features and these others.
func (p *pass) score(scores []float32, features sparse.Row) {
	clear(scores)
	for i := range p.nets {
		p.first = p.shared[i]
		p.nets[i].Input[p.task].Gather(p.first[:], features)
		p.nets[i].addScores(scores, &p.activations, p.rectify(), 1/float32(len(p.nets)))
	}
}

// Classify returns the chance of each class for one example.
func (e Ensemble) Classify(task int, features sparse.Row) []float32 {
	p, chances := newPass(e), make([]float32, len(e[0].Bias))
	p.share(task, nil)
	p.score(chances, features)
	vec.Softmax(chances)
	return chances
}
