package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"sync"

	"rolenet/kb/fault"
	"rolenet/kb/wordnet"
	"rolenet/schema"
)

// lexiconTables gives the column of each table that holds a synset number.
var lexiconTables = [][2]string{
	{"_synset", "no"}, {"_sense", "synset_no"}, {"_link", "source_no"}, {"_hypernym", "synset_no"},
	{"_entity", "synset_no"}, {"_role_link", "verb_no"},
}

// maxLexicons keeps synset numbers within 32 bits.
const maxLexicons = 1<<31/wordnet.MaxSynsets - 1

// PutLexicon stores a lexicon in place of the one with its id, if any. The
// first lexicon of a file is its main one, and replacing that clears all that
// was learned.
func (tx *Tx) PutLexicon(l *wordnet.Lexicon, path string) error {
	no, err := Get[int32](tx, `
		SELECT coalesce((SELECT no FROM _lexicon WHERE id = ?), (SELECT max(no) + 1 FROM _lexicon), 0)`, l.ID)
	if err != nil {
		return err
	}
	if no == 0 {
		return tx.PutMainLexicon(l, path)
	}
	return tx.putLexicon(l, no, path)
}

// PutMainLexicon makes a lexicon the main one. One of another id that was so stays in the file.
func (tx *Tx) PutMainLexicon(l *wordnet.Lexicon, path string) error {
	stored, err1 := tx.Lexicons()
	old, err2 := tx.WordnetDigest()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if len(stored) == 0 || stored[0].ID == l.ID && old == digest(l) {
		return tx.putLexicon(l, 0, path)
	}
	last, err := tx.LoadLexicon("")
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(stored, func(s Lexicon) bool { return s.ID == l.ID }); i > 0 {
		err = tx.deleteLexicon(stored[i].No)
	}
	if err := cmp.Or(err, tx.putLexicon(l, 0, path)); err != nil {
		return err
	}
	if last.ID != l.ID {
		if path, err = Get[string](tx, `SELECT path FROM _source WHERE kind = ? AND name = ?`, WordnetSource, last.ID); err == nil {
			err = tx.PutLexicon(last, path)
		}
	}
	if err != nil {
		return err
	}
	s := wordnet.Follow(last, l)
	if tx.db.isDraft {
		tx.db.successions = append(tx.db.successions, s)
	}
	return tx.follow(s)
}

