package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// EachLine calls read for every line, and adds the place to its error.
func EachLine(name string, r io.Reader, read func(number int, text string) error) error {
	lines := bufio.NewScanner(LineFeeds(r))
	lines.Buffer(nil, MaxLine)
	number := 1
	for ; lines.Scan(); number++ {
		if err := read(number, lines.Text()); err != nil {
			return &Error{File: name, Line: number, Err: err}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return LongLine(name, number)
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
