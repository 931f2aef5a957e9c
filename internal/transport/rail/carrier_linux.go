package rail

import (
	"fmt"

	"golang.org/x/sys/unix"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/transport/poller"
)

// carrierWatch knows which of this host's cards have a cable with something at its end.
type carrierWatch struct {
	poller  *poller.Poller
	fd      int
	running map[string]bool
}

func watchCarriers(p *poller.Poller, cards []cluster.Interface, changed func(card string, running bool)) (*carrierWatch, error) {
	fd, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_RAW|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, unix.NETLINK_ROUTE)
	if err != nil {
		return nil, fmt.Errorf("opening a netlink socket: %w", err)
	}
	w := &carrierWatch{poller: p, fd: fd, running: map[string]bool{}}
	// Some sandboxes have no such news. Stalls then tell the same, a little later.
	_ = unix.Bind(fd, &unix.SockaddrNetlink{Family: unix.AF_NETLINK, Groups: unix.RTMGRP_LINK})
	for _, card := range cards {
		w.running[card.Name] = w.isRunning(card.Name)
	}
	if err := p.Watch(fd, poller.Readable, func(poller.Interest) { w.update(changed) }); err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

// update asks the cards themselves, because netlink may drop messages.
func (w *carrierWatch) update(changed func(card string, running bool)) {
	for start := make([]byte, 1); ; {
		if _, err := unix.Read(w.fd, start); err != nil {
			break
		}
	}
	for card, was := range w.running {
		if is := w.isRunning(card); is != was {
			w.running[card] = is
			changed(card, is)
		}
	}
}

func (w *carrierWatch) isRunning(card string) bool {
	request, err := unix.NewIfreq(card)
	return err == nil && unix.IoctlIfreq(w.fd, unix.SIOCGIFFLAGS, request) == nil && request.Uint16()&unix.IFF_RUNNING != 0
}

func (w *carrierWatch) close() {
	if w != nil {
		w.poller.Drop(w.fd)
	}
}

// carrierChanged only hastens things. Routes may lead a rail through another
// card, so its own traffic has the last word.
func (t *Transport) carrierChanged(card string, running bool) {
	for _, p := range t.peers {
		for _, r := range p.rails {
			switch {
			case p.closed || r.local.card.Name != card:
			case !running && r.fd != noSocket:
				r.doubt()
				p.flush(false)
			case running && !r.works():
				r.dialAgainNow()
			}
		}
	}
}
