package match3

import (
	"context"
)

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

// load is UnmarshalJSON. The game keeps its Kit.
func (g *Game) load(save []byte) error {
	var kit Kit
	if l := g.core.Level(); l != nil {
		kit = l.kit
	}
	return g.core.Load(&level{kit: kit}, save)
}
