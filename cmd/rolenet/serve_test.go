package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"
)

const (
	tinyWordnet = "../../testdata/wordnets/tiny"
	tinyCounts  = "../../testdata/corpora/tiny.tsv"
)

// A desk is a file built on the tiny wordnet, and perhaps its server.
type desk struct {
	*testing.T
	db, url string
	server  *exec.Cmd
	log     bytes.Buffer
}

func newDesk(t *testing.T) *desk {
	t.Parallel()
	d := &desk{T: t, db: filepath.Join(t.TempDir(), "rolenet.db")}
	d.rolenet("build", "--wordnet", tinyWordnet, "--corpus", tinyCounts)
	return d
}

func (d *desk) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) rolenet(args ...string) string {
	d.Helper()
	var stdout bytes.Buffer
	d.check(run(d.Context(), newApp(), append([]string{"rolenet", "--db", d.db}, args...), &stdout, io.Discard))
	return stdout.String()
}

// decisions returns the file's decisions as "verb noun verdict note; ...".
func (d *desk) decisions() string {
	d.Helper()
	lines := d.rolenet("query", "--format", "tsv", `SELECT trim(concat_ws(' ', verb, noun, verdict, note)) FROM decisions ORDER BY verb, noun`)
	return strings.Join(strings.Split(strings.TrimSpace(lines), "\n")[1:], "; ")
}

// sql runs statements on a connection that stays open until the result is called.
func (d *desk) sql(statements string) (done func()) {
	d.Helper()
	db, err := sqlx.Open("sqlite", d.db+"?_pragma=busy_timeout(5000)")
	d.check(err)
	d.Cleanup(func() { db.Close() })
	_, err = db.Exec(statements)
	d.check(err)
	return func() { d.check(db.Close()) }
}

func (d *desk) serve(flags ...string) {
	d.Helper()
	server := exec.Command("rolenet", append([]string{"serve", "--db", d.db, "--port", "0"}, flags...)...)
	server.Stderr = &d.log
	stdout, err := server.StdoutPipe()
	d.check(errors.Join(err, server.Start()))
	d.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() }) // the test may have ended it
	line, err := bufio.NewReader(stdout).ReadString('\n')
	d.check(err)
	d.server, d.url = server, strings.TrimSuffix(line, "/\n")
}

// ask sends a request, with headers as names and values, and checks the answer's status.
func (d *desk) ask(status int, method, path, body string, headers ...string) string {
	d.Helper()
	request, err := http.NewRequestWithContext(d.Context(), method, d.url+path, strings.NewReader(body))
	d.check(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	d.check(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	d.check(err)
	if response.StatusCode != status {
		d.Fatalf("%s %s: status %d, want %d: %s", method, path, response.StatusCode, status, text)
	}
	if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
		d.Errorf("%s has the content policy %q", path, policy)
	}
	return string(text)
}

func (d *desk) get(path string) string { d.Helper(); return d.ask(http.StatusOK, "GET", path, "") }

func (d *desk) match(text string, patterns ...string) {
	d.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			d.Errorf("no match for %s in:\n%s", pattern, text)
		}
	}
}

// step returns the request that changes the verdict on drink's patient, as the page would send it now.
func (d *desk) step(noun, from, to string) string {
	d.Helper()
	state := func(verdict string) map[string]string {
		if verdict == "" {
			return nil
		}
		return map[string]string{"verdict": verdict, "at": "2001-01-01T00:00:00Z"}
	}
	text, err := json.Marshal(map[string]any{
		"edition": regexp.MustCompile(`data-edition="(\w+)"`).FindStringSubmatch(d.get("/"))[1],
		"changes": []any{map[string]any{"verb": "drink.v.01", "role": "patient", "noun": noun, "from": state(from), "to": state(to)}},
	})
	d.check(err)
	return string(text)
}

