package corpus

import (
	"encoding/binary"
	"math/bits"
)

// findTabs counts the tabs in text[:length], and notes the places of the first
// few. It looks at 64 bytes a time, which is why it is given the text beyond.
func findTabs(text string, length int, tabs *[16]int32) (n int) {
	for base := 0; base < length; base += 64 {
		var window [64]byte
		if rest := text[base:]; len(rest) >= 64 {
			copy(window[:], rest[:64])
		} else {
			copy(window[:], rest)
		}
		mask := tabMask(&window) & (1<<uint(length-base) - 1)
		for ; mask != 0; mask &= mask - 1 {
			tabs[n&15] = int32(base + bits.TrailingZeros64(mask))
			n++
		}
	}
	return n
}

// tabMask sets bit i if window[i] is a tab.
func tabMask(window *[64]byte) uint64 {
	return tabBits(window[0:8]) | tabBits(window[8:16])<<8 | tabBits(window[16:24])<<16 | tabBits(window[24:32])<<24 |
		tabBits(window[32:40])<<32 | tabBits(window[40:48])<<40 | tabBits(window[48:56])<<48 | tabBits(window[56:64])<<56
}

func tabBits(eight []byte) uint64 {
	const tabs, low, gather = 0x0909090909090909, 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	x := binary.LittleEndian.Uint64(eight) ^ tabs
	zero := ^(x&low + low | x | low) // the top bit of each byte that is 0
	return zero * gather >> 56
}
