// Package learn holds the steps that fill a rolenet file. Each reads views,
// calls an algorithm from a package below this one, and writes views.
package learn

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"rolenet/kb"
	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/treecut"
)

// A Reporter tells the user how a step is going. It is called from several
// goroutines.
type Reporter interface {
	Notef(format string, args ...any)
	// Progress reports on the task with this label. Total is 0 if unknown.
	Progress(label string, done, total int64)
}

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
}

// Defaults are the settings of a new file.
var Defaults = Settings{
	Senses: Context, Weight: treecut.DefaultWeight, Classes: lsc.DefaultClasses, Iterations: lsc.DefaultIterations, Seed: 1, Generality: 1,
}

// Check reports a setting that is out of range.
func (s Settings) Check() error {
	if s.Senses != Context && s.Senses != LSC && s.Senses != Uniform {
		return fmt.Errorf("--senses is context, lsc or uniform, not %q", s.Senses)
	}
	if !(s.Generality >= 0.01 && s.Generality <= 100) {
		return fmt.Errorf("--generality lies between 0.01 and 100, not at %v", s.Generality)
	}
	return s.lsc().Check()
}

func (s Settings) lsc() lsc.Options {
	return lsc.Options{Classes: s.Classes, Iterations: s.Iterations, Seed: uint64(s.Seed)}
}

func (s Settings) String() string {
	text, _ := json.Marshal(s) // checked settings always encode
	return string(text)
}

// LastSettings returns the settings with which the file's roles were last
// learned, or the defaults.
func LastSettings(tx *kb.Tx) (Settings, error) {
	s := Defaults
	runs, err := tx.Runs(false)
	for i := len(runs) - 1; i >= 0; i-- {
		if runs[i].Role != "" {
			err = json.Unmarshal([]byte(runs[i].Settings), &s)
			break
		}
	}
	return s, err
}

// A Weight is the constant C of equation 8, or [treecut.MDL].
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
		return fmt.Errorf("--weight is mdl or a positive number up to 1e12, not %q", text)
	}
	*w = Weight(c)
	return nil
}
