package collective

// shares finds each participant's block in a buffer that holds everyone's.
type shares struct {
	// blocks is nil if every rank has count elements, end to end.
	blocks           []Block
	count, elemBytes int
	// Only this segment of each block is meant.
	segment, segments int
	// With bundles, the participants are their leaders, and a share is the
	// blocks of a bundle's members, packed end to end with the other shares.
	bundles *partition
	// The bundle last asked for, and its offset: algorithms mostly ask for the next.
	cursor, cursorOffset int
}

// narrow returns the segment's part of a block.
func (s *shares) narrow(block Block) span {
	if s.segments > 1 {
		block = cut(block, s.segment, s.segment+1, s.segments)
	}
	return elements(block, s.elemBytes)
}

func (s *shares) ofRank(rank int) span {
	if s.blocks == nil {
		return s.narrow(Block{rank * s.count, s.count})
	}
	return s.narrow(s.blocks[rank])
}

func (s *shares) lengthOfRanks(ranks []int) int {
	if s.blocks == nil {
		return len(ranks) * s.ofRank(0).length()
	}
	bytes := 0
	for _, rank := range ranks {
		bytes += s.ofRank(rank).length()
	}
	return bytes
}

func (s *shares) length(participant int) int {
	if s.bundles == nil {
		return s.ofRank(participant).length()
	}
	return s.lengthOfRanks(s.bundles.members[participant])
}

func (s *shares) of(participant int) span {
	if s.bundles == nil {
		return s.ofRank(participant)
	}
	for ; s.cursor < participant; s.cursor++ {
		s.cursorOffset += s.length(s.cursor)
	}
	for ; s.cursor > participant; s.cursor-- {
		s.cursorOffset -= s.length(s.cursor - 1)
	}
	return span{s.cursorOffset, s.cursorOffset + s.length(participant)}
}

// between is the shares from lo up to hi, which must lie end to end.
func (s *shares) between(lo, hi int) span { return span{s.of(lo).lo, s.of(hi - 1).hi} }

// endToEnd reports whether the shares are sure to lie in order, with no gaps.
func (s *shares) endToEnd() bool { return s.bundles != nil || s.blocks == nil && s.segments == 1 }

// packed finds the span of the ranks' blocks, if they lie end to end in that order.
func (s *shares) packed(ranks []int) (all span, ok bool) {
	for _, rank := range ranks {
		switch block := s.ofRank(rank); {
		case block.length() == 0:
		case all.length() == 0:
			all = block
		case block.lo == all.hi:
			all.hi = block.hi
		default:
			return span{}, false
		}
	}
	return all, true
}
