package layout_test

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// These texts have the form of Tiled's CSV export: one file for each layer, -1 for no tile,
// signed numbers for flipped tiles, and a blank line at the end.
const (
	namedLayout    = "?,1,#,-1\n1,?,3|,.\n\n"
	namedJelly     = "-1,2,-1,-1\n1,-1,-1,-1\n\n"
	numberedLayout = "0,1,2,-1\n1,0,3,4\n\n"
	flippedLayout  = "0,1,2,3\n-2147483647,1073741825,3,4\n\n"
)

func tiledGame(layout, jelly string, legend map[string]string) (*match3.Game, error) {
	cfg := match3.Config{Layout: []string{layout}, Legend: legend}
	if jelly != "" {
		cfg.Jelly = []string{jelly}
	}
	return match3.NewGame(cfg)
}

func TestTiledRecipe(t *testing.T) {
	withDots := strings.NewReplacer("-1", ".").Replace
	for layout, legend := range map[string]map[string]string{
		withDots(namedLayout): nil,
		namedLayout:           {"-1": "."},
		numberedLayout:        {"-1": ".", "0": "?", "1": "1", "2": "#", "3": "3|", "4": "."},
	} {
		g, err := tiledGame(layout, withDots(namedJelly), legend)
		tiletest.OK(t, err)
		tiletest.Equal(t, "layout", []string{"? 1 # .", "1 ? 3| ."}, g.Config().Layout)
		tiletest.Equal(t, "jelly", []string{". 2 . .", "1 . . ."}, g.Config().Jelly)
	}
}

func TestTiledErrorsGiveTheRecipe(t *testing.T) {
	_, err := tiledGame(namedLayout, "", nil)
	tiletest.Refused(t, err, tilekit.ErrConfig, `layout: `, `property "name"`, `"legend"`)

	_, err = tiledGame(flippedLayout, "", nil)
	tiletest.Refused(t, err, tilekit.ErrConfig, "tile 1 when it is flipped")

	// A legend does not apply to a layer, so the advice must not offer one.
	_, err = tiledGame(namedLayout, namedJelly, map[string]string{"-1": "."})
	tiletest.Refused(t, err, tilekit.ErrConfig, "jelly: ", "Tiled", `replace each -1 with "."`)
	tiletest.Equal(t, "offers a legend", false, strings.Contains(err.Error(), "legend"))
}
