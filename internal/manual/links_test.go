package manual

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLinksResolve(t *testing.T) {
	for _, name := range filesEndingIn(t, ".md") {
		for _, link := range links(t, name) {
			target, anchor, hasAnchor := strings.Cut(link, "#")
			if _, err := os.Stat(path.Join(checkout, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, target)
			} else if hasAnchor && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, but that page has only %q", name, link, anchors(t, target))
			}
		}
	}
}

func TestTheReadmeLeadsToEveryPage(t *testing.T) {
	linked := links(t, "README.md")
	for _, name := range filesEndingIn(t, ".md") {
		if path.Dir(name) == "docs" && !slices.Contains(linked, name) {
			t.Errorf("README.md has no link to %s", name)
		}
	}
}

// links returns a page's links and images within the checkout, as paths from its top.
func links(t *testing.T, name string) (targets []string) {
	prose := regexp.MustCompile(codeSpan).ReplaceAllString(readPage(t, name).prose, "code")
	for _, link := range captures(`\]\(([^)]+)\)`, prose) {
		if strings.HasPrefix(link, "#") {
			targets = append(targets, name+link)
		} else if !strings.Contains(link, "://") {
			targets = append(targets, path.Join(path.Dir(name), link))
		}
	}
	return targets
}

var punctuation = regexp.MustCompile(`[^\pL\pN _-]`)

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, name string) (names []string) {
	for _, heading := range captures(`(?m)^#+ (.*)`, readPage(t, name).prose) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-"))
	}
	return names
}
