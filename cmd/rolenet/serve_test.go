package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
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
	return buildDesk(t)
}

// emptyDesk has no file yet.
func emptyDesk(t *testing.T) *desk {
	t.Parallel()
	return &desk{T: t, db: filepath.Join(t.TempDir(), "rolenet.db")}
}

func buildDesk(t *testing.T) *desk {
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

// decisions returns the file's decisions and notes as "verb noun verdict note; ...".
func (d *desk) decisions() string {
	d.Helper()
	lines := d.rolenet("query", "--format", "tsv", `
		SELECT concat_ws(' ', verb, noun, verdict, replace(note, char(10), '+'))
		FROM (SELECT verb, noun, verdict, note FROM decisions UNION ALL SELECT verb, noun, NULL, note FROM undecided_notes)
		ORDER BY verb, noun`)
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

func (d *desk) lack(text string, patterns ...string) {
	d.Helper()
	for _, pattern := range patterns {
		if found := regexp.MustCompile(pattern).FindString(text); found != "" {
			d.Errorf("%q should not be in:\n%s", found, text)
		}
	}
}

// follow gets the first link of a page whose tag and text match a pattern.
func (d *desk) follow(page, pattern string) string {
	d.Helper()
	for _, link := range regexp.MustCompile(`<a [^>]*href="([^"]*)".*?</a>`).FindAllStringSubmatch(page, -1) {
		if regexp.MustCompile(pattern).MatchString(link[0]) {
			return d.get(html.UnescapeString(link[1]))
		}
	}
	d.Fatalf("no link matches %s in:\n%s", pattern, page)
	return ""
}

// propose replaces the proposals by some, each as "play.v.01 patient game 0.9".
func (d *desk) propose(relations ...string) {
	d.Helper()
	script := `BEGIN; DELETE FROM relations;`
	for rank, relation := range relations {
		parts := strings.Fields(relation)
		word, number, _ := strings.Cut(parts[0], ".v.")
		script += fmt.Sprintf(`
			INSERT INTO relations (relation, verb_no, noun_no, rank, confidence) VALUES ('involved_%s',
				(SELECT synset_no FROM senses WHERE (word, pos, number) = ('%s', 'v', %s)),
				(SELECT synset_no FROM senses WHERE (word, pos, number) = ('%s', 'n', 1)), %d, %s);`,
			parts[1], word, number, parts[2], rank+1, append(parts, "0.5")[3])
	}
	d.sql(script + `COMMIT`)()
}

// edits returns a request as the page would send it now. Each edit of drink's patient is "noun|field|seen|want".
func (d *desk) edits(edits ...string) string {
	d.Helper()
	var list []map[string]string
	for _, edit := range edits {
		parts := strings.Split(edit, "|")
		list = append(list, map[string]string{"verb": "drink.v.01", "role": "patient", "noun": parts[0], "field": parts[1], "seen": parts[2], "want": parts[3]})
	}
	text, err := json.Marshal(map[string]any{"edition": regexp.MustCompile(`data-edition="(\w+)"`).FindStringSubmatch(d.get("/"))[1], "edits": list})
	d.check(err)
	return string(text)
}

func (d *desk) step(noun, seen, want string) string {
	d.Helper()
	return d.edits(noun + "|verdict|" + seen + "|" + want)
}

func (d *desk) post(status int, step string) string {
	d.Helper()
	return d.ask(status, "POST", "/decisions", step)
}

func TestServePages(t *testing.T) {
	d := newDesk(t)
	d.rolenet("review", "accept", "drink", "patient", "beverage")
	d.serve()
	d.match(d.url, `^http://127\.0\.0\.1:\d+$`)
	d.match(d.get("/"), `<b>1</b> accepted`)
	d.match(d.get("/word?q=played"), `play.v.01`, `play.v.02`, `make music on an instrument`, `href="/word\?q=played&amp;role=agent"`)
	d.match(d.get("/word?q=drink%252:34:00::"), `data-at="patient:00004718-n"[^>]*data-status="accepted"`, `drink \(noun\)`)
	d.match(d.get("/word?q=coffee"), `(?s)patient of.*drink.v.01.*\(as beverage\)`)
	d.match(d.get("/word?q=cofefe"), `no verb or noun`, `>coffee</a>`)
	d.match(d.get("/word?q=bark&role=instrument"), `No instrument was proposed`)
	d.match(d.get("/word?q=helium&role=agent"), `No verb takes it.* as its agent`)
	const concepts = "/concepts?sense=drink&role=patient"
	d.match(d.get(concepts+"&above=beverage&origin=beverage"), `data-covers>\s*<p class="name"><b>food`, `<b>liquid`)
	d.match(d.get(concepts+"&below=beverage"), `<b>coffee`)
	d.match(d.get(concepts+"&q=cofee"), `did you mean coffee`)
	for path, fault := range map[string]string{
		"/review?sense=play": "no single synset", "/word?q=play&role=victim": "no role", "/tree.svg?sense=drink": "no role",
		"/word?q=play&sense=1": "no sense of play", "/review?lexfile=x": "no lexicographer file", "/review?order=x": "no order",
		"/review?word=coffee": "no verb",
	} {
		d.match(d.ask(http.StatusNotFound, "GET", path, ""), fault)
	}
}

func TestServeOffersEveryReading(t *testing.T) {
	d := newDesk(t)
	d.sql(`INSERT INTO _form VALUES (0, 'saw', 'v', 'look', 1)`)()
	d.serve()
	saw := d.get("/word?q=saw")
	d.match(saw, `<h1>saw <small>noun`)
	look := d.follow(saw, `look \(verb\)`)
	d.match(look, `<h1>look <small>verb`, `saw \(noun\)`)
	d.match(d.follow(look, `>agent<`), `<h1>look <small>verb`)
}

func TestServeKeepsTheWord(t *testing.T) {
	d := newDesk(t)
	d.propose("drink.v.01 patient beverage")
	d.serve()
	review := d.follow(d.get("/word?q=imbibe&role=patient"), `Review this verb`)
	d.match(review, `data-name="imbibe.v.01"`, `the verb imbibe · patient`, `patient of imbibe.v.01`)
	d.match(d.follow(review, `id="stop"`), `<h1>imbibe `, `aria-current="page">patient`)
}

func TestServeListsAllVerbsOfANoun(t *testing.T) {
	d := newDesk(t)
	d.sql(`DELETE FROM relations;
		INSERT INTO relations (relation, verb_no, noun_no, rank, confidence)
		SELECT 'involved_patient', v.synset_no, n.synset_no, 1, 0.5 + (v.synset_no * n.synset_no % 50) / 100.0 FROM synsets v, synsets n
		WHERE v.pos = 'v' AND n.lemma IN ('coffee', 'beverage', 'food', 'liquid', 'substance', 'physical_entity', 'entity')`)()
	d.serve()
	verbs := func(page string) []string {
		return regexp.MustCompile(`href="[^"]*at=patient[^"]*"`).FindAllString(page, -1)
	}
	short := d.get("/word?q=coffee&role=patient")
	first := d.follow(short, `>more<`)
	second := d.follow(first, `>more<`)
	d.match(short, `1–24 of 112`, `>beverage</a> ‹ <a[^>]*>food</a> ‹ <a[^>]*>substance<`, `>beverage</a> ‹ <a[^>]*>liquid</a> ‹ <a[^>]*>substance<`)
	d.match(second, `101–112 of 112`, `>earlier<`)
	all := slices.Concat(verbs(first), verbs(second))
	if !slices.Equal(all[:24], verbs(short)) || len(slices.Compact(slices.Sorted(slices.Values(all)))) != 112 {
		t.Errorf("the pages list\n%s\nand the short list is\n%s", all, verbs(short))
	}
}

func TestServeShowsRestrictions(t *testing.T) {
	d := newDesk(t)
	d.rolenet("import", "examples", "../../testdata/examples/tiny.tsv")
	d.rolenet("learn", "restrictions")
	d.serve()
	d.match(d.get("/word?q=play"), `(?s)play.v.02.*restrictions.*obj C\S+ musical_instrument`)
	d.match(d.get("/word?q=meet"), `(?s)your own labels.*meet/Convergence`)
}

// walk returns the senses that a link leads through, from the start of a queue to its end.
func (d *desk) walk(queue, link string) string {
	d.Helper()
	var senses []string
	for page := d.get("/review?" + queue); !strings.Contains(page, "The end of the queue"); page = d.follow(page, `id="`+link+`"`) {
		senses = append(senses, regexp.MustCompile(`data-name="(.*?)"`).FindStringSubmatch(page)[1])
	}
	return strings.Join(senses, " ")
}

func TestServeQueues(t *testing.T) {
	d := newDesk(t)
	d.sql(`UPDATE _sense SET tag_count = 0`)() // which leaves the verbs in the wordnet's order
	d.propose("drink.v.01 agent person 0.1", "drink.v.01 patient beverage 0.9", "sip.v.01 patient tea 0.6",
		"play.v.01 patient chess 0.7", "play.v.02 agent musician 0.5", "meet.v.01 patient person 0.8")
	d.serve()
	for queue, senses := range map[string]string{
		"":                           "drink.v.01 sip.v.01 play.v.01 play.v.02 meet.v.01 drink.v.01",
		"role=agent":                 "play.v.02 drink.v.01",
		"order=unsure":               "play.v.02 sip.v.01 play.v.01 meet.v.01 drink.v.01 drink.v.01",
		"under=consume&role=patient": "drink.v.01 sip.v.01",
		"under=person":               "play.v.02 meet.v.01 drink.v.01",
		"lexfile=verb.competition":   "play.v.01",
		"lexfile=noun.food":          "drink.v.01 sip.v.01",
		"word=play&role=patient":     "play.v.01 play.v.02",
	} {
		if got := d.walk(queue, "next"); got != senses {
			t.Errorf("the queue %q has %s, want %s", queue, got, senses)
		}
	}
	d.match(d.get("/review"), `(?s)sense 1 of 5<.*<b>0</b> done, <b>6</b> left.*<b>beverage.*<b>person.*comes last`)
	d.match(d.follow(d.get("/review?under=play"), `play.v.02`), `at or below play.v.02`, `<b>1</b> left`)
	d.match(d.follow(d.get("/review?under=beverag"), `>beverage<`), `<b>2</b> left`)
	d.match(d.follow(d.get("/review?sense=eat&role=patient"), `id="next"`), `data-name="play.v.01"`)
	d.match(d.get("/review?role=location"), `Nothing was proposed in this queue`)
	d.match(d.get("/review/end?word=play"), `still undecided`)

	// A covered proposal needs no review, but one can go back to it.
	d.rolenet("review", "accept", "play.v.01", "patient", "game")
	d.match(d.walk("role=patient", "undecided"), `^drink.v.01 sip.v.01 meet.v.01$`)
	second := d.get("/review?word=play")
	d.match(second, `data-name="play.v.02"`, `<b>1</b> done, <b>1</b> left`)
	d.match(d.follow(second, `id="previous"`), `data-status="covered"`)
	d.rolenet("review", "reject", "play.v.02", "agent", "musician")
	d.match(d.get("/review?word=play"), `Every relation in this queue is decided`)
}

func TestServeShowsHTMLAsText(t *testing.T) {
	d := newDesk(t)
	const markup = `<img src=x>"&`
	d.rolenet("review", "accept", "drink", "patient", "beverage", "--note", markup)
	d.sql(`UPDATE _synset SET definition = '` + markup + `', lemma = '` + markup + `', examples = '` + markup + `'`)()
	d.serve()
	tree := "/tree.svg?sense=drink&role=patient"
	for _, path := range []string{"/", "/word?q=drink", "/word?q=coffee", "/review?sense=drink", "/word?q=%3Cimg+src%3Dx%3E",
		"/concepts?sense=drink&role=patient&q=beverage", tree} {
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
	d.post(http.StatusUnprocessableEntity, d.edits("tea.n.01|verdict||accepted", "cup|verdict||maybe"))
	d.post(http.StatusUnprocessableEntity, d.edits("cup|rank||1"))
	d.match(d.post(http.StatusUnprocessableEntity, d.edits("cup|note||"+strings.Repeat("é", 10_001))), `shorten it`)
	d.match(d.decisions(), `^$`)
	d.ask(http.StatusOK, "POST", "/decisions", step, "Host", "localhost:9000", "Origin", "http://localhost:9000")
	d.match(d.decisions(), `^drink cup accepted$`)
}

func TestServeAnswersWithWhatTheFileHolds(t *testing.T) {
	d := newDesk(t)
	d.serve()
	step := d.step("cup", "", "accepted")
	d.match(d.post(http.StatusOK, step), `"before":\{"verdict":"".*"now":\{"verdict":"accepted"`)
	d.match(d.post(http.StatusOK, step), `"before":\{"verdict":"accepted"`)
	d.rolenet("review", "reject", "drink", "patient", "cup", "--note", "theirs")
	for _, edit := range []string{"cup|verdict|accepted|", "cup|verdict|accepted|accepted", "cup|note||mine"} {
		d.match(d.post(http.StatusConflict, d.edits("tea.n.01|verdict||accepted", edit)), `"now":\{"verdict":"rejected","note":"theirs"[^}]*\},"conflict":true`)
	}
	d.match(d.decisions(), `^drink cup rejected theirs$`)
}

func TestServeAsksToWaitWhileTheFileIsBusy(t *testing.T) {
	d := newDesk(t)
	d.serve()
	d.sql(`BEGIN IMMEDIATE`)
	d.match(d.post(http.StatusServiceUnavailable, d.step("cup", "", "accepted")), `another program`)
}

func TestServeKeepsNotesWithoutVerdicts(t *testing.T) {
	d := newDesk(t)
	d.serve()
	d.post(http.StatusOK, d.edits("cup|note||one", "tea.n.01|note||two", "milk|verdict||accepted", "milk|note||three"))
	d.post(http.StatusOK, d.step("milk", "accepted", ""))
	d.match(d.get("/word?q=drink"), `class="note">three<`)
	d.rolenet("build", "--force", "--wordnet", tinyWordnet, "--corpus", tinyCounts)
	d.match(d.decisions(), `^drink cup one; drink milk three; drink tea two$`)

	d.rolenet("review", "accept", "drink", "patient", "cup")
	d.rolenet("review", "reject", "drink", "patient", "milk", "--note", "four")
	d.match(d.decisions(), `^drink cup accepted one; drink milk rejected three\+four; drink tea two$`)

	// The note follows its synsets into another wordnet, and back.
	d.rolenet("build", "--force", "--wordnet", "../../testdata/wordnets/tiny-en.xml", "--corpus", tinyCounts)
	d.match(d.rolenet("query", `SELECT note FROM undecided_notes WHERE noun_id = 'tiny-en-tea'`), `two`)
	d.rolenet("build", "--force", "--wordnet", tinyWordnet, "--corpus", tinyCounts)
	d.match(d.get("/word?q=drink"), `(?s)<b>tea</b>.*class="note">two<`)
}

func TestServeFollowsRebuilds(t *testing.T) {
	d := newDesk(t)
	d.serve()
	cup, tea := d.step("cup", "", "accepted"), d.step("tea.n.01", "", "accepted")
	d.rolenet("build", "--force", "--wordnet", tinyWordnet, "--corpus", tinyCounts)
	d.post(http.StatusOK, cup)
	d.match(d.decisions(), `^drink cup accepted$`)

	d.rolenet("build", "--force", "--wordnet", "../../testdata/wordnets/tiny-en.xml", "--corpus", tinyCounts)
	d.match(d.post(http.StatusUnprocessableEntity, tea), `another file or wordnet`)
	d.match(d.get("/concepts?sense=drink&role=patient&above=tea"), `<b>infusion`)
	d.match(d.get("/"), `this wordnet lacks: 1`)
	d.post(http.StatusOK, d.step("tea", "", "rejected"))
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
			text := d.get("/review?sense=drink")
			d.match(text, `browsing only`, `class="row"`)
			d.lack(text, `data-do=`, `href="/review`)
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
