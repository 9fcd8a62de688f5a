package main

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

// patience is how long the page has for each thing that a test waits for.
const patience = 30 * time.Second

// A tab is a desk's page in Chromium.
type tab struct {
	*desk
	page *rod.Page
}

func openTab(t *testing.T) *tab {
	var chromium string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, _ := exec.LookPath(name) // "" if there is none
		chromium = cmp.Or(chromium, path)
	}
	if chromium == "" && os.Getenv("ROLENET_REQUIRE_BROWSER") != "" {
		t.Fatal("ROLENET_REQUIRE_BROWSER is set, and there is no chromium on PATH")
	} else if chromium == "" {
		t.Skip("the review page is not tested: there is no chromium on PATH")
	}
	d := newDesk(t)
	d.serve()
	process := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	address, err := process.Launch()
	d.check(err)
	t.Cleanup(func() { process.Kill(); process.Cleanup() })
	browser := rod.New().ControlURL(address)
	d.check(browser.Connect())
	page, err := browser.Page(proto.TargetCreateTarget{})
	d.check(err)

	faults := make(chan string, 1)
	fault := func(text string) bool { faults <- text; return true }
	go page.EachEvent(
		func(e *proto.RuntimeExceptionThrown) bool { return fault(e.ExceptionDetails.Exception.Description) },
		func(e *proto.LogEntryAdded) bool {
			return e.Entry.Source == proto.LogLogEntrySourceSecurity && fault(e.Entry.Text)
		})()
	t.Cleanup(func() {
		if len(faults) > 0 {
			t.Errorf("the browser reported: %s", <-faults)
		}
	})
	d.check(page.Navigate(d.url))
	b := &tab{d, page}
	b.see("#search:focus", "")
	return b
}

// see waits for an element whose text matches a pattern, and returns the text.
func (b *tab) see(selector, pattern string) string {
	b.Helper()
	element, err := b.page.Timeout(patience).ElementByJS(rod.Eval(`(selector, pattern) =>
		[...document.querySelectorAll(selector)].find((e) => new RegExp(pattern).test(e.textContent)) ?? null`, selector, pattern))
	if err != nil {
		b.Fatalf("no %s with /%s/ in:\n%s", selector, pattern, b.page.MustElement("body").MustText())
	}
	text, err := element.Eval(`() => this.textContent`)
	b.check(err)
	return text.Value.Str()
}

// press types keys, with \r for Enter.
func (b *tab) press(keys string) {
	b.Helper()
	for _, key := range keys {
		b.check(b.page.Keyboard.Type(input.Key(key)))
	}
}

// search opens a verb from the search box, and returns the noun under the cursor.
func (b *tab) search(keys, verb string) string {
	b.Helper()
	b.press(keys + "\r")
	return strings.ReplaceAll(b.see(`[data-name="`+verb+`"] .row.current b`, ""), " ", "_")
}

// saved waits for the page to report a step as saved, and checks the file's decisions.
func (b *tab) saved(step, decisions string) {
	b.Helper()
	b.see("#status", "^Saved: "+step)
	b.match(b.decisions(), "^"+decisions+"$")
}

func TestBrowserDecisionsReachTheExport(t *testing.T) {
	b := openTab(t)
	accepted := b.search("drink", "drink.v.01")
	b.see("#tree svg", "patient of drink.v.01")
	b.press("a")
	b.saved("accepted drink.v.01 patient", "drink "+accepted+" accepted")

	rejected := b.search("/eat", "eat.v.01")
	pair := func(verb, noun string) string { return `(?m)^involved_patient\t.*\t` + verb + `\t.*\t` + noun + `\t.*` }
	b.rolenet("learn", "roles")
	before := b.rolenet("export")
	b.match(before, pair("eat", rejected))
	b.press("c<b>no</b>\r")
	b.see("#status", "note .* is not saved yet")
	b.press("r")
	b.saved("rejected eat.v.01 patient", "drink "+accepted+" accepted; eat "+rejected+" rejected <b>no</b>")
	b.see(`.row[data-status="rejected"] .note`, "^<b>no</b>$")

	b.rolenet("learn", "roles")
	b.match(b.rolenet("export", "--accepted"), pair("drink", accepted)+`\taccepted\t`)
	for line := range strings.Lines(b.rolenet("export")) {
		if strings.HasPrefix(line, "involved_patient") && strings.Contains(line, "\teat\t") && strings.Contains(line, "\t"+rejected+"\t") {
			t.Errorf("the export has the rejected relation: %s", line)
		}
	}
}

