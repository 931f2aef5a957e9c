//go:build race

package stripe

const raceDetector = true
