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

// func copyPastCaches(to, from *byte, bytes int)
TEXT ·copyPastCaches(SB), NOSPLIT, $0-24
	MOVQ to+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ bytes+16(FP), CX

line:
	MOVOU  (SI), X0
	MOVOU  16(SI), X1
	MOVOU  32(SI), X2
	MOVOU  48(SI), X3
	MOVNTO X0, (DI)
	MOVNTO X1, 16(DI)
	MOVNTO X2, 32(DI)
	MOVNTO X3, 48(DI)
	ADDQ   $64, SI
	ADDQ   $64, DI
	SUBQ   $64, CX
	JG     line
	SFENCE
	RET
