package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"rolenet/cmd/rolenet/page"
)

// A line stands between a browser and the site, and fails on request.
type line struct {
	site              http.Handler
	pages             sync.RWMutex // a test holds it to keep pages loading
	down, loseAnswers atomic.Bool
}

func (l *line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case l.down.Load():
		panic(http.ErrAbortHandler)
	case r.Method == http.MethodGet:
		l.pages.RLock()
		defer l.pages.RUnlock()
	case l.loseAnswers.Load():
		l.site.ServeHTTP(httptest.NewRecorder(), r)
		w.Header().Set("Content-Length", "1") // which never comes
		return
	}
	l.site.ServeHTTP(w, r)
}

// A tab shows a desk's site in a browser.
type tab struct {
	*desk
	*line
	browser *browser
	context string
	clicks  int
	second  *tab // on the same site
}

// witness runs before every page. It keeps all that the status line has shown, a line each.
const witness = `() => {
	addEventListener("securitypolicyviolation", (event) => { throw new Error("the content policy refused " + event.blockedURI) });
	new MutationObserver((records) => {
		const said = records.filter((r) => r.target.id === "status").flatMap((r) => [...r.addedNodes]).slice(-1).map((node) => node.data.replaceAll("\n", "+") + "\n");
		if (said.length > 0) sessionStorage.said = (sessionStorage.said ?? "") + said.join("");
	}).observe(document, { childList: true, subtree: true });
}`

// inBrowser runs some tests in a browser, every one on a new file.
func inBrowser(t *testing.T, name string, tests map[string]func(*tab)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		b := browsers[name](t)
		var windows [2]struct{ Context string } // opening one takes longer than most tests
		err := errors.Join(
			b.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil),
			b.call("script.addPreloadScript", object{"functionDeclaration": witness}, nil),
			b.call("browsingContext.create", object{"type": "window"}, &windows[0]),
			b.call("browsingContext.create", object{"type": "window"}, &windows[1]))
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range slices.Sorted(maps.Keys(tests)) {
			// Each keeps its port to the end, and so meets no other's storage.
			server := httptest.NewUnstartedServer(nil)
			t.Cleanup(server.Close)
			t.Run(name, func(t *testing.T) {
				d := buildDesk(t)
				site, err := page.New(t.Context(), d.db, false)
				d.check(err)
				l := &line{site: site}
				server.Config.Handler = l
				server.Start()
				d.url, b.faults = server.URL, nil
				first := &tab{desk: d, line: l, browser: b, context: windows[0].Context}
				first.second = &tab{desk: d, line: l, browser: b, context: windows[1].Context}
				first.resize(1280, 800)
				first.second.resize(1280, 800)
				if tests[name](first); b.faults != nil {
					t.Errorf("the page threw: %q", b.faults)
				}
			})
		}
	})
}

func (b *tab) do(method string, params object) {
	b.Helper()
	params["context"] = b.context
	b.check(b.browser.call(method, params, nil))
}

func (b *tab) resize(width, height int) {
	b.do("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}})
}

func (b *tab) open(path string) {
	b.Helper()
	b.do("browsingContext.activate", object{}) // Firefox presses no button by key in a window without the focus
	b.do("browsingContext.navigate", object{"url": b.url + path, "wait": "complete"})
	b.settle()
}

func (b *tab) try(script string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	const helpers = `const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];`
	err := b.browser.call("script.evaluate", object{
		"expression": `(async () => {` + helpers + `return String(await (` + script + `))})()`, "target": object{"context": b.context}, "awaitPromise": true,
	}, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(answer.ExceptionDetails.Text)
	}
	return answer.Result.Value, err
}

// eval returns the value of some JavaScript, as text.
func (b *tab) eval(script string) string {
	b.Helper()
	value, err := b.try(script)
	b.check(err)
	return value
}

// until waits for some JavaScript to be true, through any reloads, and returns its value.
func (b *tab) until(condition string) string {
	b.Helper()
	poll := `(async () => {
		for (let i = 0; i < 50; i++, await new Promise((next) => setTimeout(next, 15))) {
			const value = (` + condition + `);
			if (value) return value;
		}
		return "";
	})()`
	for start := time.Now(); ; {
		value, err := b.try(poll)
		if value != "" {
			return value
		} else if time.Since(start) > patience {
			b.Fatalf("never true: %s (%v; thrown: %q) at %s", condition, err, b.browser.faults, b.eval(`location.href + "\n" + document.body.innerText`))
		}
	}
}

const settled = `!window.stale && document.body?.ariaBusy === "false" && !$("#status.saving, #status.blocked")`

// settle waits until the page has nothing more to read or to save.
func (b *tab) settle() { b.Helper(); b.until(settled) }

func quoted(text string) string {
	encoded, _ := json.Marshal(text) // strings always encode
	return string(encoded)
}

// see waits for an element whose text matches a pattern.
func (b *tab) see(selector, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf(`$$(%s).some((e) => new RegExp(%s).test(e.value || e.textContent))`, quoted(selector), quoted(pattern)))
}

