package main

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func TestBrowser(t *testing.T) {
	t.Parallel()
	all := map[string]func(*tab){
		"browsing never writes":       browsingNeverWrites,
		"one press decides once":      onePressDecidesOnce,
		"dialogs save only by Save":   dialogsSaveOnlyBySave,
		"moves and undoes":            movesAndUndoes,
		"two tabs":                    twoTabs,
		"notes are never lost":        notesAreNeverLost,
		"keys wait for the next page": keysWaitForTheNextPage,
		"steps wait for the server":   stepsWaitForTheServer,
		"the place is kept":           thePlaceIsKept,
		"by keyboard alone":           byKeyboardAlone,
		"by mouse alone":              byMouseAlone,
		"by touch alone":              byTouchAlone,
		"at random":                   atRandom,
	}
	// Firefox costs far more, and repeats only what browsers do differently: focus, clicks, dialogs, history and scrolling.
	inBrowser(t, "chromium", all)
	inBrowser(t, "firefox", map[string]func(*tab){
		"one press decides once":    onePressDecidesOnce,
		"dialogs save only by Save": dialogsSaveOnlyBySave,
		"the place is kept":         thePlaceIsKept,
	})
}

// reviewPlay opens a queue of two senses.
func (b *tab) reviewPlay() {
	b.Helper()
	b.propose("play.v.01 patient game", "play.v.01 patient piano", "play.v.02 patient guitar", "play.v.02 patient flute", "drink.v.01 patient beverage")
	b.open("/review?word=play")
}

func (b *tab) cursorOn(noun string) { b.Helper(); b.see(".row[aria-current] b", "^"+noun+"$") }

func browsingNeverWrites(b *tab) {
	b.reviewPlay()
	b.press("/play⏎drink")
	b.see("h1", "^play verb")
	b.see("#search", "^drink$")
	b.press("⏎")
	b.see("h1", "^drink verb")
	b.click(".row .about")
	b.press("rax⏎")
	b.see("h1", "Nothing found")
	b.holds("")
}

func onePressDecidesOnce(b *tab) {
	b.reviewPlay()
	b.point("mouse", button(1, "accept"), 2)
	b.press(" ⏎…")
	b.holds("play game accepted")
	b.click(button(2, "reject"))
	b.click(`[data-do="undo"]`)
	b.press(" ⏎")
	b.holds("play game accepted")
	b.cursorOn("piano")
	b.press("r…")
	b.cursorOn("guitar")
	b.press("h⏎…")
	b.holds("play game accepted; play musical_instrument accepted; play piano rejected")
}

func dialogsSaveOnlyBySave(b *tab) {
	b.reviewPlay()
	b.press("itea↓⌫⌫⌫water")
	b.see("#picker input", "^water$")
	b.see("#picker li", "water")
	b.see("#picker .save:disabled", "")
	b.click("#picker li")
	b.see(".plan", "^Save will accept play.v.01 patient water.n.01")
	b.click("#picker .cancel")
	b.click(`.picture [data-concept]:not([data-concept="00007399-n"]) text`)
	b.see("#picker[open] [aria-selected]", "")
	b.pointAt("mouse", 5, 400, 1)
	b.until(`!$("dialog[open]")`)

	b.press("ncunsent")
	b.see("#note[open] h2", "play.v.02 patient guitar")
	b.back()
	b.cursorOn("game")
	b.until(`!$("dialog[open]")`)
	b.holds("")
	b.press("n")
	b.see(".row[aria-current] .draft", "^unsent$")
}

func movesAndUndoes(b *tab) {
	b.reviewPlay()
	b.sql(`INSERT INTO decisions (relation, verb_id, noun_key, verdict, note, decided_at)
		VALUES ('involved_patient', '00000610-v', 'piano%1:06:00::', 'accepted', 'old', '2001-01-01T00:00:00Z')`)()
	const old = "play piano accepted old"
	before := b.rolenet("review", "list")
	b.reload()

	b.press("h⏎")
	b.holds("play activity accepted; " + old)
	b.see(`.row[data-status="covered"] b`, "^game$")
	b.cursorOn("activity")
	b.press("ulchess⏎⏎")
	b.holds("play chess accepted; play game rejected; " + old)
	b.press("ujx")
	b.holds("play piano old")
	b.press("iteam⏎⏎")
	b.holds("play piano old; play team accepted")
	b.press("uu")
	b.holds(old)

	// The last verdict on a sense leads to the next, and undoing it leads back.
	b.press("karr")
	b.see("#outcome", "Every relation in this queue is decided")
	b.holds("play flute rejected; play game accepted; play guitar rejected; " + old)
	b.match(b.rolenet("export", "--accepted"), `\tplay\t.*\tgame\t`)
	b.lack(b.rolenet("export"), `guitar`)
	b.reload()
	b.press("uuu")
	b.holds(old)
	b.cursorOn("game")
	if after := b.rolenet("review", "list"); after != before {
		b.Errorf("undoing everything left\n%s\nin place of\n%s", after, before)
	}
}

