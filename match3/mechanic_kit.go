package match3

import (
	"context"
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
// A Kit may also replace a standard mechanic, by using its name. Always open such a save
// with [Kit.Load]. A save does not record the replacement, so [Game.UnmarshalJSON] would
// silently use the standard mechanic.
type Kit map[string]func(cfg Config, params []byte) (Mechanic, error)

// NewGame is like the function [NewGame], but the level may also use k's mechanics.
func (k Kit) NewGame(cfg Config) (*Game, error) {
	g := new(Game)
	if err := g.core.Start(&level{Config: cfg.clone(), kit: k}); err != nil {
		return nil, err
	}
	return g, nil
}

// Load is like [Game.UnmarshalJSON], but the save may also use k's mechanics.
func (k Kit) Load(save []byte) (*Game, error) {
	g := new(Game)
	if err := g.core.Load(&level{kit: k}, save); err != nil {
		return nil, err
	}
	return g, nil
}

// Verify is like the function [Verify], but the level may also use k's mechanics.
// Params are compared as JSON values.
func (k Kit) Verify(ctx context.Context, cfg Config, save []byte) (*Game, error) {
	g := new(Game)
	if err := g.core.Verify(ctx, &level{Config: cfg.clone(), kit: k}, &level{kit: k}, save); err != nil {
		return nil, err
	}
	return g, nil
}

// A mechanic is one entry of a level's list, once it has been built.
type mechanic struct {
	Mechanic
	description
	name string
}

const (
	maxMechanics = 64
	maxParams    = 64 << 10
)

// resolveMechanics builds the mechanics of the level's list. Then it builds the
// boosters that are not in that list, sorted by name.
func (l *level) resolveMechanics() error {
	if n := max(len(l.Mechanics), len(l.Boosters)); n > maxMechanics {
		return engine.Invalid("%d mechanics or boosters, but at most %d of each are allowed", n, maxMechanics)
	}
	room := maxParams
	for i := range l.Mechanics {
		m := &l.Mechanics[i]
		if err := m.resolveParams(room); err != nil {
			return engine.Invalid("mechanics[%d].params: %w", i, err)
		}
		room -= len(m.Params)
	}
	for i, m := range l.Mechanics {
		if err := l.addMechanic(m); err != nil {
			return engine.Invalid("mechanics[%d]: %w", i, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.Boosters)) {
		if !slices.ContainsFunc(l.Mechanics, func(m MechanicConfig) bool { return m.Name == name }) {
			if err := l.addMechanic(MechanicConfig{Name: name}); err != nil {
				return engine.Invalid("boosters: %w", err)
			}
		}
		if l.booster(name) == nil {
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

func (l *level) addMechanic(entry MechanicConfig) error {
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
	case l.kit[m.name] != nil:
		cfg := l.Config
		cfg.Schema, cfg.Title, cfg.Meta = "", "", nil // Verify ignores them, so no result may depend on them
		m.Mechanic, err = l.kit[m.name](cfg.clone(), params)
		m.custom = true
	case standard[m.name] != nil:
		m.Mechanic, m.description, err = standard[m.name](l, params)
	case len(l.kit) > 0:
		return fmt.Errorf("unknown mechanic %q: want one of %s, or add it to the Kit", m.name, strings.Join(l.kit.namesWithStandard(), ", "))
	default:
		return fmt.Errorf("unknown mechanic %q: want one of %s, or start and load the game by a Kit that has it",
			m.name, strings.Join(l.kit.namesWithStandard(), ", "))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	l.mechanics = append(l.mechanics, m)
	l.reserveCounts(m.counts)
	l.hasMakeHook, l.hasHitHook = l.hasMakeHook || m.Make != nil, l.hasHitHook || m.Hit != nil
	return nil
}

// namesWithStandard returns, sorted, the mechanics that a level can name with this kit.
func (k Kit) namesWithStandard() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(standard)), maps.Keys(k))
	names = slices.DeleteFunc(names, func(name string) bool { return codec.CheckName(name) != nil })
	slices.Sort(names)
	return slices.Compact(names)
}

// findMechanic returns the first of the level's mechanics that passes a test, or nil.
func (l *level) findMechanic(test func(*mechanic) bool) *mechanic {
	for i := range l.mechanics {
		if m := &l.mechanics[i]; test(m) {
			return m
		}
	}
	return nil
}

// booster returns the first mechanic of that name that has a Use, or nil.
func (l *level) booster(name string) *mechanic {
	return l.findMechanic(func(m *mechanic) bool { return m.name == name && m.Use != nil })
}
