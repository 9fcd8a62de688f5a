package store

// Unwatched runs a stage's writes without the triggers that mark later stages
// as outdated by an edit, which would cost more than the rows themselves.
func (tx *Tx) Unwatched(write func() error) error {
	triggers, err := All[struct{ Name, SQL string }](tx, `SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND name GLOB '_outdate_*'`)
	for i := 0; err == nil && i < len(triggers); i++ {
		err = tx.Exec(`DROP TRIGGER ` + quote(triggers[i].Name))
	}
	if err == nil {
		err = write()
	}
	for i := 0; err == nil && i < len(triggers); i++ {
		err = tx.Exec(triggers[i].SQL)
	}
	return err
}