func twoTabs(a *tab) {
	a.reviewPlay()
	b := a.second
	b.open("/review?word=play")
	a.click(button(2, "accept"))
	a.click(button(1, "accept"))
	a.holds("play game accepted; play piano accepted")

	// Agreement is no error, and is not this tab's to undo.
	b.press("a")
	b.see("#status", "^Saved: play.v.01 patient game.n.01 is accepted$")
	b.press("u")
	b.see("#status", "^Nothing was undone")
	b.holds("play game accepted; play piano accepted")

	const theirs = "play game rejected; play piano accepted"
	b.click(button(1, "reject"))
	b.holds(theirs)
	a.click(button(1, "accept"))
	a.see("#refusals", "Not saved: accept play.v.01 patient game.n.01.* now play.v.01 patient game.n.01 is rejected")
	a.see(`.row[data-status="rejected"] b`, "game")
	a.holds(theirs)
	a.click("#refusals .insist")
	a.holds("play game accepted; play piano accepted")

	// Undo after a refusal leaves the earlier step.
	b.click(button(1, "withdraw"))
	b.see("#refusals", "Not saved: withdraw")
	b.press("u")
	b.see("#status", "^Nothing was undone")
	b.holds("play game accepted; play piano accepted")
}

func notesAreNeverLost(b *tab) {
	b.reviewPlay()
	b.press("c<b>no</b>")
	b.reload()
	b.see(".draft", "^<b>no</b>$")
	b.press("c⏎")
	const noted = "play game <b>no</b>"
	b.holds(noted)
	b.reload()
	b.see(".note", "^<b>no</b>$")
	b.press("au")
	b.holds(noted)
	b.press("rkx")
	b.holds(noted)

	b.rolenet("review", "accept", "play.v.01", "patient", "activity", "--note", "theirs")
	b.press("h⏎")
	b.holds(`play activity accepted theirs+<b>no</b>`)
	b.press("u")
	b.holds("play activity accepted theirs; " + noted)

	b.rolenet("review", "reject", "play.v.01", "patient", "piano", "--note", "first")
	b.press("jcsecond⏎")
	b.see("#refusals", "note “second”.* has the note “first”")
	b.see(".draft", "^second$")
	b.click("#refusals .insist")
	b.holds("play activity accepted theirs; " + noted + `; play piano rejected first+second`)
	b.press("u")
	b.see(".draft", "second$")

	b.press("c")
	b.see("#note[open]", "")
	b.eval(`$("#note textarea").value = "x".repeat(10001)`)
	b.press("y⏎")
	b.see("#note[open] .caption", "shorten this one by 2")
}

func keysWaitForTheNextPage(b *tab) {
	b.reviewPlay()
	b.pages.Lock()
	b.press("aaruacan art⏎")
	b.pages.Unlock()
	b.holds("play flute an art; play game accepted; play guitar accepted; play piano accepted")
}

func stepsWaitForTheServer(b *tab) {
	b.reviewPlay()
	b.down.Store(true)
	b.press("aar")
	b.see("#status.blocked", "^2 decisions are not saved yet: the server does not answer")
	b.until(`document.body.ariaBusy === "false"`)
	b.press("r")
	b.see("#status", "No relation is selected")
	b.match(b.eval(`dispatchEvent(new Event("beforeunload", { cancelable: true }))`), "false")

	release := b.sql(`BEGIN IMMEDIATE`)
	b.down.Store(false)
	b.reload()
	b.see(".row.pending b", "piano")
	b.lack(b.eval(`sessionStorage.said`), "Saved")
	release()
	b.holds("play game accepted; play piano accepted")

	// A step that was saved, though its answer was lost, is still this tab's to undo.
	b.loseAnswers.Store(true)
	b.click(button(1, "reject"))
	b.see("#status.blocked", "")
	b.loseAnswers.Store(false)
	b.holds("play game rejected; play piano accepted")
	b.press("u")
	b.holds("play game accepted; play piano accepted")
}

