package match3

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Kit adds your own mechanics to the standard ones of [MechanicConfig]. A level or
// a save names a mechanic, and the Kit's function of that name builds it.
//
// The function is called whenever a game is started, loaded or verified. cfg is a copy
// of the level's config, with the board's defaults filled in and without Schema, Title
// and Meta. params is the entry's JSON, or {} if the entry has none. Validate cfg and
// params: they may come from a save that nobody has checked. Return an error to refuse
// the level.
//
// A Kit may also replace a standard mechanic, by using its name. A save records which of its
// level's mechanics were replaced. Loading or verifying the save without the same
// replacements gives [tilekit.ErrSave].
//
// A game keeps its Kit: [Game.UnmarshalJSON] on a game from a Kit works as [Kit.Load] does.
type Kit map[string]func(cfg Config, params []byte) (Mechanic, error)

const (
	maxMechanics = 64
	maxParams    = 64 << 10
)

// A mechanicBuilder builds a level's mechanics, each from the Kit or else from the standard ones.
type mechanicBuilder struct {
	*gameRules
	kit       Kit
	mechanics mechanicList
}

// build builds the mechanics of the level's list. Then it builds the
// boosters that are not in that list, sorted by name.
func (b *mechanicBuilder) build() error {
	if n := max(len(b.Mechanics), len(b.Boosters)); n > maxMechanics {
		return engine.Invalid("%d mechanics or boosters, but at most %d of each are allowed", n, maxMechanics)
	}
	room := maxParams
	for i := range b.Mechanics {
		m := &b.Mechanics[i]
		if err := m.resolveParams(room); err != nil {
			return engine.Invalid("mechanics[%d].params: %w", i, err)
		}
		room -= len(m.Params)
	}
	for i, m := range b.Mechanics {
		if err := b.addMechanic(m); err != nil {
			return engine.Invalid("mechanics[%d]: %w", i, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.Boosters)) {
		if !slices.ContainsFunc(b.Mechanics, func(m MechanicConfig) bool { return m.Name == name }) {
			if err := b.addMechanic(MechanicConfig{Name: name}); err != nil {
				return engine.Invalid("boosters: %w", err)
			}
		}
		if b.mechanics.booster(name) == nil {
			return engine.Invalid("boosters: the mechanic %q is no booster", name)
		}
	}
	return nil
}

var errParamsSize = fmt.Errorf("a level's params may have at most %d KiB together", maxParams>>10)

// resolveParams rewrites the params as compact JSON, which must fit in room bytes.
func (m *MechanicConfig) resolveParams(room int) (err error) {
	if len(m.Params) > 16*maxParams { // the factor allows for indentation
		return errParamsSize
	}
	m.Params, err = codec.Tidy(m.Params)
	if string(m.Params) == "{}" {
		m.Params = nil
	}
	if len(m.Params) > room {
		return errParamsSize
	}
	return err
}

func (b *mechanicBuilder) addMechanic(entry MechanicConfig) error {
	if err := codec.CheckName(entry.Name); err != nil {
		return err
	}
	params := []byte("{}")
	if len(entry.Params) > 0 {
		params = slices.Clone(entry.Params)
	}
	m := mechanic{name: entry.Name}
	var err error
	switch {
	case b.kit[m.name] != nil:
		cfg := *b.Config
		cfg.Schema, cfg.Title, cfg.Meta = "", "", nil // Verify ignores them, so no result may depend on them
		m.Mechanic, err = b.kit[m.name](cfg.clone(), params)
		m.custom = true
	case standard[m.name] != nil:
		m.Mechanic, m.mechanicEffects, err = standard[m.name](mechanicSetup{b.gameRules, len(b.mechanics)}, params)
	case len(b.kit) > 0:
		return fmt.Errorf("unknown mechanic %q: want one of %s, or add it to the Kit", m.name, strings.Join(b.kit.namesWithStandard(), ", "))
	default:
		return fmt.Errorf("unknown mechanic %q: want one of %s, or start and load the game by a Kit that has it",
			m.name, strings.Join(b.kit.namesWithStandard(), ", "))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	b.mechanics = append(b.mechanics, m)
	b.counts.reserve(m.counts)
	return nil
}

// namesWithStandard returns, sorted, the mechanics that a level can name with this kit.
func (k Kit) namesWithStandard() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(standard)), maps.Keys(k))
	names = slices.DeleteFunc(names, func(name string) bool { return codec.CheckName(name) != nil })
	slices.Sort(names)
	return slices.Compact(names)
}

// replacedIn returns, sorted, the standard mechanics in a list that k replaces.
func (k Kit) replacedIn(mechanics mechanicList) (names []string) {
	for _, m := range mechanics {
		if k[m.name] != nil && standard[m.name] != nil {
			names = append(names, m.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
