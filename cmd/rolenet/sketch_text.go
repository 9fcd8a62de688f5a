package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"rolenet/kb/lookup"
	"rolenet/learn/sketch"
)

// What fits a screen: the slots after the fullest get a mention, with their best collocates.
const (
	screenWidth = 120
	fullSlots   = 6
	mentioned   = 2
)

// A screen is text whose lines break between items.
type screen struct{ strings.Builder }

// line writes a heading and items, with later lines indented as far as the heading.
func (s *screen) line(heading string, items ...string) {
	line, indent := heading, utf8.RuneCountInString(heading)
	for i, item := range items {
		if i > 0 && utf8.RuneCountInString(line+" "+item) > screenWidth {
			s.line(line)
			line = strings.Repeat(" ", indent)
		}
		line += " " + item
	}
	s.WriteString(printable(line) + "\n")
}

// sketchText lays a sketch out on one screen, unless it is wanted whole.
func sketchText(s sketch.Sketch, whole bool) string {
	var out screen
	var minor []sketch.Slot
	if !whole && len(s.Slots) > fullSlots {
		s.Slots, minor = s.Slots[:fullSlots], s.Slots[fullSlots:]
	}
	senses, width := s.Senses(), 1
	for _, sense := range senses {
		width = max(width, utf8.RuneCountInString(sense.Name()))
	}
	label := func(sense *lookup.Synset) string {
		if sense == nil {
			return fmt.Sprintf("  %-*s ", width, "?")
		}
		return fmt.Sprintf("  %-*s ", width, sense.Name())
	}
	out.line(s.Word + ", " + posNames[s.POS])
	for _, sense := range senses {
		out.line(label(&sense), shorten(cmp.Or(sense.Definition, sense.Lemmas()), max(screenWidth-width-4, 20)))
	}
	for _, slot := range s.Slots {
		out.line(fmt.Sprintf("%s (%s)", slot.Name, countText(slot.Count)))
		for _, sense := range slot.Senses {
			out.line(label(sense.Synset), groupItems(sense.Groups)...)
		}
	}
	if len(minor) > 0 {
		out.line("other slots")
		out.line(" ", minorItems(minor)...)
	}
	return out.String()
}

// groupItems puts the collocates with no concept first, or they would seem to be the last concept's.
func groupItems(groups []sketch.Group) (items []string) {
	if i := slices.IndexFunc(groups, func(g sketch.Group) bool { return g.Concept == nil }); i > 0 {
		groups = slices.Concat(groups[i:i+1], groups[:i], groups[i+1:])
	}
	for _, group := range groups {
		for i, c := range group.Collocates {
			item := fmt.Sprintf("%s %.1f (%s)", c.Word, c.LogDice, countText(c.Count))
			if i == 0 && group.Concept != nil {
				item = "[" + group.Concept.Lemma() + "] " + item
			}
			if i+1 < len(group.Collocates) {
				item += ","
			} else {
				item += ";"
			}
			items = append(items, item)
		}
	}
	return unterminated(items)
}

func minorItems(slots []sketch.Slot) (items []string) {
	for _, slot := range slots {
		var words []string
		for _, c := range slot.Best(mentioned) {
			words = append(words, c.Word)
		}
		items = append(items, fmt.Sprintf("%s (%s) %s;", slot.Name, countText(slot.Count), strings.Join(words, ", ")))
	}
	return unterminated(items)
}

func unterminated(items []string) []string {
	items[len(items)-1] = strings.TrimSuffix(items[len(items)-1], ";")
	return items
}

func countText(count float64) string {
	if count < 100 {
		return fmt.Sprintf("%.3g", count)
	}
	return fmt.Sprintf("%.0f", count)
}

func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
