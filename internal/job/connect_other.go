//go:build !linux

package job

// connect has no peers to reach: jobs of several processes need Linux.
func (m *Member) connect(int, bool) error {
	m.Engine = Local(1)[0].Engine
	return nil
}