func TestBrowserMovesAndUndoes(t *testing.T) {
	b := openTab(t)
	b.sql(`DELETE FROM relations;
		INSERT INTO relations (relation, verb_id, noun_key, rank, confidence) VALUES
			('involved_patient', '00000610-v', 'game%1:04:00::', 1, 0.5),
			('involved_patient', '00000610-v', 'piano%1:06:00::', 2, 0.5),
			('involved_patient', '00000698-v', 'guitar%1:06:00::', 1, 0.5);
		INSERT INTO decisions (relation, verb_id, noun_key, verdict, note, decided_at)
		VALUES ('involved_patient', '00000610-v', 'piano%1:06:00::', 'accepted', 'old', '2001-01-01T00:00:00Z')`)()
	const old = "play piano accepted old"
	before := b.rolenet("review", "list")
	b.search("play", "play.v.01")
	b.press("t")
	b.see(".desk .row.current b", "^game$")

	b.press("h\r")
	b.saved("moved", "play activity accepted; "+old)
	b.see(`.row[data-status="covered"] b`, "^game$")
	b.see(`.row.current[data-status="accepted"] b`, "^activity$")
	b.press("u")
	b.saved("undo of moved", old)

	b.see(`.row.current[data-status="proposed"] b`, "^game$")
	b.press("l")
	b.see("#picker [aria-selected]", "")
	for range 2 {
		if b.see("#picker [aria-selected] b", "") != "chess" {
			b.press("j")
		}
	}
	b.press("\r")
	b.saved("moved", "play chess accepted; play game rejected; "+old)
	b.press("u")
	b.saved("undo of moved", old)

	b.see(".row.current b", "^game$")
	b.press("jx")
	b.saved("reset", "")
	b.press("iteam\r")
	b.saved("accepted", "play team accepted")
	b.press("uu")
	b.saved("undo of reset", old)

	// The last verdict on a sense leads to the next, and undoing it leads back.
	b.see(".row.current b", "^piano$")
	b.press("ka")
	b.see(`[data-name="play.v.02"] .row.current b`, "^guitar$")
	b.press("r")
	b.see("main", "has been decided")
	b.saved("rejected", "play game accepted; play guitar rejected; "+old)
	b.press("u")
	b.see(`.row.current[data-status="proposed"] b`, "^guitar$")
	b.press("u")
	b.see(`.row.current[data-status="proposed"] b`, "^game$")
	b.see("#status", "^Saved: undo of accepted")
	if after := b.rolenet("review", "list"); after != before {
		t.Errorf("undoing everything left\n%s\nin place of\n%s", after, before)
	}
}

func TestBrowserKeepsDecisionsWhileTheFileIsBusy(t *testing.T) {
	b := openTab(t)
	accepted := b.search("drink", "drink.v.01")
	release := b.sql(`BEGIN IMMEDIATE`)
	b.press("a")
	b.see(".row.pending b", "")
	rejected := b.search("/eat", "eat.v.01")
	b.press("r")
	b.see("#status.blocked", "^2 decisions are not saved yet: another program is writing")

	// Leaving asks first, and they outlast even a reload.
	asked, answer := b.page.Timeout(patience).HandleDialog()
	reloaded := make(chan error)
	go func() { reloaded <- b.page.Timeout(patience).Reload() }()
	b.match(string(asked().Type), "^beforeunload$")
	b.check(errors.Join(answer(&proto.PageHandleJavaScriptDialog{Accept: true}), <-reloaded))
	b.see(".row.pending b", "")
	b.match(b.decisions(), "^$")
	release()
	both := "drink " + accepted + " accepted; eat " + rejected
	b.saved("rejected", both+" rejected")

	// One that can never be saved is reported.
	b.sql(`UPDATE decisions SET verdict = 'accepted'`)()
	b.press("u")
	b.see("#failures:not([hidden])", "Not saved: undo of rejected eat.v.01 .*decided elsewhere")
	b.match(b.decisions(), "^"+both+" accepted$")
}
