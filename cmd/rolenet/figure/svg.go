package figure

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"rolenet/learn/profile"
)

//go:embed tree.svg
var svgSource string

var svgTemplate = template.Must(template.New("").Funcs(template.FuncMap{"gloss": Gloss}).Parse(svgSource))

// The measures of the drawing, in pixels.
const (
	margin        = 16
	top           = 78
	rowHeight     = 20
	headingHeight = 58
	legendHeight  = 126
	indent        = 17
	letterWidth   = 7.3 // generous, since the font is the viewer's
	barWidth      = 70
	numbers       = barWidth + 106
	leastWidth    = 600
	longLabel     = 26 // in characters
)

// A shade is the colour of the associations below a bound. They run from blue
// to orange and darken toward both ends, which colour-blind readers can follow.
type shade struct {
	below        float64
	Colour, Name string
	X            int
}

var shades = []shade{
	{0.5, "#2f6fb0", "under ½", 96}, {0.9, "#93bbdd", "½–1", 172}, {1.5, "#b9bcc2", "about 1", 228},
	{4, "#f5b656", "1½–4", 302}, {16, "#e07b1a", "4–16", 366}, {math.Inf(1), "#9c3d05", "over 16", 425},
}

func colour(association float64) string {
	for _, s := range shades {
		if association > 0 && association < s.below {
			return s.Colour
		}
	}
	return "#d9dbdf"
}

var marks = map[string]string{"proposed": "◆", "accepted": "✔", "rejected": "✘", "covered": "◇"}

type drawing struct {
	Title, Summary                           string
	Width, Height, CutX, Bottom, BarX, Right int
	Rows                                     []row
	Shades                                   []shade
	Terms                                    []Term
	WithLegend                               bool
}

type row struct {
	profile.Branch
	X, Y                              int
	Label, Status, Mark, Path, Colour string
	Percent, Times, Thickness, Bar    string
	beyond                            bool // on or below the cut
}

// SVG writes a picture as a file that needs nothing else.
func SVG(w io.Writer, t profile.TreeCut) error {
	d := draw(t)
	if d.WithLegend = len(d.Rows) > 0; d.WithLegend {
		d.Height = d.Bottom + legendHeight
	}
	return svgTemplate.Execute(w, d)
}

// SVGParts writes a picture and its legend apart, so that one can scroll while the other stays.
func SVGParts(picture, legend io.Writer, t profile.TreeCut) error {
	d := draw(t)
	if err := svgTemplate.Execute(picture, d); err != nil || len(d.Rows) == 0 {
		return err
	}
	d.Width, d.Height = leastWidth, legendHeight
	return svgTemplate.ExecuteTemplate(legend, "legend alone", d)
}

// draw puts the concepts on the cut in one column, so that the cut is a straight line.
func draw(t profile.TreeCut) drawing {
	d := drawing{Title: title(t), Summary: Summary(t), Shades: shades, Terms: Terms(), Rows: make([]row, len(t.Branches))}
	cutX, crossed := margin+4*indent, false
	for i, b := range t.Branches {
		r := row{Branch: b, X: margin + 6, Y: top + i*rowHeight, Label: shorten(Label(b)), Status: Status(b), beyond: b.OnCut}
		if b.Parent >= 0 {
			r.X, r.beyond = d.Rows[b.Parent].X+indent, r.beyond || d.Rows[b.Parent].beyond
		}
		if r.Mark = marks[r.Status]; !r.beyond {
			cutX = max(cutX, r.end()+18)
		}
		d.Rows[i], crossed = r, crossed || r.beyond
	}
	if crossed {
		d.CutX = cutX
	}
	d.Width = leastWidth
	for i := range d.Rows {
		r := &d.Rows[i]
		switch {
		case r.Parent >= 0 && d.Rows[r.Parent].beyond:
			r.X = d.Rows[r.Parent].X + indent
		case r.beyond:
			r.X = cutX
		}
		if r.Parent >= 0 {
			from := d.Rows[r.Parent]
			r.Path = fmt.Sprintf("M%d %dV%dq0 9 9 9H%d", from.X, from.Y, r.Y-9, r.X)
		}
		r.Colour, r.Percent, r.Times = colour(r.Association), Share(t, r.Branch), Times(r.Association)
		r.Thickness, r.Bar = fmt.Sprintf("%.1f", 1+10*math.Sqrt(r.Share)), fmt.Sprintf("%.1f", barWidth*r.Share)
		d.Width = max(d.Width, r.end()+numbers+margin)
	}
	d.Right, d.BarX = d.Width-margin, d.Width-margin-numbers+6
	d.Bottom = top + len(d.Rows)*rowHeight - rowHeight/2
	if d.Height = d.Bottom + margin/2; len(d.Rows) == 0 {
		d.Height = headingHeight
	}
	return d
}

// end estimates where a row's label ends.
func (r row) end() int {
	width := letterWidth * float64(utf8.RuneCountInString(r.Label))
	if r.Mark != "" {
		width = 1.16*width + 16
	}
	return r.X + 11 + int(width)
}

func shorten(text string) string {
	if letters := []rune(text); len(letters) > longLabel {
		return string(letters[:longLabel-1]) + "…"
	}
	return text
}

// Backward returns the rows from the last, so that thick branches are drawn over thin ones.
func (d drawing) Backward() []row {
	rows := slices.Clone(d.Rows)
	slices.Reverse(rows)
	return rows
}

// Radius returns that of a row's dot, which is a little wider than its branch.
func (r row) Radius() string { return fmt.Sprintf("%.1f", 3.5+4*math.Sqrt(r.Share)) }
