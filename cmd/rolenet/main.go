// Rolenet learns which nouns each verb sense of a wordnet takes in which role,
// and keeps the result in one SQLite file.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"rolenet/kb/fault"
)

// The exit statuses, the last two as shells report a signal.
const (
	statusFailed      = 1
	statusNoWordnet   = 3
	statusInterrupted = 130
	statusClosedPipe  = 141
)

// grace is how long an interrupted command has to tidy up. One that is waiting
// for input would never notice, and an unfinished transaction is safe to leave.
const grace = 3 * time.Second

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A closed pipe becomes a failed write, so that a build outlives `2>&1 | head`.
	signal.Ignore(syscall.SIGPIPE)
	context.AfterFunc(ctx, func() {
		stop() // a second signal kills
		time.Sleep(grace)
		os.Exit(statusInterrupted)
	})

	err := run(ctx, newApp(), os.Args, os.Stdout, os.Stderr)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "rolenet: interrupted; nothing was changed")
		os.Exit(statusInterrupted)
	case errors.Is(err, syscall.EPIPE):
		os.Exit(statusClosedPipe)
	default:
		fmt.Fprintln(os.Stderr, "rolenet:", advise(err))
		if errors.Is(err, fault.NoWordnet) {
			os.Exit(statusNoWordnet)
		}
		os.Exit(statusFailed)
	}
}

// learning readies the heap of a command that learns. That is mostly large arrays
// that stay, so the garbage collector's usual headroom would double the peak.
func learning(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		useHugePages(512 << 20)
		defer debug.SetGCPercent(debug.SetGCPercent(50))
		return action(c)
	}
}
