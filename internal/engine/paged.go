package engine

// pageLength makes a page of each type in use fill one of Go's size classes exactly.
const pageLength = 256

// paged is an array that grows a page at a time. Unlike a slice it leaves no
// garbage and holds no spare room, which together could take five times its size.
type paged[T any] struct{ pages []*[pageLength]T }

// at points to an element that has been reached before.
func (p *paged[T]) at(i int32) *T { return &p.pages[uint32(i)/pageLength][uint32(i)%pageLength] }

// reach points to any element, which is zero at first.
func (p *paged[T]) reach(i int32) *T {
	if page := uint(i) / pageLength; page >= uint(len(p.pages)) || p.pages[page] == nil {
		p.addPage(int(page))
	}
	return p.at(i)
}

func (p *paged[T]) addPage(page int) {
	for page >= len(p.pages) {
		p.pages = append(p.pages, nil)
	}
	p.pages[page] = new([pageLength]T)
}
