package workbook

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// Limits on a workbook, whose reader holds much of it in memory and at many times its size.
const (
	maxBytes     = 128 << 20 // packed, unpacked or as text
	maxCells     = 1 << 24   // from A1 to the last filled row and column
	maxNesting   = 100       // levels of XML elements
	maxFurniture = 1 << 20   // XML elements outside the sheets and their strings: styles, comments and the like
)

var errUnreadable = errors.New(`this is no .xlsx workbook that can be read; save it as one with no password, or as "CSV UTF-8"`)

func tooLarge(what string, args ...any) error {
	return fmt.Errorf(`the workbook has more than %s; save the rows that you mean as "CSV UTF-8"`, fmt.Sprintf(what, args...))
}

var errTooManyBytes = tooLarge("%d MiB of content", maxBytes>>20)

// readChecked returns a workbook's bytes if it is within the limits.
func readChecked(ctx context.Context, r io.Reader) ([]byte, error) {
	packed, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	} else if len(packed) > maxBytes {
		return nil, errTooManyBytes
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, errUnreadable
	}
	left := uint64(maxBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left { // reading fails if a part has more than it declares
			return nil, errTooManyBytes
		}
		left -= part.UncompressedSize64
	}
	furniture := 0
	for _, part := range archive.File {
		elements, err := countElements(ctx, part)
		if err != nil {
			return nil, err
		}
		if name := strings.ToLower(part.Name); path.Base(path.Dir(name)) != "worksheets" && path.Base(name) != "sharedstrings.xml" {
			furniture += elements
		}
		if furniture > maxFurniture {
			return nil, tooLarge("%d elements of styles, comments and the like", maxFurniture)
		}
	}
	return packed, nil
}

// countElements reads a part for as long as it is XML, which a picture is not.
func countElements(ctx context.Context, part *zip.File) (elements int, _ error) {
	r, err := part.Open()
	if err != nil {
		return 0, errUnreadable
	}
	defer r.Close()
	decoder := xml.NewDecoder(r)
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for depth := 0; depth <= maxNesting; {
		token, err := decoder.RawToken()
		if err != nil || ctx.Err() != nil {
			// Only the checksum at its end shows that a part is whole.
			if _, err := io.Copy(io.Discard, r); err != nil {
				return 0, errUnreadable
			}
			return elements, ctx.Err()
		}
		switch token.(type) {
		case xml.StartElement:
			elements, depth = elements+1, depth+1
		case xml.EndElement:
			depth--
		}
	}
	return 0, tooLarge("%d levels of XML", maxNesting)
}
