package terminal

import (
	"cmp"
	"time"

	"github.com/tilekit/tilekit"
)

// The default values of -auto-moves. A game with goals needs a limit too, because its
// goals may be impossible to reach.
const (
	endlessAutoMoves = 20
	maxAutoMoves     = 10_000
)

// autoplay lets a bot play. The game's clock is stopped, so that the same seed always
// gives the same game. The clock runs only while the bot waits for a tick.
func (s *session) autoplay(opts options) error {
	g := s.game
	moves := cmp.Or(opts.autoMoves, maxAutoMoves)
	if !s.alwaysEnds && len(goalsLeft(g)) == 0 && g.Left().Moves == tilekit.Unlimited {
		moves = cmp.Or(opts.autoMoves, endlessAutoMoves)
		s.say("This game has no end, so the bot plays %s; -auto-moves changes that.", count(moves, "move"))
	}
	s.flush(false)
	for next := g.bot(); g.MovesPlayed() < moves && s.writeErr == nil; {
		m, ok := next()
		if !ok {
			wait, hasTick := untilTick(g)
			if !hasTick {
				break
			}
			s.say(waitingText)
			s.advance(wait)
			s.flush(false)
			continue
		}
		time.Sleep(opts.autoDelay)
		s.printf("%s%s\n", prompt, s.notation.write(g.boardSize(), m))
		if err := s.act(tilekit.Action{Verb: tilekit.Play, Move: m}); err != nil {
			return err
		}
		s.flush(false)
	}
	s.printf("%s\n", outcome(g))
	return nil
}
