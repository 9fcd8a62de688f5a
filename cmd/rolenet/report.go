package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/urfave/cli/v2"
	"golang.org/x/term"
)

// A reporter writes messages to standard error, with progress as a bar on a
// terminal and as one line a task elsewhere.
type reporter struct {
	mu       sync.Mutex
	out      io.Writer
	db       string // the file that the messages are about
	terminal bool
	label    string
	bar      *progressbar.ProgressBar
}

// newReporter returns a reporter, which must be closed if it has shown progress.
func newReporter(c *cli.Context) *reporter {
	file, ok := c.App.ErrWriter.(*os.File)
	return &reporter{out: c.App.ErrWriter, db: c.String("db"), terminal: ok && term.IsTerminal(int(file.Fd()))}
}

func (r *reporter) Notef(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.clear()
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			args[i] = advise(err)
		}
	}
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(r.out, printable(line))
	}
}

func (r *reporter) Progress(label string, done, total int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed := label != r.label
	r.label = label
	if !r.terminal {
		if changed {
			fmt.Fprintln(r.out, label)
		}
		return
	}
	if total <= 0 {
		r.clear()
		fmt.Fprint(r.out, label, "...")
		return
	}
	if changed || r.bar == nil {
		r.clear()
		r.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(r.out),
			progressbar.OptionSetDescription(label),
			progressbar.OptionSetWidth(24),
			progressbar.OptionThrottle(100*time.Millisecond))
	}
	_ = r.bar.Set64(min(done, total)) // a bar that cannot be drawn is no reason to stop
}

func (r *reporter) clear() {
	if r.bar = nil; r.terminal {
		fmt.Fprint(r.out, "\r\x1b[K")
	}
}

func (r *reporter) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.clear()
}
