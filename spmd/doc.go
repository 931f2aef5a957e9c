// Package spmd is what the output of manyrail compile calls. It is not meant for programs written by hand.
//
// Importing it joins the job. Every rank then runs all sequential code alike, on one goroutine, and
// makes the same calls of this package in the same order. Only a loop's iterations are divided.
// Rank 0 does all input and output, and the others get its results. Any failure ends the job.
//
// # What is promised
//
// A program that one release of manyrail compile has written builds with that release of this
// package and with every later one, and computes the same results. So no exported name goes away
// or changes its type. The reverse does not hold: a later compiler may call what an earlier package lacks.
//
// Nothing is promised of calls that the compiler does not write, or of which rank runs an iteration
// and what the ranks send each other. [Touch] and [Step] are opaque: where they are defined may change.
package spmd
