package learn

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"rolenet/kb/fault"
	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/treecut"
)

// The ways of dividing a word pair's count among sense pairs.
const (
	Context = "context"
	LSC     = "lsc"
	Uniform = "uniform"
)

// Settings are the choices that a user has in learning roles.
type Settings struct {
	Senses     string  `json:"senses"`
	Weight     Weight  `json:"weight"`
	Classes    int     `json:"classes"`
	Iterations int     `json:"iterations"`
	Seed       int64   `json:"seed"`
	Generality float64 `json:"generality"`
	Alone      bool    `json:"alone,omitempty"` // borrow no evidence from an English wordnet of the file
}

// Defaults returns the settings of a new file.
func Defaults() Settings {
	return Settings{Senses: Context, Weight: treecut.DefaultWeight, Classes: lsc.DefaultClasses, Iterations: lsc.DefaultIterations, Seed: 1, Generality: 1}
}

func (s Settings) check() error {
	switch {
	case s.Senses != Context && s.Senses != LSC && s.Senses != Uniform:
		return fault.BadSetting.Errorf("senses is context, lsc or uniform, not %q", s.Senses)
	case !(s.Generality >= 0.01 && s.Generality <= 100):
		return fault.BadSetting.Errorf("generality lies between 0.01 and 100, not at %v", s.Generality)
	case !(s.Weight >= 0 && s.Weight <= 1e12):
		return badWeight(fmt.Sprint(s.Weight))
	}
	return s.lsc().Check()
}

func badWeight(text string) error {
	return fault.BadSetting.Errorf("weight is mdl or a positive number up to 1e12, not %q", text)
}

func (s Settings) lsc() lsc.Options {
	return lsc.Options{Classes: s.Classes, Iterations: s.Iterations, Seed: uint64(s.Seed)}
}

func (s Settings) String() string {
	text, _ := json.Marshal(s) // checked settings always encode
	return string(text)
}

// A Weight is the constant C of equation 8, or 0 for the standard criterion.
type Weight float64

// MarshalText returns the weight as a user gives it.
func (w Weight) MarshalText() ([]byte, error) {
	if w == treecut.MDL {
		return []byte("mdl"), nil
	}
	return strconv.AppendFloat(nil, float64(w), 'f', -1, 64), nil
}

// UnmarshalText reads a positive number, or "mdl".
func (w *Weight) UnmarshalText(text []byte) error {
	if strings.EqualFold(string(text), "mdl") {
		*w = treecut.MDL
		return nil
	}
	c, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(c > 0 && c <= 1e12) {
		return badWeight(string(text))
	}
	*w = Weight(c)
	return nil
}
