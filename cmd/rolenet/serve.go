package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/urfave/cli/v2"

	"rolenet/cmd/rolenet/page"
	"rolenet/kb/store"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:  "serve",
		Usage: "browse the file and review its relations in a web browser",
		Description: examples("It prints the page's address, which only this computer can reach, and runs until Ctrl-C.",
			"rolenet serve",
			"rolenet serve --db fr.db --port 9000 --read-only"),
		Flags: []cli.Flag{
			&cli.UintFlag{Name: "port", Value: 7653, Usage: "listen on this `PORT`; 0 takes any free one"},
			&cli.BoolFlag{Name: "read-only", Usage: "offer only browsing, as for a file that cannot be written", DisableDefaultText: true},
		},
		Before: arguments(0, 0),
		Action: serve,
	}
}

func serve(c *cli.Context) error {
	// The site opens the file for each request, and must not upgrade a copy each time.
	db, err := store.Open(c.Context, c.String("db"))
	if err != nil {
		return err
	}
	defer db.Close()
	if !db.InMemory() {
		db.Close()
	}
	site, err := page.New(c.Context, c.String("db"), c.Bool("read-only"))
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", c.Uint("port")))
	if err != nil {
		return fmt.Errorf("%w: choose another port with --port, or any free one with --port 0", err)
	}
	purpose := "review"
	if site.ReadOnly() {
		purpose = "browsing only"
	}
	newReporter(c).Notef("%s is open for %s; Ctrl-C stops the server", c.String("db"), purpose)
	fmt.Fprintf(c.App.Writer, "http://%s/\n", listener.Addr())

	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-c.Done():
	}
	// A decision that is being saved gets a moment. The page keeps one that needs longer.
	ctx, cancel := context.WithTimeout(context.Background(), grace/3)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
