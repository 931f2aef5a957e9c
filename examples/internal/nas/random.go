package nas

const (
	seed       = 314159265
	multiplier = 1220703125 // 5¹³
	modulus    = 1 << 46    // It divides 2⁶⁴, so a product may overflow.
)

// Random is a place in the benchmarks' one sequence of random numbers.
type Random struct{ state uint64 }

// RandomAfter returns the place that follows the first count numbers, in log(count) steps.
func RandomAfter(count int) Random {
	state, power := uint64(seed), uint64(multiplier)
	for ; count > 0; count /= 2 {
		if count%2 == 1 {
			state = state * power % modulus
		}
		power = power * power % modulus
	}
	return Random{state}
}

// Next returns the next number, which is between 0 and 1.
func (r *Random) Next() float64 {
	r.state = r.state * multiplier % modulus
	return float64(r.state) / modulus
}
