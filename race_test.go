//go:build race

package manyrail_test

func init() { underRaceDetector = true }
