package dotsnet

// What a player may read in a Refused or a Closed event.
const (
	sayNotStarted = "The game has not started."
	sayOver       = "The game is over."
	sayOutOfTurn  = "It is not your turn."
	sayOffBoard   = "That line is not on the board."
	sayDrawn      = "That line is drawn already."
	sayStale      = "That move was meant for another position."

	sayDeclined   = "The host declined."
	sayFull       = "That game already has two players."
	sayBusy       = "The host is busy with other callers. Try again in a moment."
	sayNoSuchGame = "The host no longer has a seat for you."
	sayLeft       = "The other player left."
	sayHungUp     = "The host hung up before the game began."
	sayGone       = "The connection was lost and did not come back."

	saySilent     = "The other side sent nothing for too long."
	sayGarbage    = "A message was not in Snake Pit's protocol."
	sayOversized  = "A message was larger than 64 KiB."
	sayUnexpected = "A message came that the protocol does not allow at that point."
	sayBadTable   = "The host sent a game that breaks the rules."
	sayVersion    = "The two programs speak different versions of the protocol, %d and %d. Update the older one."
)