// holds waits for the page to settle, and checks the file's decisions.
func (b *tab) holds(decisions string) {
	b.Helper()
	b.settle()
	if got := b.decisions(); got != decisions {
		b.Fatalf("the file holds %q, want %q; the page said:\n%s", got, decisions, b.eval(`sessionStorage.said`))
	}
}

func (b *tab) reload() {
	b.Helper()
	b.eval(`(window.stale = true, setTimeout(() => location.reload()))`)
	b.until(`!window.stale && document.body?.ariaBusy === "false"`)
}

// back goes back within the site, if the history has such a page. Unlike
// history.back, this cannot leave the site when the history has changed meanwhile.
func (b *tab) back() {
	b.Helper()
	b.eval(`navigation.canGoBack && (window.stale = true, addEventListener("popstate", () => (window.stale = false), { once: true }),
		setTimeout(() => navigation.back().committed.catch(() => (window.stale = false))))`)
	b.until(`!window.stale`)
}

// WebDriver's codes for the keys that tests write as signs.
var keyCodes = strings.NewReplacer("⏎", "\ue006", "⌫", "\ue003", "⇥", "\ue004", "⎋", "\ue00c", "←", "\ue012", "↑", "\ue013", "→", "\ue014", "↓", "\ue015")

// press types keys as fast as the browser takes them. A key that is followed by … is held down.
func (b *tab) press(keys string) {
	b.Helper()
	var actions []object
	for _, key := range keyCodes.Replace(keys) {
		if n := len(actions); key == '…' {
			actions = append(actions[:n-1], actions[n-2], actions[n-2], actions[n-2], actions[n-1])
		} else {
			actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
		}
	}
	b.do("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

// point scrolls to an element, waits until nothing covers it, and presses on it some times.
func (b *tab) point(pointer, selector string, times int) {
	b.Helper()
	b.clicks++ // two in a row are at different spots, and so no double click
	var x, y int
	_, err := fmt.Sscan(b.until(fmt.Sprintf(`$$(%s).slice(0, 1).map((e) => {
		const spot = (box = e.getClientRects()[0]) => [Math.round(box.left + box.width * %f), Math.round(box.top + box.height / 2)];
		const free = () => e.contains(document.elementFromPoint(...spot()));
		if (!free()) e.scrollIntoView({ block: "center" });
		return free() && spot().join(" ");
	})[0]`, quoted(selector), 0.3+0.4*float64(b.clicks%2))), &x, &y)
	b.check(err)
	b.pointAt(pointer, x, y, times)
}

func (b *tab) pointAt(pointer string, x, y, times int) {
	b.Helper()
	actions := []object{{"type": "pointerMove", "x": x, "y": y}}
	for range times {
		actions = append(actions, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	b.do("input.performActions", object{"actions": []object{{"type": "pointer", "id": pointer, "parameters": object{"pointerType": pointer}, "actions": actions}}})
}

func (b *tab) click(selector string) { b.Helper(); b.point("mouse", selector, 1) }

// button returns the selector of a button on the nth row, from 1.
func button(n int, action string) string {
	return fmt.Sprintf(`.row:nth-child(%d) [data-do="%s"]`, n, action)
}