func TestServePages(t *testing.T) {
	d := newDesk(t)
	d.rolenet("review", "accept", "drink", "patient", "beverage")
	d.serve()
	d.match(d.url, `^http://127\.0\.0\.1:\d+$`)
	d.match(d.get("/"), `<b>1</b> accepted`)
	d.match(d.get("/word?q=played"), `play.v.01`, `play.v.02`, `make music on an instrument`, `href="\?q=played&amp;role=agent"`)
	d.match(d.get("/word?q=drink%252:34:00::"), `data-noun="00004718-n" data-status="accepted"`, `as a noun`)
	d.match(d.get("/word?q=coffee"), `(?s)patient of.*drink.v.01.*\(as beverage\)`)
	d.match(d.get("/word?q=coffe"), `no verb or noun`, `>coffee</a>`)
	d.match(d.get("/concepts?verb=drink&role=patient&above=beverage&origin=beverage"), `data-covers>\s*<b>food`, `<b>liquid`)
	d.match(d.get("/concepts?verb=drink&role=patient&below=beverage"), `<b>coffee`)
	d.match(d.ask(http.StatusNotFound, "GET", "/review?verb=play", ""), `no single synset`)
	d.match(d.ask(http.StatusNotFound, "GET", "/word?q=play&role=victim", ""), `no role`)
	d.ask(http.StatusNotFound, "GET", "/tree.svg?verb=drink", "")
}

func TestServeShowsRestrictions(t *testing.T) {
	d := newDesk(t)
	d.rolenet("import", "examples", "../../testdata/examples/tiny.tsv")
	d.rolenet("learn", "restrictions")
	d.serve()
	d.match(d.get("/word?q=play"), `(?s)play.v.02.*restrictions.*obj C\S+ musical_instrument`)
	d.match(d.get("/word?q=meet"), `(?s)your own labels.*meet/Convergence`)
}

func TestServeQueue(t *testing.T) {
	d := newDesk(t)
	d.sql(`DELETE FROM relations;
		INSERT INTO relations (relation, verb_id, noun_key, rank, confidence) VALUES
			('involved_patient', '00000610-v', 'chess%1:04:00::', 1, 0.5),
			('involved_agent', '00000698-v', 'musician%1:18:00::', 1, 0.5)`)()
	d.serve()
	d.match(d.get("/next?word=play"), `data-name="play.v.01"`)
	d.match(d.get("/next?role=agent"), `data-name="play.v.02"`)
	d.match(d.get("/next?word=play&verb=play.v.01"), `data-name="play.v.02"`)
	d.match(d.get("/next?word=play&verb=play.v.02"), `still undecided`)

	// A covered proposal needs no review, but one can go back to it.
	d.rolenet("review", "accept", "play.v.01", "patient", "game")
	d.match(d.get("/next?word=play"), `data-name="play.v.02"`)
	d.match(d.get("/next?word=play&verb=play.v.02&back=1"), `data-noun="00007490-n" data-status="covered"`)
	d.rolenet("review", "reject", "play.v.02", "agent", "musician")
	d.match(d.get("/next"), `has been decided`)
}

func TestServeShowsHTMLAsText(t *testing.T) {
	d := newDesk(t)
	const markup = `<img src=x>"&`
	d.rolenet("review", "accept", "drink", "patient", "beverage", "--note", markup)
	d.sql(`UPDATE _synset SET definition = '` + markup + `', lemma = '` + markup + `', examples = '` + markup + `'`)()
	d.serve()
	tree := "/tree.svg?verb=drink&role=patient"
	for _, path := range []string{"/", "/word?q=drink", "/word?q=coffee", "/review?verb=drink", "/word?q=%3Cimg+src%3Dx%3E",
		"/concepts?verb=drink&role=patient&q=beverage", tree} {
		if text := d.get(path); strings.Contains(text, "<img") || !strings.Contains(text, "&lt;img src=x&gt;") {
			t.Errorf("%s does not show the markup as text:\n%s", path, text)
		}
	}
	d.check(xml.Unmarshal([]byte(d.get(tree)), new(struct{})))
}

