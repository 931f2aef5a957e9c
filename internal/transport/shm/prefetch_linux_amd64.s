#include "textflag.h"

// func prefetchForWriting(c *cell)
TEXT ·prefetchForWriting(SB), NOSPLIT, $0-8
	MOVQ c+0(FP), AX
	// PREFETCHW (AX), which Go's assembler lacks. Processors without it ignore it.
	BYTE $0x0f; BYTE $0x0d; BYTE $0x08
	RET
