package terminal

import (
	"cmp"
	"time"

	"github.com/tilekit/tilekit"
)

// How many moves -auto plays by default. A game with goals has a bound too, since
// a level can ask for what no move gives.
const (
	endlessAutoMoves = 20
	mostAutoMoves    = 10_000
)

// autoplay lets a bot play. The game's clock stands still, so that a seed always
// gives the same game.
func (s *session) autoplay(u setup) error {
	t := s.table
	moves := cmp.Or(u.autoMoves, mostAutoMoves)
	if !s.fillsUp && len(t.goals()) == 0 && t.Left().Moves == tilekit.Unlimited {
		moves = cmp.Or(u.autoMoves, endlessAutoMoves)
		s.say("This game has no end, so the bot plays %s; -auto-moves changes that.", count(moves, "move"))
	}
	s.flush(false)
	for next := t.bot(); t.MovesPlayed() < moves && s.writeErr == nil; {
		m, ok := next()
		if !ok {
			break
		}
		time.Sleep(u.autoDelay)
		s.printf("%s%s\n", prompt, s.notation.write(t.shape(), m))
		if err := s.act(tilekit.Action{Verb: tilekit.Play, Move: m}); err != nil {
			return err
		}
		s.flush(false)
	}
	s.printf("%s\n", outcome(t))
	return nil
}
