//go:build !amd64 || purego

package reduce

func accelerate(plain kindTable) kindTable { return plain }
