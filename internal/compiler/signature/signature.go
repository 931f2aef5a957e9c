// Package signature works out, from a program's source, how much it computes and communicates.
//
// It runs main on symbols (runner.go, execute.go, evaluate.go, call.go), each loop for one iteration that stands
// for all (loop.go, induction.go), and sums that iteration's work over the trips (access.go, sum.go).
// For a program without messages, exchange.go adds those that the compiler would.
package signature

// Signature is what one rank does, as formulas in the program's parameters and in Rank, Ranks and Threads.
type Signature struct {
	// ForCompiler says that the source has no messages. Its steps are then those of the compiled program.
	ForCompiler bool
	// OneRank says that the compiler would refuse such a source. The steps are then its own, and hold only for one rank.
	OneRank bool
	// Incomplete says that the analysis has given up, for a reason among the Doubts. There are then no steps.
	Incomplete bool
	Parameters []Parameter
	Unknowns   []Unknown
	// Doubts name what the analysis could not follow, and has left out or taken to be typical.
	Doubts []Doubt
	Steps  []Step

	// flags has the kind of each of the program's flags, and labels its names for long formulas.
	flags  map[string]string
	labels []label
}

// The variables that every formula may use.
const (
	Rank    = "rank"
	Ranks   = "P"
	Threads = "T"
)

// Site is a line of the source, with the file's whole path. For a call it is the line that a profile names.
type Site struct {
	File string
	Line int
}

// Parameter is a number or truth value from the command line.
type Parameter struct {
	// Name is its variable in formulas.
	Name string
	// Flag is its flag's name. If that is empty, it is the Position-th argument after the flags, from 0.
	Flag     string
	Position int
	Default  float64
	// Raw says that Position counts all arguments, flags too, as os.Args[1:] does.
	Raw     bool
	Reading Reading
	Text    string
}

// Reading is how a parameter comes from its word of the command line.
type Reading int

// The readings.
const (
	Number Reading = iota
	// Equals is 1 if the word is the parameter's Text, and Given if the flag is there at all.
	Equals
	Given
	// Count is the number of arguments.
	Count
)

// Unknown is a variable that only a run can give, such as the iterations to convergence.
type Unknown struct {
	Name string
	Site Site
	// What describes it to a user, and Most, if set, is a bound that the source gives.
	What string
	Most Formula
	Kind Kind
	// Evidence lists the figures of a profile that depend on it. With none, only times can tell it.
	Evidence []Evidence
}

// Kind says what an Unknown counts.
type Kind int

// The kinds.
const (
	// Trips are those of one visit to the loop at its Site.
	Trips Kind = iota
	Size
	// HostRanks is the number of ranks on a host, which a placement gives without a run.
	HostRanks
)

// Evidence is one figure of the calls at one site of a profile.
type Evidence struct {
	Site   Site
	Call   string
	Figure Figure
}

// Figure names a field of profile.Calls.
type Figure int

// The figures.
const (
	CallCount Figure = iota
	Iterations
	CallBytes
)

// Doubt is one thing that a user should know of a signature.
type Doubt struct {
	Site Site
	What string
	// IsOfPeer says that it is only about the Peer of a Message, which is then nil.
	IsOfPeer bool
}

// Step is a *Repeat, *Branch, *Work, *Message, *Collective or *Wait.
type Step interface{ isStep() }

// Repeat runs its steps with Counter, which they may use, from 0 up to Trips.
type Repeat struct {
	Site    Site
	Counter string
	Trips   Formula
	Steps   []Step
}

// Branch runs Then for the share of its visits that Share gives, and Else for the rest.
// The share is 0 or 1 for a condition that is known, and 1/k for one such as step%k == 0.
type Branch struct {
	Site       Site
	Share      Formula
	Then, Else []Step
}

// Work is a nest of loops that does not communicate. Its amounts are totals for one rank's one visit.
type Work struct {
	Site Site
	// Call is such as "team.For", and empty for sequential code. Schedule is as in results.Loop.
	Call, Schedule string
	// Threads is set if the loop has a count of its own.
	Threads Formula
	// Trips counts the outermost loop's iterations.
	Trips      Formula
	Operations Operations
	// Bytes is what its loads and stores ask for, and Touched counts each byte once. Written is part of Touched.
	Bytes, Touched, Written Formula
	// Unwritten is what its first visit reads of arrays beyond what any loop before it has written.
	Unwritten Formula
	// Scattered counts the accesses that are indirect, or whose innermost loop strides past a cache line.
	// Strided counts the latter, and Columns the walks that they make up.
	Scattered, Strided, Columns Formula
	// Allocated is the fresh memory that it makes, whose pages must be faulted in.
	Allocated Formula

	// straight is set for code outside loops. partial is the bytes that a rank gives to a shared reduction.
	straight bool
	partial  *expr
	accesses []access
}

// Operations counts arithmetic by its cost.
type Operations struct {
	// Float is additions, multiplications and comparisons. Slow is divisions and square roots, and Library other calls.
	Float, Slow, Library Formula
	// Other is integer arithmetic, subscripts and loop tests.
	Other Formula
}

// Message is one send or receive.
type Message struct {
	Site Site
	Call string
	// Sends is false for a receive. A call that does both is two messages, which do not block, and a Wait.
	Sends, Blocks bool
	// Peer is a rank of the whole job, or negative for none. It is nil if it is not known.
	Peer  Formula
	Bytes Formula
}

// Collective is one call of a collective.
type Collective struct {
	Site Site
	Call string
	// Test is the collective's name as in results.Test.
	Test   string
	Blocks bool
	// Members counts the communicator's ranks, which lie Stride apart in the whole job.
	Members, Stride Formula
	// Bytes is the vector of a broadcast or reduction, and otherwise the mean block for one rank.
	Bytes Formula
	// Preliminary marks the exchange of counts with which a call such as GathervNew begins. A profile counts both as one call.
	Preliminary bool
}

// Wait ends all calls before it that did not block.
type Wait struct {
	Site Site
	Call string
}

func (*Repeat) isStep()     {}
func (*Branch) isStep()     {}
func (*Work) isStep()       {}
func (*Message) isStep()    {}
func (*Collective) isStep() {}
func (*Wait) isStep()       {}

// Values gives variables their numbers.
type Values map[string]float64

// Formula is an expression in variables. A nil amount is 0.
type Formula interface {
	// Eval needs a value for each variable that the formula uses.
	Eval(Values) float64
	Uses(variable string) bool
	String() string
}
