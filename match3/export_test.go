package match3

// The rules that only a Game offers.
var (
	HammerBlow = Rules.hammer
	Recolor    = Rules.recolor
)