func (tx *Tx) putLexicon(l *wordnet.Lexicon, no int32, path string) error {
	if no >= maxLexicons {
		return fault.TooManyWordnets.Errorf("a file holds at most %d wordnets", maxLexicons)
	}
	if err := tx.deleteLexicon(no); err != nil {
		return err
	}
	err := tx.Exec(`INSERT INTO _lexicon VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		no, l.ID, l.Version, l.Label, l.Language, l.License, l.Notice, l.Email, l.URL, l.Citation, l.Format, l.Requires)
	if err != nil {
		return err
	}
	var content string
	var digesting sync.WaitGroup
	digesting.Go(func() { content = digest(l) })
	err = tx.putRows(l, no)
	if digesting.Wait(); err != nil {
		return err
	}
	if err := tx.putRoleLinks(l, no); err != nil {
		return err
	}
	if no == 0 {
		if err := cmp.Or(tx.putEntities(), tx.clearAll(), tx.clearRestrictions(), tx.Exec(`DELETE FROM _node`), tx.adaptSlots()); err != nil {
			return err
		}
	}
	return tx.putSource(Source{Kind: WordnetSource, Name: l.ID, Path: path, Digest: content})
}

func (tx *Tx) putRows(l *wordnet.Lexicon, no int32) error {
	frames, err := tx.internFrames(l)
	if err != nil {
		return err
	}
	senses := tx.fillApart("_sense", no == 0, func(tx *Tx) error { return tx.putSenses(l, no, frames) })
	return cmp.Or(tx.WithoutIndexes([]string{"_synset", "_hypernym"}, no == 0, func() error { return tx.putSynsets(l, no) }),
		tx.putForms(l, no), tx.putLinks(l, no), senses())
}

// digest identifies a lexicon's content, whatever it was read from.
func digest(l *wordnet.Lexicon) string {
	hash := sha256.New()
	var record []byte
	for i := range l.Synsets {
		s := &l.Synsets[i]
		record = append(append(append(record[:0], s.ID...), s.ILI...), s.Definition...)
		for _, example := range s.Examples {
			record = append(record, example...)
		}
		for _, sense := range s.Senses {
			record = binary.AppendVarint(append(append(record, sense.Lemma...), sense.Key...), int64(sense.Tagged)<<16+int64(sense.Number))
			for _, frame := range sense.Frames {
				record = append(record, frame...)
			}
		}
		for _, h := range s.Hypernyms {
			record = binary.AppendVarint(record, int64(h.Synset))
		}
		hash.Write(record)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// removeLexicon removes an extension, or a lexicon other than the main one.
func (tx *Tx) removeLexicon(id string) error {
	if err := tx.dropSource(WordnetSource, id); err != nil {
		return err
	}
	no, err := Get[int32](tx, `SELECT coalesce(max(no), -1) FROM _lexicon WHERE id = ?`, id)
	if err := cmp.Or(err, tx.removeExtension(id)); err != nil || no < 0 {
		return err
	}
	if no == 0 {
		return fault.MainWordnet.Errorf("%s is the wordnet that the file is built on", id)
	}
	return tx.deleteLexicon(no)
}

func (tx *Tx) deleteLexicon(no int32) error {
	for _, table := range lexiconTables {
		err := tx.Exec(fmt.Sprintf(`DELETE FROM %s WHERE %s BETWEEN ? AND ?`, table[0], table[1]), span(no)...)
		if err != nil {
			return err
		}
	}
	return tx.Exec(`DELETE FROM _form WHERE lexicon_no = ?1; DELETE FROM _lexicon WHERE no = ?1`, no)
}

// span returns the first and last synset number that a lexicon can have.
func span(lexicon int32) []any {
	return []any{lexicon * wordnet.MaxSynsets, (lexicon+1)*wordnet.MaxSynsets - 1}
}

// WithoutIndexes runs fill. If drop is set, the tables' indexes are rebuilt
// afterwards, which is several times as fast as keeping them up.
func (tx *Tx) WithoutIndexes(tables []string, drop bool, fill func() error) error {
	indexes, err := All[struct{ Name, SQL string }](tx, `
		SELECT name, sql FROM sqlite_schema
		WHERE ? AND type = 'index' AND sql IS NOT NULL AND tbl_name IN (SELECT value FROM json_each(?))`, drop, List(tables))
	if err != nil {
		return err
	}
	for _, index := range indexes {
		if err := tx.Exec(`DROP INDEX ` + quote(index.Name)); err != nil {
			return err
		}
	}
	if err := fill(); err != nil {
		return err
	}
	for _, index := range indexes {
		if err := tx.Exec(index.SQL); err != nil {
			return err
		}
	}
	return tx.Exec(schema.Statistics)
}

func (tx *Tx) putSynsets(l *wordnet.Lexicon, lexicon int32) error {
	names := make([]string, len(l.Synsets))
	for i := range l.Synsets {
		names[i] = l.Synsets[i].Lexfile
	}
	lexfiles, err := tx.intern("_lexfile", "lexfile", names)
	if err != nil {
		return err
	}
	base := lexicon * wordnet.MaxSynsets
	synsets := tx.Bulk("_synset", "no", "lexicon_no", "id", "pos", "ili", "key", "lemma", "lexfile_no", "definition", "examples")
	hypernyms := tx.Bulk("_hypernym", "synset_no", "hypernym_no", "instance", "borrowed", "position")
	for i := range l.Synsets {
		s, no := &l.Synsets[i], base+int32(i)
		synsets.Int(no).Int(lexicon).Text(s.ID).Text(string(s.POS)).Optional(s.ILI).Optional(s.Key()).Optional(s.Lemma()).
			Int(lexfiles[i]).Optional(s.Definition).Optional(lines(s.Examples))
		for position, h := range s.Hypernyms {
			hypernyms.Int(no).Int(base + h.Synset).Bool(h.Instance).Bool(h.Borrowed).Int(int32(position + 1))
		}
	}
	return cmp.Or(synsets.Close(), hypernyms.Close())
}

// lines joins texts, one a line.
func lines(texts []string) string {
	flat := make([]string, len(texts))
	for i, text := range texts {
		flat[i] = strings.ReplaceAll(text, "\n", " ")
	}
	return strings.Join(flat, "\n")
}

// internFrames returns the number of the frames of each sense that has any.
func (tx *Tx) internFrames(l *wordnet.Lexicon) ([]int32, error) {
	var frames []string
	for i := range l.Synsets {
		for _, sense := range l.Synsets[i].Senses {
			if len(sense.Frames) > 0 {
				frames = append(frames, lines(sense.Frames))
			}
		}
	}
	return tx.intern("_frames", "frames", frames)
}

func (tx *Tx) putSenses(l *wordnet.Lexicon, lexicon int32, frames []int32) error {
	rows := tx.Bulk("_sense", "synset_no", "position", "word", "lemma", "key", "number", "tag_count", "frames_no")
	for i := range l.Synsets {
		for position, sense := range l.Synsets[i].Senses {
			word, lemma, framesNo := wordnet.Word(sense.Lemma), sense.Lemma, int32(-1)
			if lemma == word {
				lemma = ""
			}
			if len(sense.Frames) > 0 {
				framesNo, frames = frames[0], frames[1:]
			}
			rows.Int(lexicon*wordnet.MaxSynsets + int32(i)).Int(int32(position + 1)).Text(word).Optional(lemma).
				Text(sense.Key).Int(sense.Number).Int(sense.Tagged).Index(framesNo)
		}
	}
	return rows.Close()
}

func (tx *Tx) putLinks(l *wordnet.Lexicon, lexicon int32) error {
	types := make([]string, len(l.Links))
	for i, link := range l.Links {
		types[i] = link.Type
	}
	numbers, err := tx.intern("_link_type", "type", types)
	if err != nil {
		return err
	}
	base := lexicon * wordnet.MaxSynsets
	keys := make([][5]int32, len(l.Links))
	for i, link := range l.Links {
		keys[i] = [5]int32{base + link.From, numbers[i], base + link.To, int32(link.FromSense), int32(link.ToSense)}
	}
	// They are in order of source already, so each source's are sorted by themselves.
	for start, end := 0, 0; start < len(keys); start = end {
		for end < len(keys) && keys[end][0] == keys[start][0] {
			end++
		}
		slices.SortFunc(keys[start:end], func(a, b [5]int32) int { return slices.Compare(a[:], b[:]) })
	}
	rows := tx.Bulk("_link", "source_no", "type_no", "target_no", "source_position", "target_position")
	for _, key := range slices.Compact(keys) {
		rows.Int(key[0]).Int(key[1]).Int(key[2]).Int(key[3]).Int(key[4])
	}
	return rows.Close()
}

func (tx *Tx) putForms(l *wordnet.Lexicon, lexicon int32) error {
	rows := tx.Bulk("_form", "lexicon_no", "form", "pos", "word", "position")
	seen := map[wordnet.Form]bool{}
	for _, f := range l.Forms {
		if !seen[f] {
			rows.Int(lexicon).Text(f.Form).Text(string(f.POS)).Text(f.Word).Int(int32(len(seen)))
			seen[f] = true
		}
	}
	return rows.Close()
}

func (tx *Tx) putEntities() error {
	for _, entity := range wordnet.Entities {
		err := tx.Exec(`INSERT INTO _entity SELECT * FROM (SELECT ?1, `+findAgain("?2", "?3", "n")+` AS no) WHERE no IS NOT NULL`,
			entity.Word, entity.ILI, entity.Key)
		if err != nil {
			return err
		}
	}
	return nil
}
