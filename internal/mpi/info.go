package mpi

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/manyrail/manyrail/internal/mpi/abi"
	"github.com/manyrail/manyrail/internal/phrase"
)

// info is what an MPI_Info stands for. Its keys are in the order in which they were first set.
type info struct {
	mu      sync.Mutex
	entries []infoEntry
}

type infoEntry struct{ key, value string }

var infos = handles[abi.Info, info]{null: abi.INFO_NULL}

// info is for hints, where MPI_INFO_NULL means that there are none.
func (call *Call) info(handle abi.Info) *info {
	if handle == abi.INFO_NULL {
		return &info{}
	}
	return call.readableInfo(handle)
}

func (call *Call) readableInfo(handle abi.Info) *info {
	if handle == abi.INFO_ENV {
		return environmentInfo(os.Args)
	}
	return call.ownInfo(handle)
}

// ownInfo is one that the program may change.
func (call *Call) ownInfo(handle abi.Info) *info {
	i := infos.get(handle)
	if i == nil {
		call.fail(abi.ERR_INFO, "%#x is no info object that the program has made and not yet freed", uint32(handle))
	}
	return i
}

func environmentInfo(arguments []string) *info {
	i := &info{}
	set := func(key, value string) { i.set(key, value[:min(len(value), abi.MAX_INFO_VAL)]) }
	if len(arguments) > 0 {
		set("command", arguments[0])
	}
	if len(arguments) > 1 {
		set("argv", strings.Join(arguments[1:], " "))
	}
	if abi.Phase.Load() >= abi.Running {
		set("maxprocs", strconv.Itoa(member.Size))
	}
	set("host", hostName())
	return i
}

// indexOf needs the lock.
func (i *info) indexOf(key string) int {
	return slices.IndexFunc(i.entries, func(e infoEntry) bool { return e.key == key })
}

func (i *info) get(key string) (value string, isSet bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if at := i.indexOf(key); at >= 0 {
		return i.entries[at].value, true
	}
	return "", false
}

func (i *info) set(key, value string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if at := i.indexOf(key); at >= 0 {
		i.entries[at].value = value
	} else {
		i.entries = append(i.entries, infoEntry{key, value})
	}
}

func (i *info) clone() *info {
	i.mu.Lock()
	defer i.mu.Unlock()
	return &info{entries: slices.Clone(i.entries)}
}

func (call *Call) checkInfoKey(key string) bool {
	if key == "" || len(key) > abi.MAX_INFO_KEY {
		call.fail(abi.ERR_INFO_KEY, "the key has %d characters, and must have 1 to %d", len(key), abi.MAX_INFO_KEY)
	}
	return call.OK()
}

// infoValue also sets the flag that says whether there is one.
func (call *Call) infoValue(handle abi.Info, key string, flag *int32) (value string, isSet bool) {
	if i := call.readableInfo(handle); call.checkInfoKey(key) {
		value, isSet = i.get(key)
		*flag = truth(isSet)
	}
	return value, isSet
}

// InfoCreate makes one with no keys.
func (call *Call) InfoCreate(handle *abi.Info) { *handle = infos.add(&info{}) }

// InfoCreateEnv makes one like MPI_INFO_ENV.
func (call *Call) InfoCreateEnv(argc int32, argv abi.Address, handle *abi.Info) {
	arguments := os.Args
	if argc > 0 && argv != 0 {
		arguments = nil
		for _, argument := range (Array[uintptr]{Name: "argv", At: argv}).slice(call, int(argc)) {
			arguments = append(arguments, call.Text("an element of argv", argument))
		}
	}
	if call.OK() {
		*handle = infos.add(environmentInfo(arguments))
	}
}

// InfoDup makes a copy.
func (call *Call) InfoDup(handle abi.Info, duplicate *abi.Info) {
	if i := call.readableInfo(handle); call.OK() {
		*duplicate = infos.add(i.clone())
	}
}

// InfoFree ends the handle.
func (call *Call) InfoFree(handle *abi.Info) {
	if call.ownInfo(*handle); call.OK() {
		infos.remove(*handle)
		*handle = abi.INFO_NULL
	}
}

// InfoSet adds a key or replaces its value.
func (call *Call) InfoSet(handle abi.Info, key, value string) {
	i := call.ownInfo(handle)
	if call.checkInfoKey(key); len(value) > abi.MAX_INFO_VAL {
		call.fail(abi.ERR_INFO_VALUE, "the value has %d characters, and may have %d at most", len(value), abi.MAX_INFO_VAL)
	}
	if call.OK() {
		i.set(key, value)
	}
}

// InfoDelete removes a key.
func (call *Call) InfoDelete(handle abi.Info, key string) {
	i := call.ownInfo(handle)
	if !call.checkInfoKey(key) {
		return
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	if at := i.indexOf(key); at >= 0 {
		i.entries = slices.Delete(i.entries, at, at+1)
	} else {
		call.fail(abi.ERR_INFO_NOKEY, "the key %q is not set", key)
	}
}

// InfoGet gives up to length characters of a value, and a zero after them.
func (call *Call) InfoGet(handle abi.Info, key string, length int32, to Array[byte], flag *int32) {
	if length < 0 {
		call.fail(abi.ERR_ARG, "valuelen is %d, and must not be negative", length)
	}
	if value, isSet := call.infoValue(handle, key, flag); isSet {
		call.putText(to, int(length)+1, value)
	}
}

// InfoGetString gives as much of a value as fits, and the room that all of it needs.
func (call *Call) InfoGetString(handle abi.Info, key string, room *int32, to Array[byte], flag *int32) {
	if *room < 0 {
		call.fail(abi.ERR_ARG, "buflen is %d, and must not be negative", *room)
	}
	if value, isSet := call.infoValue(handle, key, flag); isSet {
		if *room > 0 {
			call.putText(to, int(*room), value)
		}
		*room = int32(len(value) + 1)
	}
}

// InfoGetValuelen counts the characters of a value.
func (call *Call) InfoGetValuelen(handle abi.Info, key string, length, flag *int32) {
	if value, isSet := call.infoValue(handle, key, flag); isSet {
		*length = int32(len(value))
	}
}

// InfoGetNkeys counts the keys.
func (call *Call) InfoGetNkeys(handle abi.Info, count *int32) {
	if i := call.readableInfo(handle); call.OK() {
		*count = int32(len(i.clone().entries))
	}
}

// InfoGetNthkey gives a key by its place.
func (call *Call) InfoGetNthkey(handle abi.Info, n int32, key Array[byte]) {
	i := call.readableInfo(handle)
	if !call.OK() {
		return
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	if n < 0 || int(n) >= len(i.entries) {
		call.fail(abi.ERR_ARG, "n is %d, and the info object has %s", n, phrase.Count(len(i.entries), "key"))
		return
	}
	call.putText(key, abi.MAX_INFO_KEY+1, i.entries[n].key)
}
