// Package pack stores large structures as flat arrays, which are read back with
// little more than a decompression. General encoders allocate for each slice
// and string, and take ten times as long over a wordnet.
//
// One function describes a structure for both directions: it calls the
// functions here on each field, in a fixed order. A type parameter of [Value],
// [Slice], [Column] and [Lists] must hold no pointers.
package pack

import (
	"errors"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/zstd"
)

// maxSize bounds the bytes of one decompressed structure.
const maxSize = 2 << 30

var (
	encoder = sync.OnceValues(func() (*zstd.Encoder, error) { return zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest)) })
	decoder = sync.OnceValues(func() (*zstd.Decoder, error) { return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxSize)) })
)

// ErrDamaged says that data was not written by the function that reads it.
var ErrDamaged = errors.New("the packed data is damaged")

// A Coder writes or reads one structure.
type Coder struct {
	Reading bool
	data    []byte
	failed  bool // from then on everything is read as empty
}

// byteOrder tells data from a machine that orders bytes otherwise.
const byteOrder int64 = 1

// Write returns the structure that code describes.
func Write(code func(*Coder)) ([]byte, error) {
	c := &Coder{}
	Value(c, new(byteOrder))
	code(c)
	e, err := encoder()
	if err != nil {
		return nil, err
	}
	return e.EncodeAll(c.data, nil), nil
}

// Read fills the structure that code describes.
func Read(data []byte, code func(*Coder)) error {
	d, err := decoder()
	if err != nil {
		return err
	}
	c, order := &Coder{Reading: true}, int64(0)
	if c.data, err = d.DecodeAll(data, nil); err != nil {
		return errors.Join(ErrDamaged, err)
	}
	if Value(c, &order); order == byteOrder {
		code(c)
	}
	if order != byteOrder || c.failed || len(c.data) > 0 {
		return ErrDamaged
	}
	return nil
}

// array writes some items, or reads n. Each array starts at a multiple of eight bytes.
func array[T any](c *Coder, items []T, n int) []T {
	size := n * int(unsafe.Sizeof(*new(T)))
	padded := (size + 7) &^ 7
	if !c.Reading {
		c.data = append(c.data, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), size)...)
		c.data = append(c.data, make([]byte, padded-size)...)
		return items
	}
	if c.failed = c.failed || padded > len(c.data); c.failed || n == 0 {
		return nil
	}
	items, c.data = unsafe.Slice((*T)(unsafe.Pointer(&c.data[0])), n), c.data[padded:]
	return items
}

// Value codes one value.
func Value[T any](c *Coder, v *T) {
	if read := array(c, unsafe.Slice(v, 1), 1); c.Reading && read != nil {
		*v = read[0]
	}
}

// length codes the number of some items, each of which takes a byte or more.
func (c *Coder) length(n int) int {
	coded := uint64(n)
	Value(c, &coded)
	if c.failed = c.failed || c.Reading && coded > uint64(len(c.data)); c.failed {
		return 0
	}
	return int(coded)
}

// Slice codes a slice.
func Slice[T any](c *Coder, s *[]T) {
	if read := array(c, *s, c.length(len(*s))); c.Reading {
		*s = read
	}
}

// Len codes only the length of a slice, whose items' fields are to follow.
func Len[T any](c *Coder, s *[]T) {
	if n := c.length(len(*s)); c.Reading {
		*s = make([]T, n)
	}
}

// Column codes one field of each item.
func Column[I, T any](c *Coder, items []I, field func(*I) *T) {
	var values []T
	if !c.Reading {
		values = make([]T, len(items))
		for i := range items {
			values[i] = *field(&items[i])
		}
	}
	for i, v := range array(c, values, len(items)) {
		if c.Reading {
			*field(&items[i]) = v
		}
	}
}

// Nested codes a slice in each item. All their elements, end to end, are coded by code.
func Nested[I, T any](c *Coder, items []I, field func(*I) *[]T, code func(*Coder, *[]T)) {
	var lengths []uint32
	var all []T
	for i := 0; !c.Reading && i < len(items); i++ {
		list := *field(&items[i])
		lengths, all = append(lengths, uint32(len(list))), append(all, list...)
	}
	lengths = array(c, lengths, len(items))
	code(c, &all)
	for i := 0; c.Reading && i < len(lengths); i++ {
		n := int(lengths[i])
		if c.failed = c.failed || n > len(all); c.failed {
			return
		} else if n > 0 {
			*field(&items[i]), all = all[:n:n], all[n:]
		}
	}
}

// Lists is [Nested] for elements that hold no pointers.
func Lists[I, T any](c *Coder, items []I, field func(*I) *[]T) { Nested(c, items, field, Slice[T]) }

// Strings codes a string in each item.
func Strings[I any](c *Coder, items []I, field func(*I) *string) {
	var lengths []uint32
	var all []byte
	for i := 0; !c.Reading && i < len(items); i++ {
		text := *field(&items[i])
		lengths, all = append(lengths, uint32(len(text))), append(all, text...)
	}
	lengths = array(c, lengths, len(items))
	Slice(c, &all)
	text := unsafe.String(unsafe.SliceData(all), len(all))
	for i := 0; c.Reading && i < len(lengths); i++ {
		n := int(lengths[i])
		if c.failed = c.failed || n > len(text); c.failed {
			return
		}
		*field(&items[i]), text = text[:n], text[n:]
	}
}

// Self is the field that is the whole item.
func Self[T any](item *T) *T { return item }

// Table codes a slice of slices.
func Table[T any](c *Coder, rows *[][]T) {
	Len(c, rows)
	Lists(c, *rows, Self)
}

// Texts codes a slice of strings.
func Texts(c *Coder, texts *[]string) {
	Len(c, texts)
	Strings(c, *texts, Self)
}
