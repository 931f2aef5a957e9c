#include "textflag.h"

// func awaitStamp(c *cell, value uint32, looks int) bool
TEXT ·awaitStamp(SB), NOSPLIT, $0-25
	MOVQ c+0(FP), AX
	MOVL value+8(FP), BX
	MOVQ looks+16(FP), CX

look:
	CMPL BX, (AX)
	JEQ  found
	PAUSE
	DECQ CX
	JG   look
	MOVB $0, ret+24(FP)
	RET

found:
	MOVB $1, ret+24(FP)
	RET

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
