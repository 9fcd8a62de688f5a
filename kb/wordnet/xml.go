package wordnet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/orisano/gosax"

	"rolenet/kb/input"
)

// An xmlHandler receives the elements of a document. Its arguments are valid
// only during the call.
type xmlHandler interface {
	start(e *element) error
	end(name, text []byte) error // text is what follows the element's last child
}

// An element is a start tag.
type element struct {
	name       []byte
	line       int
	attributes []gosax.Attribute
}

// get returns an attribute's value, which is empty if it is absent.
func (e *element) get(name string) []byte {
	for i := range e.attributes {
		if string(e.attributes[i].Key) == name {
			return e.attributes[i].Value
		}
	}
	return nil
}

func (e *element) text(name string) string { return string(e.get(name)) }

// need fails if one of the attributes is absent or empty.
func (e *element) need(names ...string) error {
	for _, name := range names {
		if len(e.get(name)) == 0 {
			return fmt.Errorf("<%s> has no %s; add that attribute", e.name, name)
		}
	}
	return nil
}

var (
	errTruncated = errors.New("the file ends too soon; copy or download it again")
	errLongToken = fmt.Errorf("a tag or text is longer than the limit of %d bytes; is this an XML file?", MaxToken)
	errEncoding  = errors.New("the text is not UTF-8; convert the file with iconv")
)

// An xmlScanner adds to gosax's tokens what that library leaves out: line
// numbers, limits, and a check that elements are closed.
type xmlScanner struct {
	source  io.Reader
	pending int // bytes read since the last token
	relay   *relay
	element element
	open    []byte // the names of the open elements, end to end
	starts  []int  // where each begins
	text    []byte
}

// scanXML hands the document in r to h. It reads r on another goroutine, so that
// decompression takes no time from parsing, and calls h on a third.
func scanXML(name string, r io.Reader, h xmlHandler) error {
	const chunk = 64 << 10
	ahead, behind := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		w := bufio.NewWriterSize(behind, chunk)
		_, err := w.ReadFrom(r)
		behind.CloseWithError(errors.Join(err, w.Flush()))
	}()
	s := &xmlScanner{source: ahead, relay: newRelay(h)}
	line, err := s.scan(gosax.NewReaderSize(s, 4*chunk))
	ahead.Close()
	<-done
	if at, failure := s.relay.close(); failure != nil { // which comes before any of the scanner's
		line, err = at, failure
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errTruncated
	}
	if placed := (*input.Error)(nil); err == nil || errors.As(err, &placed) {
		return err
	}
	return &input.Error{File: name, Line: line, Err: err}
}

// Read stops the tokenizer from buffering an endless token.
func (s *xmlScanner) Read(p []byte) (int, error) {
	if s.pending > MaxToken {
		return 0, errLongToken
	}
	n, err := s.source.Read(p)
	s.pending += n
	return n, err
}

func (s *xmlScanner) scan(tokens *gosax.Reader) (line int, err error) {
	for line = 1; ; {
		token, err := tokens.Event()
		if err != nil {
			return line, err
		}
		s.pending = 0
		lines := bytes.Count(token.Bytes, []byte{'\n'})
		switch token.Type() {
		case gosax.EventStart:
			err = s.start(s.relay.keep(token.Bytes), line)
		case gosax.EventEnd:
			name, _ := gosax.Name(token.Bytes)
			err = s.end(s.relay.keep(name), line)
		case gosax.EventText:
			var text []byte
			text, err = unescape(token.Bytes)
			s.text = append(s.text, text...)
		case gosax.EventCData:
			s.text = append(s.text, bytes.TrimPrefix(token.Bytes[:len(token.Bytes)-len("]]>")], []byte("<![CDATA["))...)
		case gosax.EventEOF:
			if len(s.starts) > 0 {
				err = errTruncated
			}
			return line, err
		}
		if len(token.Bytes) > MaxToken || len(s.text) > MaxToken {
			err = errLongToken
		}
		if err == nil {
			err = s.relay.pass()
		}
		if err != nil {
			return line, err
		}
		line += lines
	}
}

func (s *xmlScanner) start(text []byte, line int) error {
	if len(s.starts) == MaxNesting {
		return fmt.Errorf("elements are nested deeper than the limit of %d", MaxNesting)
	}
	if !utf8.Valid(text) {
		return errEncoding
	}
	empty, escaped := bytes.HasSuffix(text, []byte("/>")), bytes.IndexByte(text, '&') >= 0
	name, rest := gosax.Name(text)
	e := &s.element
	e.name, e.line, e.attributes = name, line, e.attributes[:0]
	for len(rest) > 0 {
		a, after, err := gosax.NextAttribute(rest)
		if err == nil && a.Key == nil {
			break
		}
		if err != nil || len(a.Value) < 2 {
			return fmt.Errorf("<%.40s> has an attribute that is not name=\"value\"", name)
		}
		if a.Value = a.Value[1 : len(a.Value)-1]; escaped {
			if a.Value, err = unescape(a.Value); err != nil {
				return err
			}
		}
		e.attributes, rest = append(e.attributes, a), after
	}
	s.starts, s.open, s.text = append(s.starts, len(s.open)), append(s.open, name...), s.text[:0]
	if s.relay.add(tag{element: *e}); !empty {
		return nil
	}
	return s.end(name, line)
}

func (s *xmlScanner) end(name []byte, line int) error {
	last := len(s.starts) - 1
	if last < 0 {
		return fmt.Errorf("</%.40s> closes no element", name)
	}
	if open := s.open[s.starts[last]:]; !bytes.Equal(open, name) {
		return fmt.Errorf("found </%.40s> where <%.40s> must be closed", name, open)
	}
	if !utf8.Valid(s.text) {
		return errEncoding
	}
	s.relay.add(tag{element{name: name, line: line}, true, s.relay.keep(s.text)})
	s.open, s.starts, s.text = s.open[:s.starts[last]], s.starts[:last], s.text[:0]
	return nil
}

func unescape(text []byte) ([]byte, error) {
	text, err := gosax.Unescape(text)
	if err != nil {
		return nil, fmt.Errorf("%w; write & as &amp;", err)
	}
	return text, nil
}
