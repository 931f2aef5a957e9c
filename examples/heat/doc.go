// Package heat is one simulation three ways, which all print the same:
//
//   - threads has team loops, and runs on one host;
//   - hybrid adds ranks and messages by hand, overlaps them with its work, and checks its answer;
//   - compiled is what manyrail compile makes of threads.
//
// The directory c has hybrid in C and plain MPI, to compare libraries with one binary.
package heat

//go:generate go run ../../cmd/manyrail compile -o compiled ./threads
