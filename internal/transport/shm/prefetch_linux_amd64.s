#include "textflag.h"

// func prefetchForWriting(start unsafe.Pointer, bytes int)
TEXT ·prefetchForWriting(SB), NOSPLIT, $0-16
	MOVQ start+0(FP), AX
	MOVQ bytes+8(FP), CX

line:
	// PREFETCHW (AX), which Go's assembler lacks. Processors without it ignore it.
	BYTE $0x0f; BYTE $0x0d; BYTE $0x08
	ADDQ $64, AX
	SUBQ $64, CX
	JG   line
	RET

// func prefetchForReading(start unsafe.Pointer, bytes int)
TEXT ·prefetchForReading(SB), NOSPLIT, $0-16
	MOVQ start+0(FP), AX
	MOVQ bytes+8(FP), CX

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	SUBQ       $64, CX
	JG         line
	RET
