package page

import (
	"cmp"
	"errors"
	"html/template"
	"slices"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/profile"
)

// A tree is a sense's tree cut in one role: a picture, and an outline for narrow screens.
type tree struct {
	Role, Summary   string
	Tabs            []string
	Download        address
	Name            string // of the download
	Picture, Legend template.HTML
	Outline         []twig
}

// A twig is a row of the outline.
type twig struct {
	profile.Branch
	Depth                  int
	Label, Percent, Status string
}

// tree draws the role that the address names, or else that of the cursor.
func (r *request) tree(c card) (*tree, error) {
	underCursor, _, _ := strings.Cut(cmp.Or(r.here.Get("at"), c.Cursor()), ":")
	name := cmp.Or(r.here.Get("tree"), underCursor)
	if len(r.roles) == 0 {
		return nil, nil
	}
	role := r.roles[0]
	if i := slices.IndexFunc(r.allRoles, func(role store.Role) bool { return role.Name == name }); i >= 0 {
		role = r.allRoles[i]
	}
	cut, err := r.treeCut(role, c.Synset)
	if err != nil {
		return nil, err
	}
	var picture, legend strings.Builder
	err = figure.SVGParts(&picture, &legend, cut)
	t := &tree{
		Role: role.Name, Summary: figure.Summary(cut), Name: c.Name() + "-" + role.Name + ".svg",
		Download: at("/tree.svg").With("sense", c.ID, "word", c.Word, "role", role.Name),
		Picture:  template.HTML(picture.String()), Legend: template.HTML(legend.String()), // html/template has written them
	}
	for _, tab := range r.allRoles {
		if tab.No == role.No || slices.ContainsFunc(r.tabs, func(used store.Role) bool { return used.No == tab.No }) {
			t.Tabs = append(t.Tabs, tab.Name)
		}
	}
	for _, b := range cut.Branches {
		row := twig{Branch: b, Label: figure.Label(b), Percent: figure.Share(cut, b), Status: figure.Status(b)}
		if b.Parent >= 0 {
			row.Depth = t.Outline[b.Parent].Depth + 1
		}
		t.Outline = append(t.Outline, row)
	}
	return t, err
}

func (r *request) treeCut(role store.Role, verb lookup.Synset) (profile.TreeCut, error) {
	p, err := profile.Load(r.tx, r.graph, role, verb)
	if err != nil {
		return profile.TreeCut{}, err
	}
	return p.TreeCut()
}

// senseInRole returns the verb sense of an address that must name one, and one role.
func (r *request) senseInRole() (lookup.Synset, store.Role, error) {
	if r.onlyRole() == "" {
		return lookup.Synset{}, store.Role{}, notFound{errors.New("the address names no role")}
	}
	verb, err := r.sense("sense", wordnet.Verb)
	return verb, r.roles[0], err
}

func (r *request) treeSVG() error {
	verb, role, err := r.senseInRole()
	if err != nil {
		return err
	}
	cut, err := r.treeCut(role, verb)
	if err != nil {
		return err
	}
	r.header.Set("Content-Type", "image/svg+xml; charset=utf-8")
	return figure.SVG(&r.body, cut)
}
