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

// A Kit adds mechanics to the standard ones of [MechanicConfig], or replaces one.
// A level or a save names a mechanic, and the Kit's function of that name makes it.
//
// The function is called whenever a game is started, loaded or verified. It gets
// a copy of the config, with the defaults of the board filled in and without Schema,
// Title and Meta, and the entry's params, which are {} if it has none. Both may come
// from a save that nobody has checked. Its error refuses the level.
type Kit map[string]func(cfg Config, params []byte) (Mechanic, error)

// NewGame is the function [NewGame] for a level that may name k's mechanics.
func (k Kit) NewGame(cfg Config) (*Game, error) {
	g := new(Game)
	if err := g.core.Start(&level{Config: cfg.clone(), kit: k}); err != nil {
		return nil, err
	}
	return g, nil
}

// Load is [Game.UnmarshalJSON] for a save that may name k's mechanics.
func (k Kit) Load(save []byte) (*Game, error) {
	g := new(Game)
	if err := g.core.Load(&level{kit: k}, save); err != nil {
		return nil, err
	}
	return g, nil
}

// Verify is the function [Verify] for a level that may name k's mechanics.
// Params are compared as JSON values.
func (k Kit) Verify(ctx context.Context, cfg Config, save []byte) (*Game, error) {
	g := new(Game)
	if err := g.core.Verify(ctx, &level{Config: cfg.clone(), kit: k}, &level{kit: k}, save); err != nil {
		return nil, err
	}
	return g, nil
}

// A mechanic is a Mechanic in a level.
type mechanic struct {
	Mechanic
	name string
}

const (
	maxMechanics = 64
	maxParams    = 64 << 10
)

// resolveMechanics makes the level's mechanics: those of its list, and then, by
// name, those of the boosters that have no entry there.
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

func (m *MechanicConfig) resolveParams(room int) (err error) {
	if len(m.Params) > 16*maxParams { // which leaves room for indentation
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
	build := l.kit[entry.Name]
	if build == nil {
		build = standard[entry.Name]
	}
	if build == nil {
		known := slices.Concat(slices.Collect(maps.Keys(standard)), slices.Collect(maps.Keys(l.kit)))
		slices.Sort(known)
		return fmt.Errorf("unknown mechanic %q: want one of %s, or start and load the game by a Kit that has it",
			entry.Name, strings.Join(slices.Compact(known), ", "))
	}
	params := []byte("{}")
	if len(entry.Params) > 0 {
		params = slices.Clone(entry.Params)
	}
	cfg := l.Config
	cfg.Schema, cfg.Title, cfg.Meta = "", "", nil // Verify ignores them, so no result may depend on them
	m, err := build(cfg.clone(), params)
	if err != nil {
		return fmt.Errorf("%s: %w", entry.Name, err)
	}
	l.mechanics = append(l.mechanics, mechanic{m, entry.Name})
	l.makes, l.hears = l.makes || m.Make != nil, l.hears || m.Hit != nil
	return nil
}

// booster returns the first mechanic of that name that has a Use, or nil.
func (l *level) booster(name string) *mechanic {
	for i := range l.mechanics {
		if m := &l.mechanics[i]; m.name == name && m.Use != nil {
			return m
		}
	}
	return nil
}
