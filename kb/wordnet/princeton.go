package wordnet

import (
	"hash/crc64"
	"strconv"
)

// princeton30 describes each of the classes in WordNet 3.0. The interlingual
// index numbers that release's synsets in order, so a file gets ILIs only when
// its fingerprint shows that it holds those very synsets, whatever its header
// says.
//
// Debian compiles the files from patched sources, which moves the synsets that
// it has from debianFirst to debianLast by debianShift bytes.
var princeton30 = [len(classes)]struct {
	fingerprint                          uint64
	firstILI                             int
	debianFirst, debianLast, debianShift int32
}{
	{0x34eeff41f5fa9f77, 35545, 0, 0, 0},
	{0x7d21cb0682ce6493, 21778, 613036, 2422681, 18},
	{0x87b69b34f7ec807a, 1, 1681478, 99999999, 1},
	{0x8a10650c78b20009, 18157, 0, 0, 0},
}

// identify gives the synsets their ids and, in WordNet 3.0, their ILIs.
func (p *part) identify() {
	release := princeton30[p.class]
	for _, shift := range []int32{release.debianShift, 0} {
		for i, offset := range p.offsets {
			if release.debianFirst <= offset && offset <= release.debianLast {
				offset -= shift
			}
			id := append(appendPadded(make([]byte, 0, 16), offset, 8), '-')
			p.synsets[i].ID = string(append(id, p.synsets[i].POS...))
		}
		if fingerprint(p.synsets) == release.fingerprint {
			for i := range p.synsets {
				p.synsets[i].ILI = "i" + strconv.Itoa(release.firstILI+i)
			}
			return
		}
	}
}

// fingerprint digests the id and first word of each synset.
func fingerprint(synsets []Synset) uint64 {
	text := make([]byte, 0, 24*len(synsets))
	for i := range synsets {
		text = append(append(text, synsets[i].ID...), synsets[i].Lemma()...)
	}
	return crc64.Checksum(text, crc64.MakeTable(crc64.ECMA))
}