func TestServeRefusesStrangers(t *testing.T) {
	d := newDesk(t)
	d.serve()
	step := d.step("cup", "", "accepted")
	d.ask(http.StatusForbidden, "GET", "/", "", "Host", "example.org")
	d.ask(http.StatusForbidden, "POST", "/decisions", step, "Host", "localhost.example.org:80")
	d.ask(http.StatusForbidden, "POST", "/decisions", step, "Origin", "http://example.org")
	d.ask(http.StatusForbidden, "POST", "/decisions", step, "Sec-Fetch-Site", "same-site")
	d.ask(http.StatusMethodNotAllowed, "GET", "/decisions", step)
	d.ask(http.StatusBadRequest, "POST", "/decisions", "accept")
	d.ask(http.StatusConflict, "POST", "/decisions", d.step("cup", "", "maybe"))
	d.match(d.decisions(), `^$`)
	d.ask(http.StatusNoContent, "POST", "/decisions", step, "Host", "localhost:9000", "Origin", "http://localhost:9000")
	d.match(d.decisions(), `^drink cup accepted$`)
}

func TestServeKeepsLaterDecisions(t *testing.T) {
	d := newDesk(t)
	d.serve()
	step := d.step("cup", "", "accepted")
	d.ask(http.StatusNoContent, "POST", "/decisions", step)
	d.ask(http.StatusNoContent, "POST", "/decisions", step)
	d.rolenet("review", "reject", "drink", "patient", "cup")
	d.match(d.ask(http.StatusConflict, "POST", "/decisions", d.step("cup", "accepted", "")), `decided elsewhere`)
	d.match(d.decisions(), `^drink cup rejected$`)
}

func TestServeFollowsRebuilds(t *testing.T) {
	d := newDesk(t)
	d.serve()
	cup, tea := d.step("cup", "", "accepted"), d.step("tea.n.01", "", "accepted")
	d.rolenet("build", "--force", "--wordnet", tinyWordnet, "--corpus", tinyCounts)
	d.ask(http.StatusNoContent, "POST", "/decisions", cup)
	d.match(d.decisions(), `^drink cup accepted$`)

	d.rolenet("build", "--force", "--wordnet", "../../testdata/wordnets/tiny-en.xml", "--corpus", tinyCounts)
	d.match(d.ask(http.StatusConflict, "POST", "/decisions", tea), `another file or wordnet`)
	d.match(d.get("/concepts?verb=drink&role=patient&above=tea"), `<b>infusion`)
	d.match(d.get("/"), `this wordnet lacks: 1`)
	d.ask(http.StatusNoContent, "POST", "/decisions", d.step("tea", "", "rejected"))
	d.match(d.decisions(), `^drink cup accepted; drink tea rejected$`)
}

func TestServeReadOnly(t *testing.T) {
	for _, cause := range []string{"flag", "file"} {
		t.Run(cause, func(t *testing.T) {
			d := newDesk(t)
			switch {
			case cause == "flag":
				d.serve("--read-only")
			case os.Geteuid() == 0:
				t.Skip("root can write any file")
			default:
				d.check(os.Chmod(d.db, 0o444))
				d.serve()
			}
			text := d.get("/review?verb=drink")
			if d.match(text, `browsing only`, `class="row"`); strings.Contains(text, `data-do="accept"`) {
				t.Error("the page offers to accept")
			}
			d.ask(http.StatusForbidden, "POST", "/decisions", d.step("cup", "", "accepted"))
			d.match(d.decisions(), `^$`)
		})
	}
}

func TestServeEndsOnInterrupt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process an interrupt")
	}
	d := newDesk(t)
	d.serve()
	d.get("/")
	d.check(d.server.Process.Signal(os.Interrupt))
	d.check(d.server.Wait())
	d.match(d.log.String(), `^.* is open for review; Ctrl-C stops the server\n$`)
}
