package dotsbot

// memo holds bounds on the values of knots, in buckets that share a cache line.
type memo [][bucketSize]record

// record packs, from the top, a key's high bits, the size of its knot, and two bounds.
type record uint64

const (
	bucketSize = 4
	boundBits  = 10
	boundMask  = 1<<boundBits - 1
	boundZero  = 1 << (boundBits - 1)
	sizeMask   = 1<<5 - 1
	checkFrom  = 2*boundBits + 5
)

func (m memo) bucket(key uint64) *[bucketSize]record { return &m[key&uint64(len(m)-1)] }

func (r record) size() int { return int(r >> (2 * boundBits) & sizeMask) }

func (r record) isOf(key uint64) bool { return (uint64(r)^key)>>checkFrom == 0 }

// narrow tightens bounds with what is known.
func (m memo) narrow(key uint64, lower, upper int) (int, int) {
	bucket := m.bucket(key)
	for i := range bucket {
		if r := bucket[i]; r.isOf(key) && r != 0 {
			return max(lower, int(r>>boundBits&boundMask)-boundZero), min(upper, int(r&boundMask)-boundZero)
		}
	}
	return lower, upper
}

// store replaces the smallest knot in the bucket, which is the cheapest to solve again.
func (m memo) store(key uint64, size, lower, upper int) {
	bucket := m.bucket(key)
	slot := &bucket[0]
	for i := range bucket {
		if bucket[i].isOf(key) {
			slot = &bucket[i]
			break
		}
		if bucket[i].size() < slot.size() {
			slot = &bucket[i]
		}
	}
	*slot = record(key>>checkFrom<<checkFrom) | record(min(size, sizeMask)<<(2*boundBits)|(lower+boundZero)<<boundBits|(upper+boundZero))
}
