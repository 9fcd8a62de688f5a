package store

import (
	"errors"
	"fmt"

	"rolenet/kb/fault"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// Reasons why a file could not be used.
var (
	ErrBusy     = errors.New("another program is busy reading or writing it: try again when that has finished")
	ErrReadOnly = errors.New("it cannot be written: check the permissions of the file and of its folder")
	ErrReplaced = errors.New("it was replaced by a new build meanwhile: try again")

	errDisk = errors.New("the disk is full or failing, and nothing was changed: free some space and try again")
)

// explain says what to do about a failure of the file itself.
func explain(path string, err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	if failure.Code() == codes.SQLITE_READONLY_DBMOVED {
		return fmt.Errorf("%s: %w", path, ErrReplaced)
	}
	switch failure.Code() & 0xff {
	case codes.SQLITE_BUSY:
		return fmt.Errorf("%s: %w", path, ErrBusy)
	case codes.SQLITE_READONLY:
		return fmt.Errorf("%s: %w", path, ErrReadOnly)
	case codes.SQLITE_CANTOPEN:
		return fmt.Errorf("%s cannot be opened: check that its folder exists, and the permissions of both", path)
	case codes.SQLITE_NOTADB:
		return fault.WrongFile.Errorf("%s is not a database", path)
	case codes.SQLITE_CORRUPT:
		return fault.DamagedFile.Errorf("%s is damaged or cut short", path)
	case codes.SQLITE_FULL, codes.SQLITE_IOERR:
		return diskError(path, failure)
	}
	return err
}

func diskError(path string, cause error) error {
	return fmt.Errorf("%s: %w (%s)", path, errDisk, cause.Error())
}
