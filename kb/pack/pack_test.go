package pack

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

type item struct {
	Name    string
	Small   uint8
	Numbers []int32
	Words   []string
}

func code(items *[]item) func(*Coder) {
	return func(c *Coder) {
		Len(c, items)
		Strings(c, *items, func(i *item) *string { return &i.Name })
		Column(c, *items, func(i *item) *uint8 { return &i.Small })
		Lists(c, *items, func(i *item) *[]int32 { return &i.Numbers })
		Nested(c, *items, func(i *item) *[]string { return &i.Words }, Texts)
	}
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got []item
		want := rapid.Make[[]item]().Draw(t, "items")
		data, err := Write(code(&want))
		if err == nil {
			err = Read(data, code(&got))
		}
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got %v, %v", got, err)
		}
		if Read(data, func(c *Coder) { Value(c, new(int64)) }) == nil {
			t.Fatal("another structure was read from it")
		}
	})
}

func FuzzRead(f *testing.F) {
	seed := &Coder{}
	code(&[]item{{"a", 1, []int32{2}, []string{"b", "c"}}})(seed)
	f.Add(seed.data)
	f.Fuzz(func(t *testing.T, raw []byte) {
		var items []item
		data, err := Write(func(c *Coder) { array(c, raw, len(raw)) })
		if err != nil {
			t.Fatal(err)
		}
		if Read(data, code(&items)) == nil && len(items) > len(raw) {
			t.Errorf("%d items from %d bytes", len(items), len(raw))
		}
	})
}
