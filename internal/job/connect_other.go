//go:build !linux

package job

// connect has no peers to reach: jobs of several processes need Linux.
func (m *Member) connect(int, bool) error {
	alone := Local(1)[0]
	m.Engine, m.Hosts, m.Model = alone.Engine, alone.Hosts, alone.Model
	return nil
}