// proposeTens proposes up to fifty relations, ten to a verb sense, none of which covers another.
func (b *tab) proposeTens(n int) {
	var relations []string
	for _, verb := range []string{"drink.v.01", "eat.v.01", "play.v.01", "play.v.02", "cut.v.01"}[:n/10] {
		for _, rest := range []string{"agent person", "agent dog", "instrument knife", "location room", "patient beverage", "patient fruit",
			"patient game", "patient piano", "patient cup", "patient bread"} {
			relations = append(relations, verb+" "+rest)
		}
	}
	b.propose(relations...)
}

func thePlaceIsKept(b *tab) {
	b.proposeTens(40)
	b.resize(1280, 500)
	b.open("/review?word=play")
	const inSight = `$(".row[aria-current]").getBoundingClientRect().top >= $("hgroup").getBoundingClientRect().bottom - 1 &&
		$(".row[aria-current]").getBoundingClientRect().bottom <= $("footer").getBoundingClientRect().top + 1`
	b.press("njjjjjjjjj")
	b.cursorOn("person")
	b.until(inSight)
	b.press("kkkkkkr")
	b.cursorOn("cup")
	b.until(inSight)

	b.click(`[data-tree="location"]`)
	const place = `[location.search, Math.round(scrollY), $("#tree").dataset.role, $(".row[aria-current]").dataset.at].join()`
	b.see("#tree svg", "location of play.v.02")
	before := b.eval(place)
	b.reload()
	b.until(place + ` === ` + quoted(before))
	b.click(".brand")
	b.click(".latest a")
	b.see(`[data-name="play.v.02"] .row[aria-current] b`, "^piano$")
	b.back()
	b.back()
	b.until(`$("#tree") && ` + place + ` === ` + quoted(before))
}

// allDecided checks the end of a review in which every third relation was to be rejected.
func (b *tab) allDecided(n int) {
	b.Helper()
	b.see("#outcome", "Every relation in this queue is decided")
	b.settle()
	b.match(b.rolenet("query", "--format", "tsv", `
		SELECT verdict, count(*) FROM decisions JOIN proposals USING (role_no, verb_no, noun_no) GROUP BY 1`),
		fmt.Sprintf(`\naccepted\t%d\nrejected\t%d\n$`, n*2/3, n-n*2/3))
	b.match(b.rolenet("query", "--format", "tsv", `SELECT DISTINCT noun FROM decisions WHERE decision_no > (SELECT max(decision_no) FROM decisions) - `+strconv.Itoa(n/10)), `^noun\nperson\n$`)
}

func byKeyboardAlone(b *tab) {
	b.proposeTens(50)
	b.open("/")
	for b.eval(`document.activeElement.textContent`) != "Start reviewing" {
		b.press("⇥")
	}
	b.press("⏎")
	b.see("h1", "Reviewing")
	b.press(strings.Repeat("raa", 17)[:50])
	b.allDecided(50)
}

func byMouseAlone(b *tab) { byPointerAlone(b, "mouse") }

// byTouchAlone takes a phone's screen.
func byTouchAlone(b *tab) {
	b.resize(390, 844)
	byPointerAlone(b, "touch")
}

func byPointerAlone(b *tab, pointer string) {
	const relations = 50
	press := func(selector string) { b.Helper(); b.point(pointer, selector, 1) }
	b.proposeTens(relations)
	b.open("/")
	press(".queue button")
	for n := 0; n < relations; {
		b.see("h1", "Reviewing")
		b.until(settled + ` && document.documentElement.scrollWidth <= innerWidth`)
		for _, at := range strings.Fields(b.until(`$$('.row[data-status="proposed"]:not(.aside)').map((row) => row.dataset.at).join(" ")`)) {
			press(fmt.Sprintf(`[data-at="%s"] [data-do="%s"]`, at, []string{"reject", "accept", "accept"}[n%3]))
			n++
		}
		b.see(".progress b", "^"+strconv.Itoa(n)+"$")
		press("#undecided")
	}
	b.allDecided(relations)

	// Each dialog can be left, and saved.
	before := b.decisions()
	b.open("/review?sense=drink&role=patient")
	press(button(1, "note"))
	press("#note .cancel")
	press(map[string]string{"mouse": button(1, "narrow"), "touch": ".outline [data-concept]"}[pointer])
	press("#picker .cancel")
	b.holds(before)
	press(button(1, "narrow"))
	press("#picker li:nth-child(2)")
	chosen := b.until(`$("#picker li:nth-child(2)[aria-selected] b")?.textContent`)
	press("#picker .save")
	b.see("#status", "^Saved: drink.v.01 patient "+chosen+" is accepted")
}
