package manyrail_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/manyrail/manyrail"
)

// Rank 0 takes the workers' results in the order in which they come.
func ExampleWaitAny() {
	err := manyrail.Local(4, func(c *manyrail.Comm) error {
		if c.Rank() > 0 {
			return manyrail.Send(c, []int{10 * c.Rank()}, 0, 0)
		}
		results := make([]int, c.Size())
		requests := make([]manyrail.Request, c.Size())
		for worker := 1; worker < c.Size(); worker++ {
			requests[worker] = manyrail.Irecv(c, results[worker:worker+1], worker, 0)
		}
		for total := 0; ; {
			worker, _, err := manyrail.WaitAny(requests...)
			if err != nil || worker < 0 {
				fmt.Println(total)
				return err
			}
			total += results[worker]
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: 60
}

func ExampleRequest_WaitContext() {
	err := manyrail.Local(1, func(c *manyrail.Comm) error {
		ctx, stop := context.WithTimeout(context.Background(), 10*time.Millisecond)
		defer stop()
		request := manyrail.Irecv(c, make([]int, 1), manyrail.AnySource, 0)
		_, err := request.WaitContext(ctx)
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		// The receive is still pending, and a message may yet beat the Cancel.
		request.Cancel()
		if _, err = request.Wait(); errors.Is(err, manyrail.ErrCanceled) {
			fmt.Println("nothing came")
			return nil
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: nothing came
}

func ExampleRequest_Done() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 1 {
			return manyrail.Send(c, []int{42}, 0, 0)
		}
		answer := make([]int, 1)
		request := manyrail.Irecv(c, answer, 1, 0)
		for heartbeat := time.Tick(time.Minute); ; {
			select {
			case <-heartbeat:
				log.Print("still waiting")
			case <-request.Done():
				_, err := request.Wait()
				fmt.Println(answer)
				return err
			}
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [42]
}

func ExampleAsFloat32() {
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 1 {
			return manyrail.SendWith(c, []float64{0.5, 1.0 / 3}, manyrail.AsFloat32(), 0, 0)
		}
		field := make([]float64, 2)
		_, err := manyrail.RecvWith(c, field, manyrail.AsFloat32(), 1, 0)
		fmt.Println(field)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [0.5 0.3333333432674408]
}

// This codec adds each chunk to the receiver's buffer as it arrives.
func ExampleCodec() {
	accumulate := manyrail.Codec[int, int]{
		Encode: func(_, chunk []int) ([]int, error) { return chunk, nil },
		Decode: func(chunk, wire []int) error {
			for i, count := range wire {
				chunk[i] += count
			}
			return nil
		},
	}
	err := manyrail.Local(2, func(c *manyrail.Comm) error {
		if c.Rank() == 1 {
			return manyrail.SendWith(c, []int{1, 2, 3}, accumulate, 0, 0)
		}
		histogram := []int{10, 10, 10}
		_, err := manyrail.RecvWith(c, histogram, accumulate, 1, 0)
		fmt.Println(histogram)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: [11 12 13]
}
