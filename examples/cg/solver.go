package main

import (
	"math"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/team"
)

// gradientSteps is fixed by the benchmark, whatever the residual.
const gradientSteps = 25

// vectorGrain is the fewest elements of a vector that are worth a thread.
const vectorGrain = 4096

// solver has one rank's block of each vector. Their names are the textbook's.
type solver struct {
	c             *manyrail.Comm
	a             *matrix
	x, z, r, p, q []float64
}

func newSolver(c *manyrail.Comm, a *matrix) *solver {
	vector := func() []float64 { return make([]float64, a.rows) }
	return &solver{c, a, vector(), vector(), vector(), vector(), vector()}
}

// inversePower estimates the eigenvalue that is nearest to zero, and returns the last solve's residual too.
func (s *solver) inversePower(iterations int) (eigenvalue, residual float64, err error) {
	x, z := s.x, s.z
	s.each(func(i int) { x[i] = 1 })
	for range iterations {
		if err = s.conjugateGradients(); err != nil {
			return 0, 0, err
		}
		if residual, err = s.residual(); err != nil {
			return 0, 0, err
		}
		dots := []float64{ownDot(x, z), ownDot(z, z)}
		if err = manyrail.Allreduce(s.c, dots, dots, manyrail.Sum); err != nil {
			return 0, 0, err
		}
		eigenvalue = 1 / dots[0]
		length := math.Sqrt(dots[1])
		s.each(func(i int) { x[i] = z[i] / length })
	}
	return eigenvalue, residual, nil
}

// conjugateGradients solves A·z = x.
func (s *solver) conjugateGradients() error {
	z, r, p, q := s.z, s.r, s.p, s.q
	clear(z)
	copy(r, s.x)
	copy(p, s.x)
	rho, err := s.dot(r, r)
	if err != nil {
		return err
	}
	for range gradientSteps {
		if err := s.a.multiply(q, p); err != nil {
			return err
		}
		curvature, err := s.dot(p, q)
		if err != nil {
			return err
		}
		alpha := rho / curvature
		s.each(func(i int) {
			z[i] += alpha * p[i]
			r[i] -= alpha * q[i]
		})
		before := rho
		if rho, err = s.dot(r, r); err != nil {
			return err
		}
		beta := rho / before
		s.each(func(i int) { p[i] = r[i] + beta*p[i] })
	}
	return nil
}

// residual returns ‖x − A·z‖.
func (s *solver) residual() (float64, error) {
	x, r := s.x, s.r
	if err := s.a.multiply(r, s.z); err != nil {
		return 0, err
	}
	s.each(func(i int) { r[i] = x[i] - r[i] })
	square, err := s.dot(r, r)
	return math.Sqrt(square), err
}

func (s *solver) each(body func(i int)) { team.For(0, s.a.rows, body, team.Grain(vectorGrain)) }

func (s *solver) dot(u, v []float64) (float64, error) {
	sum := []float64{ownDot(u, v)}
	err := manyrail.Allreduce(s.c, sum, sum, manyrail.Sum)
	return sum[0], err
}

func ownDot(u, v []float64) float64 {
	return team.Sum(0, len(u), func(i int) float64 { return u[i] * v[i] }, team.Grain(vectorGrain))
}
