package tilekit

// A Goal is one thing that a player has to do to win. A game's AppendGoals method lists
// its goals, so one piece of code can show the goals of every game. The list keeps its length and
// its order for the whole game.
//
// These are the kinds, in the order in which a game lists them:
//
//	Game    Kind    Name                 Counts
//	match3  score                        points
//	        tiles   the colour's number  tiles of that colour
//	        crates                       crates
//	        jelly                        layers of jelly
//	        locks                        layers of locks
//	        count   the count's name     the value of match3.Game.Count
//	        clear   the piece's name     pieces on the board; a large piece counts once
//	link    pairs                        pairs on the board, rounded up
//	        tiles   the kind's number    tiles of that kind; listed in place of pairs
//	merge   score                        points
//	2048    tile                         how far the largest tile is below the target, if there is one
//
// A puzzle of your own chooses its kinds.
type Goal struct {
	Kind string `json:"kind"`
	Name string `json:"name,omitzero"`
	// Left is 0 when the goal is met. It is above Total if the board has gained more than
	// the player has removed, such as spreading jelly or new pairs.
	Left int64 `json:"left"`
	// Total is fixed by the level. It is 0 if it is not known.
	Total int64 `json:"total"`
}
