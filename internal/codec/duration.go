package codec

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Forever is the duration that is written "unlimited".
const Forever = math.MaxInt64

// FormatDuration returns d in seconds, exactly: "90s", "0.016666667s".
func FormatDuration(d time.Duration) string {
	if d == Forever {
		return "unlimited"
	}
	if d < 0 {
		return d.String()
	}
	fraction := strconv.FormatInt(int64(time.Second+d%time.Second), 10)[1:]
	return strconv.FormatInt(int64(d/time.Second), 10) + strings.TrimRight("."+fraction, ".0") + "s"
}

// ParseDuration reads "unlimited", or what [time.ParseDuration] does.
func ParseDuration(text string) (time.Duration, error) {
	if strings.EqualFold(text, "unlimited") {
		return Forever, nil
	}
	if len(text) <= 40 { // the standard library's error would copy all of a long text
		if d, err := time.ParseDuration(text); err == nil {
			return d, nil
		}
	}
	return 0, fmt.Errorf(`%.40q is not a duration like "90s" or "unlimited"`, text)
}

// A duration is a [time.Duration] in JSON.
type duration time.Duration

func (d duration) MarshalText() ([]byte, error) { return []byte(FormatDuration(time.Duration(d))), nil }

func (d *duration) UnmarshalText(text []byte) error {
	read, err := ParseDuration(string(text))
	*d = duration(read)
	return err
}
