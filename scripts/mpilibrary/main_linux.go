// Mpilibrary builds the C library into an absolute PREFIX, for scripts/release. Run it in the module's root.
//
//	go run ./scripts/mpilibrary v1.0.0 arm64 aarch64-linux-gnu-gcc PREFIX
package main

import (
	"context"
	"log"
	"os"

	"github.com/manyrail/manyrail/internal/mpilib"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 5 {
		log.Fatal("usage: mpilibrary RELEASE ARCH COMPILER PREFIX")
	}
	source, err := os.Getwd()
	if err != nil {
		log.Fatal(err)
	}
	builder := mpilib.Builder{Source: source, Work: os.TempDir(), Release: os.Args[1], Arch: os.Args[2], Compiler: os.Args[3:4], Errors: os.Stderr}
	if err := builder.Build(context.Background(), mpilib.Library{Prefix: os.Args[4]}); err != nil {
		log.Fatal(err)
	}
}
