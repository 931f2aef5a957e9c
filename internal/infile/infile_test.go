package infile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type recipe struct {
	Version int
	Kind    string
	Eggs    int `json:"eggs"`
}

var recipes = Format{Noun: "recipe", Version: 1, MostBytes: 1 << 20, Maker: "cook"}

func parseRecipe(text []byte) (r recipe, err error) {
	err = recipes.Decode(text, &r, &r.Version, &r.Kind)
	return r, err
}

func TestLoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "r.json")
	if _, err := Load(path, recipes, parseRecipe); err == nil || strings.Count(err.Error(), path) != 1 {
		t.Errorf("an absent file must be named once: %v", err)
	}
	const good = "{\"version\": 1, \"kind\": \"recipe\",\r\n\"eggs\": 3}"
	for _, test := range []struct{ text, want string }{
		{good, ""},
		{"\ufeff" + good, ""},
		{"eggs 3", "this is not a recipe, which is a JSON object in UTF-8; cook makes one"},
		{"{}", `this is not a recipe, as it lacks "kind": "recipe"`},
		{`{"kind": "poem", "version": 9}`, `this is not a recipe, as its kind is "poem"`},
		{`{"eggs": [], "kind": "recipe", "version": 2}`, "the file has version 2, and this manyrail reads version 1"},
		{good[:len(good)-1], "line 2: the file is damaged or cut short"},
		{strings.Replace(good, "3", "true", 1), "the recipe is damaged: line 2: eggs cannot be this bool; run cook again"},
		{good + strings.Repeat(" ", 1<<20), "the file is larger than 1 MiB, the limit for a recipe"},
	} {
		if err := os.WriteFile(path, []byte(test.text), 0o666); err != nil {
			t.Fatal(err)
		}
		r, err := Load(path, recipes, parseRecipe)
		if test.want == "" && (err != nil || r.Eggs != 3) || test.want != "" && (err == nil || !strings.HasPrefix(err.Error(), path+": "+test.want)) {
			t.Errorf("%.60q: got %v and %v, want %q", test.text, r, err, test.want)
		}
	}
}
