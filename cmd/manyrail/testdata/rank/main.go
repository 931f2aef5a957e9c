// Rank is the launcher's test program. Each argument is a step, which all ranks
// take, or RANK:STEP for one of them.
package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/job/join"
)

var session *join.Session

func main() {
	log.SetFlags(0)
	rank := os.Getenv(join.RankVariable)
	for _, step := range os.Args[1:] {
		if only, rest, found := strings.Cut(step, ":"); found {
			if only != rank {
				continue
			}
			step = rest
		}
		verb, value, _ := strings.Cut(step, "=")
		take(rank, verb, value)
	}
}

func take(rank, verb, value string) {
	number, _ := strconv.Atoi(value)
	switch verb {
	case "join":
		session = must(join.Join())
	case "exchange":
		exchange()
	case "describe":
		directory := exchange()
		fmt.Printf("%d/%d on %s of %d: %v secret %x\n", session.Rank, session.Size, session.Host, session.Hosts,
			*directory, sha256.Sum256(append(session.Secret[:], session.Job...)))
	case "notice", "over": // SUBJECT,PEER,TEXT
		fields := strings.Split(value, ",")
		session.Notify(cluster.Notice{Subject: fields[0], Peer: must(strconv.Atoi(fields[1])), Over: verb == "over", Text: fields[2]})
	case "leave":
		must(0, session.Leave())
	case "fail", "lost":
		if !session.Fail(value, verb == "lost") {
			fmt.Println("nobody was told")
		}
	case "exit":
		os.Exit(number)
	case "panic":
		panic(value)
	case "kill":
		syscall.Kill(os.Getpid(), syscall.Signal(number))
		hang()
	case "hang":
		hang()
	case "print":
		fmt.Println(value)
	case "child":
		os.Stdout.Write(must(exec.Command(must(os.Executable()), "join", "describe").Output()))
	case "daemon":
		daemon := exec.Command(must(os.Executable()), "hang")
		daemon.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		daemon.Stdout = os.Stdout
		must(0, daemon.Start())
	case "family":
		startFamily()
	case "prompt": // on this descriptor
		stream := map[int]*os.File{1: os.Stdout, 2: os.Stderr}[number]
		stream.WriteString("name? ")
		var name string
		must(fmt.Scanln(&name))
		fmt.Fprintln(stream, "hello", name)
	case "stutter": // lines of this length, with pauses that outlast the agent's gathering
		for range 5 {
			for range 2 {
				os.Stdout.WriteString(strings.Repeat(rank, number/2))
				time.Sleep(30 * time.Millisecond)
			}
			fmt.Println()
		}
	case "noise": // this many MB, with pauses
		source := rand.NewChaCha8([32]byte{})
		for i := range number {
			must(io.CopyN(os.Stdout, source, 1e6))
			if i%20 == 0 {
				time.Sleep(50 * time.Millisecond)
			}
		}
	case "chatter": // in unfinished lines on standard error, this many times
		for range number {
			os.Stderr.WriteString("\nworking")
			time.Sleep(25 * time.Millisecond)
		}
	case "cue": // until this file exists
		for _, err := os.Stat(value); err != nil; _, err = os.Stat(value) {
			time.Sleep(5 * time.Millisecond)
		}
	case "lines": // of this length, in halves, on both streams
		half := strings.Repeat(rank, number/2)
		for range 20 {
			for _, stream := range []*os.File{os.Stdout, os.Stderr} {
				stream.WriteString(half)
				stream.WriteString(half + "\n")
			}
		}
	case "flood":
		for line := strings.Repeat("y\n", 4096); ; {
			os.Stdout.WriteString(line)
		}
	case "hold": // this named pipe, until the process ends
		must(syscall.Open(value, syscall.O_WRONLY, 0))
	case "outlive": // the process that holds this named pipe
		must(io.ReadAll(must(os.Open(value))))
	case "ignore":
		signal.Ignore(syscall.Signal(number))
	case "await":
		caught := make(chan os.Signal, 1)
		signal.Notify(caught, syscall.Signal(number))
		fmt.Println("ready")
		fmt.Println("caught", <-caught)
	default:
		log.Fatalf("unknown step %q", verb)
	}
}

// startFamily returns once it has a grandchild, a daemon and a stopped daemon, all deaf to polite signals.
func startFamily() {
	const script = `trap '' HUP INT TERM
		(sleep 120; :) >&- &
		setsid sleep 120 >&- &
		setsid sh -c 'exec >&-; kill -STOP $$' &`
	must(exec.Command("sh", "-c", "exec 2>&-; "+script).Output())
}

func exchange() *cluster.Directory {
	return must(session.Exchange(cluster.Host{Name: "wrong", Kernel: "k-" + session.Host}, uint16(100+session.Rank)))
}

func hang() { time.Sleep(2 * time.Minute) }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
