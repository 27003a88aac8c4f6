package virtualpad

// #include <SDL.h>
import "C"

// OtherAllocations counts the blocks of memory that SDL holds, apart from its
// mappings. SDL 2.26 adds some for good each time a virtual gamepad is plugged in.
func OtherAllocations() int {
	const blocksPerMapping = 3
	return int(C.SDL_GetNumAllocations() - blocksPerMapping*C.SDL_GameControllerNumMappings())
}
