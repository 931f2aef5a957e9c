// Package poller is the engine's own epoll set. Its descriptors are never
// registered with Go's poller, whose threads would be woken by every packet.
package poller
