package plausible

import (
	"cmp"
	"slices"
)

// An Entry is the weight of a word, a class or a concept.
type Entry struct {
	Key    int32
	Weight float32
}

// A Vector has its keys in order, each once.
type Vector []Entry

// Sum adds up the entries of each key, in their own memory.
func Sum(entries []Entry) Vector {
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
	sum := entries[:0]
	for _, e := range entries {
		if last := len(sum) - 1; last >= 0 && sum[last].Key == e.Key {
			sum[last].Weight += e.Weight
		} else {
			sum = append(sum, e)
		}
	}
	return sum
}

// from returns the entries from key on, and the weight of key.
func (v Vector) from(key int32) (Vector, float64) {
	for end := len(v); end > 0; {
		if middle := end / 2; v[middle].Key < key {
			v, end = v[middle+1:], end-middle-1
		} else {
			end = middle
		}
	}
	if len(v) > 0 && v[0].Key == key {
		return v, float64(v[0].Weight)
	}
	return v, 0
}

func (v Vector) dot(other Vector) (sum float64) {
	if len(other) < len(v) {
		v, other = other, v
	}
	for _, e := range v {
		var weight float64
		other, weight = other.from(e.Key)
		sum += weight * float64(e.Weight)
	}
	return sum
}

func (v Vector) total() (sum float64) {
	for _, e := range v {
		sum += float64(e.Weight)
	}
	return sum
}

// addTo appends v, times a factor, to entries.
func (v Vector) addTo(entries []Entry, factor float64) []Entry {
	for _, e := range v {
		entries = append(entries, Entry{e.Key, float32(factor) * e.Weight})
	}
	return entries
}
