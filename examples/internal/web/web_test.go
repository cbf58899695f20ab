package web

import (
	"net"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestMainSaysWhatIsWrong(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	tiletest.OK(t, err)
	defer taken.Close()
	t.Setenv("PATH", t.TempDir())

	for _, c := range []struct {
		args []string
		code int
		says string
	}{
		{[]string{"-addr", taken.Addr().String()}, 1, "Choose another address with -addr"},
		{[]string{"-addr", "127.0.0.1:0"}, 1, "the page is built with Go"},
		{[]string{"-addr", "8080"}, 1, `"8080" is not a host and a port`},
		{[]string{"-addr", "127.0.0.1:0", "link"}, 2, `unexpected argument "link"`},
		{[]string{"-h"}, 0, defaultAddr},
	} {
		var stdout, stderr strings.Builder
		if code := Main(c.args, &stdout, &stderr); code != c.code || stdout.Len() > 0 || !strings.Contains(stderr.String(), c.says) {
			t.Errorf("%q: exit %d, output %q, errors %q; want exit %d and %q", c.args, code, &stdout, &stderr, c.code, c.says)
		}
	}
}
