package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// patience is how long a browser has for each thing that a test waits for.
const patience = time.Minute

type object = map[string]any

// A browser is a session of WebDriver BiDi, which Chromium and Firefox both speak.
type browser struct {
	socket *websocket.Conn
	calls  int
	faults []string // that pages have thrown
}

var browsers = map[string]func(*testing.T) *browser{"chromium": startChromium, "firefox": startFirefox}

// program returns the first of some programs that is on PATH, or else skips the test.
func program(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("ROLENET_REQUIRE_BROWSER") != "" {
		t.Fatalf("ROLENET_REQUIRE_BROWSER is set, and there is no %s on PATH", names[0])
	}
	t.Skipf("the page is not tested in this browser: there is no %s on PATH", names[0])
	return ""
}

// launch starts a program, and returns the part of its output that a pattern's group matches.
func launch(t *testing.T, pattern, path string, args ...string) string {
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	process := exec.Command(path, args...)
	process.Stdout, process.Stderr = input, input
	if err := errors.Join(process.Start(), input.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = process.Process.Kill(), process.Wait(), output.Close() }) // it may have ended
	var log bytes.Buffer
	for lines := bufio.NewScanner(io.TeeReader(output, &log)); lines.Scan(); {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(lines.Text()); found != nil {
			go io.Copy(io.Discard, output) //nolint:errcheck // it ends with the program
			return found[1]
		}
	}
	t.Fatalf("%s did not start:\n%s", path, &log)
	return ""
}

// profileFolder is not t.TempDir, which fails a test if a browser's last process still writes there.
func profileFolder(t *testing.T) string {
	folder, err := os.MkdirTemp("", "rolenet-browser")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

var acceptPrompts = object{"default": "accept"}

func startChromium(t *testing.T) *browser {
	driver := program(t, "chromedriver")
	args := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + profileFolder(t)}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	sessions := "http://127.0.0.1:" + launch(t, `successfully on port (\d+)`, driver, "--port=0") + "/session"
	request, _ := json.Marshal(object{"capabilities": object{"alwaysMatch": object{ // maps of strings always encode
		"webSocketUrl": true, "unhandledPromptBehavior": acceptPrompts, "goog:chromeOptions": object{"args": args},
	}}})
	response, err := http.Post(sessions, "application/json", bytes.NewReader(request))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var session struct {
		Value struct {
			SessionID, Message string
			Capabilities       struct{ WebSocketURL string }
		}
	}
	if err := json.NewDecoder(response.Body).Decode(&session); err != nil || session.Value.Message != "" {
		t.Fatal(err, session.Value.Message)
	}
	t.Cleanup(func() { // the answer comes once Chromium has ended
		end, _ := http.NewRequest(http.MethodDelete, sessions+"/"+session.Value.SessionID, nil) // the address has served once
		if response, err := http.DefaultClient.Do(end); err == nil {
			response.Body.Close()
		}
	})
	return connect(t, session.Value.Capabilities.WebSocketURL)
}

func startFirefox(t *testing.T) *browser {
	firefox, folder := program(t, "firefox-esr", "firefox"), profileFolder(t)
	const preferences = `
		user_pref("network.dns.disabled", true);
		user_pref("network.connectivity-service.enabled", false);
		user_pref("browser.newtab.preload", false);
		user_pref("dom.ipc.processPrelaunch.enabled", false);
		user_pref("ui.prefersReducedMotion", 1);
		user_pref("layout.frame_rate", 30);`
	if err := os.WriteFile(filepath.Join(folder, "user.js"), []byte(preferences), 0o644); err != nil {
		t.Fatal(err)
	}
	url := launch(t, `BiDi listening on (ws:\S+)`, firefox, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0")
	b := connect(t, url+"/session")
	t.Cleanup(func() { _ = b.call("browser.close", object{}, nil) }) // it may close before it answers
	if err := b.call("session.new", object{"capabilities": object{"alwaysMatch": object{"unhandledPromptBehavior": acceptPrompts}}}, nil); err != nil {
		t.Fatal(err)
	}
	return b
}

func connect(t *testing.T, url string) *browser {
	socket, _, err := websocket.Dial(t.Context(), url, nil) //nolint:bodyclose // the socket owns the body
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	b := &browser{socket: socket}
	t.Cleanup(func() { _ = socket.CloseNow() }) // the browser may have closed it
	return b
}

// call sends a command, and reads events until its result comes.
func (b *browser) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	b.calls++
	err := wsjson.Write(ctx, b.socket, object{"id": b.calls, "method": method, "params": params})
	for err == nil {
		var m struct {
			ID             int
			Error, Message string
			Params         struct{ Type, Text string }
			Result         json.RawMessage
		}
		switch err = wsjson.Read(ctx, b.socket, &m); {
		case m.Params.Type == "javascript":
			b.faults = append(b.faults, m.Params.Text)
		case m.ID != b.calls:
		case m.Error != "":
			return fmt.Errorf("%s: %s", method, cmp.Or(m.Message, m.Error))
		case result != nil:
			return json.Unmarshal(m.Result, result)
		default:
			return nil
		}
	}
	return fmt.Errorf("%s: %w", method, err)
}
