package manyrail_test

import (
	"fmt"
	"log"

	"github.com/manyrail/manyrail"
)

// A whole program. "manyrail run -n 4 ." starts it as four ranks, and it prints "the ranks add up to 6".
func ExampleMain() {
	manyrail.Main(func(c *manyrail.Comm) error {
		sum := []int{c.Rank()}
		if err := manyrail.Allreduce(c, sum, sum, manyrail.Sum); err != nil {
			return err
		}
		if c.Rank() == 0 {
			fmt.Println("the ranks add up to", sum[0])
		}
		return nil
	})
}

// A program that owns its main function. If it fails, it exits without Close, which ends the job.
func ExampleInit() {
	c, err := manyrail.Init()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("rank", c.Rank(), "of", c.Size())
	if err := c.Close(); err != nil {
		log.Fatal(err)
	}
}

// Two ranks run in this process, as they would in a test, and one sends to the other.
func ExampleLocal() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		const tag = 0
		if c.Rank() == 0 {
			return manyrail.Send(c, []int32{1, 2, 3}, 1, tag)
		}
		buf := make([]int32, 10)
		status, err := manyrail.Recv(c, buf, 0, tag)
		fmt.Println(buf[:status.Count], "from rank", status.Source)
		return err
	})
	fmt.Println(err)
	// Output:
	// [1 2 3] from rank 0
	// <nil>
}

// Each rank passes its number to the right, around a ring.
func ExampleSendrecv() {
	err := manyrail.Local(4, func(c *manyrail.Comm) error {
		left, right := (c.Rank()+c.Size()-1)%c.Size(), (c.Rank()+1)%c.Size()
		got := make([]int, 1)
		_, err := manyrail.Sendrecv(c, []int{c.Rank()}, right, 0, got, left, 0)
		if c.Rank() == 0 {
			fmt.Println("rank 0 got", got)
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// rank 0 got [3]
	// <nil>
}

// The receiver finds out how long a message is before it makes room for it.
func ExampleProbe() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 0 {
			return manyrail.Send(c, []float64{0.5, 1.5, 2.5}, 1, 7)
		}
		status, err := manyrail.Probe[float64](c, manyrail.AnySource, manyrail.AnyTag)
		if err != nil {
			return err
		}
		buf := make([]float64, status.Count)
		_, err = manyrail.Recv(c, buf, status.Source, status.Tag)
		fmt.Println(buf, "with tag", status.Tag)
		return err
	})
	fmt.Println(err)
	// Output:
	// [0.5 1.5 2.5] with tag 7
	// <nil>
}

// The least value, and the first rank that has it.
func ExampleAllreduceFunc() {
	type located struct{ Value, Rank int }
	err := manyrail.Local(4, func(c *manyrail.Comm) error {
		least := []located{{[]int{9, 4, 4, 6}[c.Rank()], c.Rank()}}
		err := manyrail.AllreduceFunc(c, least, least, func(a, b located) located {
			if b.Value < a.Value {
				return b
			}
			return a
		})
		if c.Rank() == 0 {
			fmt.Printf("%+v\n", least[0])
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// {Value:4 Rank:1}
	// <nil>
}

// Six ranks form two rows of three, and each row sums its ranks.
func ExampleComm_Split() {
	err := manyrail.Local(6, func(c *manyrail.Comm) error {
		row, err := c.Split(c.Rank()/3, c.Rank())
		if err != nil {
			return err
		}
		sum := []int{c.Rank()}
		err = manyrail.Allreduce(row, sum, sum, manyrail.Sum)
		if c.Rank() == 5 {
			fmt.Println("rank", row.Rank(), "of its row, whose sum is", sum[0])
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// rank 2 of its row, whose sum is 12
	// <nil>
}

// A rank reports how its traffic was shared among its network cards.
func ExampleComm_Rails() {
	manyrail.Main(func(c *manyrail.Comm) error {
		if err := manyrail.Bcast(c, make([]byte, 64<<20), 0); err != nil {
			return err
		}
		for _, rail := range c.Rails() {
			fmt.Printf("rank %d to %d on %s: %s, %d bytes sent\n", c.Rank(), rail.Peer, rail.Card, rail.State, rail.BytesSent)
		}
		return nil
	})
}
