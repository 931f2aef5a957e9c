//go:build linux

package channel

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"github.com/manyrail/manyrail/internal/launch/resume"
	"github.com/manyrail/manyrail/internal/launch/wire"
)

// After the TLS handshake the launcher names the route, in two bytes, and the
// agent accepts it with one. In TLS 1.3 a client cannot otherwise tell that it was let in.

const handshakePatience = 4 * time.Second

var errStranger = errors.New("the other end does not belong to this job")

// keys are those of one channel's two ends. Each host has its own, so a call
// that reaches the wrong agent fails.
type keys struct{ asLauncher, asAgent func() *tls.Config }

func keysFor(setup wire.Setup) keys {
	derive := func(role string) ed25519.PrivateKey {
		mac := hmac.New(sha256.New, setup.Identity.Secret[:])
		fmt.Fprintf(mac, "manyrail channel: %s of rank %d", role, setup.Ranks[0])
		return ed25519.NewKeyFromSeed(mac.Sum(nil))
	}
	config := func(own, peer string) func() *tls.Config {
		return sync.OnceValue(func() *tls.Config { return mutualTLS(derive(own), derive(peer).Public().(ed25519.PublicKey)) })
	}
	return keys{config("launcher", "agent"), config("agent", "launcher")}
}

func mutualTLS(own ed25519.PrivateKey, peer ed25519.PublicKey) *tls.Config {
	var blank x509.Certificate
	certificate, err := x509.CreateCertificate(rand.Reader, &blank, &blank, own.Public(), own)
	return &tls.Config{
		MinVersion: tls.VersionTLS13,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			return &tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: own}, err
		},
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			return &tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: own}, err
		},
		SessionTicketsDisabled: true,
		ClientAuth:             tls.RequireAnyClientCert,
		// One key is trusted, in place of authorities, names and clocks.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if len(state.PeerCertificates) == 0 || !peer.Equal(state.PeerCertificates[0].PublicKey) {
				return errStranger
			}
			return nil
		},
	}
}

// path is a connection that knows whether it leads anywhere.
type path interface {
	net.Conn
	Acknowledged() time.Time
}

// spare closes its path without TLS's farewell, which could wait on a dead card.
type spare struct {
	path
	secure *tls.Conn
}

func (s spare) Read(buffer []byte) (int, error) { return s.secure.Read(buffer) }
func (s spare) Write(data []byte) (int, error)  { return s.secure.Write(data) }

// greet is the launcher's side of the handshake.
func (k keys) greet(p path, route resume.Route) (resume.Spare, error) {
	p.SetDeadline(time.Now().Add(handshakePatience))
	defer p.SetDeadline(time.Time{})
	s := spare{p, tls.Client(p, k.asLauncher())}
	name := [2]byte{route.Number}
	if route.Relayed {
		name[1] = 1
	}
	if _, err := s.Write(name[:]); err != nil {
		return nil, err
	}
	_, err := io.ReadFull(s, name[:1])
	return s, err
}

// admit is the agent's side.
func (k keys) admit(p path) (resume.Spare, resume.Route, error) {
	p.SetDeadline(time.Now().Add(handshakePatience))
	defer p.SetDeadline(time.Time{})
	s := spare{p, tls.Server(p, k.asAgent())}
	var name [2]byte
	_, err := io.ReadFull(s, name[:])
	if err == nil {
		_, err = s.Write(name[:1])
	}
	return s, resume.Route{Number: name[0], Relayed: name[1] == 1}, err
}
