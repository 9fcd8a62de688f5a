package main

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

func TestServeShowsSentences(t *testing.T) {
	d := emptyDesk(t)
	d.rolenet("build", "--wordnet", tinyWordnet, "--corpus", tinyCounts, "--corpus", "../../testdata/corpora/tiny.conllu", "--sentences")
	d.sql(`UPDATE _sentence SET text = replace(text, 'often', '<img>')`)()
	d.serve()
	const first = `They <mark class="verb">drink</mark> <mark class="noun">tea</mark> rather &lt;img&gt;\. <cite>tiny.conllu · d2<`
	d.match(d.get("/word?q=drink"), first, `more sentences<`, `Zoë <mark class="verb">drank</mark> her lukewarm <mark class="noun">tea<`)
	d.post(http.StatusOK, d.step("beverage", "", "rejected"))
	d.match(d.get("/review?sense=drink"), first)
}

func TestServeShowsTheWordnetsOwn(t *testing.T) {
	d := emptyDesk(t)
	d.rolenet("import", "wordnet", "../../testdata/wordnets/tiny-typed.xml")
	d.serve()
	review := d.get("/review?sense=roast")
	d.match(review, `(?s)in the wordnet itself.*<i>patient</i> <a[^>]*>turkey<.*<i>instrument</i> <a[^>]*>roaster<.*a link typed “instrument”`)
	d.lack(review, `data-do="accept"`)
	d.match(d.follow(review, `>roaster<`), `<i>instrument of</i> <a[^>]*>roast.v.01<`)
	d.lack(d.get("/word?q=roast&role=patient"), `>roaster<`)

	d.sql(`INSERT INTO relations (relation, verb_id, noun_id, rank, confidence, basis)
		SELECT relation, verb_id, noun_id, 1, 0.5, 'link' FROM wordnet_relations WHERE noun_id = 'typed-poultry' LIMIT 1`)()
	d.match(d.get("/word?q=roast"), `suggested by</i> a typed link`, `<mark class="noun">turkeys</mark> <cite>the wordnet’s example`)
}

func TestServeSketches(t *testing.T) {
	d := newDesk(t)
	pub := filepath.Join(t.TempDir(), "pub.tsv")
	d.check(os.WriteFile(pub, []byte("drink\tobl:from\tcup\t5\n"), 0o666))
	d.rolenet("import", "corpus", pub)
	d.rolenet("learn", "roles")
	d.serve()
	drink := d.follow(d.get("/word?q=drank"), `Word sketch`)
	d.match(drink, `<b>logDice</b> tells`, `>coffee</a> <i>\(as \w+\)</i><td>12.2<td>30\n`, `after “from”`)
	d.lack(d.follow(drink, `>pub.tsv<`), `coffee`)
	d.match(d.follow(drink, `>Relations<`), `class="row"`)
	d.match(d.follow(d.follow(drink, `>coffee<`), `Word sketch`), `(?s)<h1>coffee <small>noun.*object of.*>drink<`)
	for _, music := range []string{d.follow(d.get("/sketch?q=play"), `>play.v.02<`), d.get("/sketch?q=play.v.02")} {
		d.match(music, `sense 2 of 2`, `>piano<`)
		d.lack(music, `football`)
	}
	d.match(d.get("/sketch?q=drink&pos=n"), `no words that go with this noun`)
	d.match(d.get("/sketch?q=cofefe"), `href="/sketch\?q=coffee"`)
	d.ask(http.StatusNotFound, "GET", "/sketch?q=drink&source=none", "")
}

func TestServeSaysWhatIsBorrowed(t *testing.T) {
	d := emptyDesk(t)
	d.rolenet("build", "--wordnet", "../../testdata/wordnets/tiny-fr.xml", "--wordnet", "../../testdata/wordnets/tiny-en.xml")
	d.sql(`DELETE FROM _sense WHERE word = 'boisson'; UPDATE _synset SET lemma = NULL WHERE lemma = 'boisson'`)()
	d.rolenet("review", "accept", "boire", "patient", "tiny-fr-beverage")
	d.serve()
	verb := d.get("/word?q=boire")
	d.match(verb, `class="gloss">in English: \w`, `<i>in English:</i> <i>seen with</i> <span>\w+&nbsp;`, `<b>beverage \(English\)</b>`)
	noun := d.follow(verb, `<b>beverage`)
	d.match(noun, `<h1>beverage \(English\) `, `>boire.v.01<`)
	for _, page := range []string{verb, noun, d.get("/"), d.get("/review"), d.get("/word?q=eau"),
		d.get("/concepts?sense=boire&role=patient&above=thé"), d.get("/tree.svg?sense=boire&role=patient")} {
		d.lack(page, `\ben:`, `\[en\]`, `Word sketch`)
	}
	d.match(d.get("/sketch?q=boire"), `none of its own`)
	d.match(d.rolenet("query", "verb", "boire"), `en:beverage`)
}

func TestServeGivesTabsToRolesInUse(t *testing.T) {
	d := newDesk(t)
	d.propose("drink.v.01 patient beverage")
	d.serve()
	review := d.get("/review")
	d.match(review, `<b>source direction</b>: where it starts`, `<option value="source_direction">`)
	d.lack(review, `role=source_direction`, `data-tree="source_direction"`)
	d.lack(d.get("/queues"), `(?s)source_direction.*</main>`)
	d.match(d.get("/word?q=drink&role=result"), `aria-current="page">result<`, `data-tree="result"`)

	d.rolenet("review", "accept", "drink", "source_direction", "cup")
	d.match(d.get("/review"), `<h3>source direction<`, `role=source_direction`, `data-tree="source_direction"`)
}
