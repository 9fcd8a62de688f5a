package input

// A Reporter tells the user how a step is going. It is called from several goroutines.
type Reporter interface {
	// Notef tells of something that is no reason to stop. An argument may be an error.
	Notef(format string, args ...any)
	// Progress reports on the task with this label. Total is 0 if unknown.
	Progress(label string, done, total int64)
}

// Quiet returns r, or if that is nil a reporter that says nothing.
func Quiet(r Reporter) Reporter {
	if r == nil {
		return silence{}
	}
	return r
}

type silence struct{}

func (silence) Notef(string, ...any)          {}
func (silence) Progress(string, int64, int64) {}
