package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"rolenet/kb/fault"
	"rolenet/schema"
)

// An Upgrade tells of a file that has been brought to the current format version.
type Upgrade struct {
	Path     string
	From     int
	InMemory bool     // only a copy was, as the file cannot be written
	Renamed  []string // a sentence on each of the user's objects that has another name now
}

type upgradeKey struct{}

// OnUpgrade returns a context under which tell hears of each upgrade, which any opening of a file may bring about.
func OnUpgrade(ctx context.Context, tell func(Upgrade)) context.Context {
	return context.WithValue(ctx, upgradeKey{}, tell)
}

func (db *DB) upgrade(ctx context.Context) error {
	u := upgrader{Upgrade: Upgrade{Path: db.path, InMemory: db.InMemory()}}
	err := db.Write(ctx, func(tx *Tx) (err error) {
		u.Tx = tx
		if u.From, err = tx.formatVersion(); err != nil || u.From == schema.Version { // another program may have upgraded it meanwhile
			return err
		}
		return u.run()
	})
	if tell, ok := ctx.Value(upgradeKey{}).(func(Upgrade)); ok && err == nil && u.From < schema.Version {
		tell(u.Upgrade)
	}
	return err
}

func (tx *Tx) migrate(from, to int) error {
	script, err := schema.Upgrade(from, to)
	if err != nil {
		return err
	}
	return tx.Exec(script)
}

// An upgrader carries a user's objects across the migrations, which are written for a file that has none.
type upgrader struct {
	*Tx
	Upgrade
	old, new catalog // what is built into each format
}

func (u *upgrader) run() error {
	var err1, err2 error
	u.old, err1 = builtIn(u.ctx, u.From)
	u.new, err2 = builtIn(u.ctx, schema.Version)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if err := u.Exec(`DELETE FROM _role WHERE false`); err != nil { // a read-only file says so before any work
		return err
	}
	if err := u.freeNames(); err != nil {
		return err
	}
	own, err := u.setAside()
	if err != nil {
		return err
	}
	if err := u.migrate(u.From, schema.Version); err != nil {
		return err
	}
	return u.putBack(own)
}

// builtIn returns the objects of a new file of some format version.
func builtIn(ctx context.Context, version int) (objects catalog, _ error) {
	db, err := (&DB{memory: rand.Text()}).reconnect("rwc")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	err = db.Write(ctx, func(tx *Tx) error {
		if err := tx.migrate(0, version); err != nil {
			return err
		}
		objects, err = tx.catalog()
		return err
	})
	return objects, err
}

// freeNames renames the user's objects whose names the new format takes.
func (u *upgrader) freeNames() error {
	objects, err := u.catalog()
	if err != nil {
		return err
	}
	for _, o := range objects {
		_, wasBuiltIn := u.old.find(o)
		if taker, taken := u.new.find(o); wasBuiltIn || !taken || o.Type == "view" && o.same(taker) {
			continue
		}
		name := objects.freeName(o)
		if err := u.rename(o, name); err != nil {
			return u.refuse(o, err)
		}
		u.Renamed = append(u.Renamed, fmt.Sprintf("your %s %s is now called %s, as rolenet uses that name", o.Type, o.Name, name))
	}
	return nil
}

// setAside leaves the views and triggers as the old format has them, and
// returns what the user added to them or to the built-in tables, or redefined.
func (u *upgrader) setAside() (own catalog, _ error) {
	objects, err := u.catalog()
	if err != nil {
		return nil, err
	}
	for _, o := range objects {
		old, wasBuiltIn := u.old.find(o)
		next, _ := u.new.find(o)
		_, onBuiltIn := u.old.find(object{Type: "table", Name: o.Table})
		outdated := wasBuiltIn && !old.same(next)
		switch {
		case o.same(old):
			continue
		case outdated && o.Type == "view":
			// Commands need the new definition.
			name := objects.freeName(o)
			u.Renamed = append(u.Renamed, fmt.Sprintf("your version of the view %s is now called %s, as the built-in one has changed", o.Name, name))
			own = append(own, o.called(name))
		case outdated:
			return nil, u.refuse(o, errors.New("you redefined it, and the built-in one has changed"))
		case o.Type == "table" || o.Type == "index" && !onBuiltIn:
			continue
		case !o.same(next):
			own = append(own, o)
		}
		if err := u.drop(o); err != nil {
			return nil, err
		}
	}
	return own, u.restore(u.old)
}

// putBack makes the user's objects again.
func (u *upgrader) putBack(own catalog) error {
	for _, o := range own {
		if o.Type == "trigger" { // views come first, and one that is redefined has lost its triggers
			break
		}
		if err := u.replace(o); err != nil {
			return err
		}
	}
	if err := u.restore(u.new); err != nil {
		return err
	}
	for _, o := range own.only("trigger") {
		if err := u.replace(o); err != nil {
			return err
		}
	}
	return nil
}

func (u *upgrader) replace(o object) error {
	return u.refuse(o, cmp.Or(u.drop(o), u.Exec(o.SQL)))
}

// restore makes the views and triggers of a format that the file lacks.
func (u *upgrader) restore(format catalog) error {
	objects, err := u.catalog()
	for _, o := range slices.Concat(format.only("view"), format.only("trigger")) {
		if _, ok := objects.find(o); !ok && err == nil {
			err = u.Exec(o.SQL)
		}
	}
	return err
}

// refuse blames a failure on a user's object, unless it is one of the file itself.
func (u *upgrader) refuse(o object, cause error) error {
	if cause == nil || explain(u.db.path, cause) != cause { //nolint:errorlint // any other error is returned as it is
		return cause
	}
	return fault.NotUpgradable.Errorf("%s has format version %d, and upgrading it would lose your %s %s (%w)", u.db.path, u.From, o.Type, o.Name, cause)
}
