// Empty is a job that only starts and ends, for scripts/compare to time.
package main

import "github.com/manyrail/manyrail"

func main() {
	manyrail.Main(func(*manyrail.Comm) error { return nil })
}
