// Package handshake opens connections between ranks. Each end proves that it
// knows the job's secret, without sending it:
//
//	caller   → hello:   protocol, greeting, the caller's nonce
//	listener → welcome: the listener's nonce, a MAC of all so far
//	caller   → proof:   another MAC of the same, and maybe a descriptor
//
// Over TCP, a packet of full size follows the hello and the welcome, so that a
// path which passes only small ones fails here. The caller may send data right
// behind its proof.
package handshake

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
)

// protocol changes with any change to what ranks send each other.
const protocol = "manyrl02"

const (
	nonceBytes   = 16
	helloBytes   = len(protocol) + 16 + nonceBytes
	welcomeBytes = nonceBytes + sha256.Size
	proofBytes   = sha256.Size
)

var errStranger = errors.New("what answers there is not a rank of this job")

// Secret is shared by the ranks of one job.
type Secret [32]byte

// Greeting says what a connection is for.
type Greeting struct {
	From, To int
	// Rail and Epoch number a connection among those between the two ranks.
	Rail, Epoch uint32
}

func makeHello(g Greeting) []byte {
	hello := []byte(protocol)
	for _, field := range []uint32{uint32(g.From), uint32(g.To), g.Rail, g.Epoch} {
		hello = binary.LittleEndian.AppendUint32(hello, field)
	}
	return append(hello, nonce()...)
}

func parseHello(hello []byte) (g Greeting, ok bool) {
	field := func(i int) uint32 { return binary.LittleEndian.Uint32(hello[len(protocol)+4*i:]) }
	return Greeting{int(field(0)), int(field(1)), field(2), field(3)}, string(hello[:len(protocol)]) == protocol
}

// welcome returns the answer to a hello, and the proof that must follow it.
func (s *Secret) welcome(hello []byte) (welcome, proof []byte) {
	n := nonce()
	return append(n, s.mac("listener", hello, n)...), s.mac("caller", hello, n)
}

// prove checks a welcome, and returns the proof to send.
func (s *Secret) prove(hello, welcome []byte) ([]byte, error) {
	n := welcome[:nonceBytes]
	if !hmac.Equal(welcome[nonceBytes:], s.mac("listener", hello, n)) {
		return nil, errStranger
	}
	return s.mac("caller", hello, n), nil
}

func (s *Secret) mac(role string, hello, listenerNonce []byte) []byte {
	h := hmac.New(sha256.New, s[:])
	h.Write([]byte(role))
	h.Write(hello)
	h.Write(listenerNonce)
	return h.Sum(nil)
}

func nonce() []byte {
	n := make([]byte, nonceBytes)
	rand.Read(n)
	return n
}
