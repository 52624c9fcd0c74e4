package pool

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
)

// processTreeMemory returns the bytes that a process and its descendants hold, apart from mapped files,
// which they share. It is 0 on a system without /proc. A process that ends meanwhile counts for nothing.
func processTreeMemory(root int) (total int64) {
	entries, _ := os.ReadDir("/proc")
	children := map[int][]int{}
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		var state string
		var parent int
		// The fields follow the command's name, which may itself hold spaces and brackets.
		if _, err := fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent); err == nil {
			children[parent] = append(children[parent], pid)
		}
	}
	for family := []int{root}; len(family) > 0; family = family[1:] {
		pid := family[0]
		family = append(family, children[pid]...)
		delete(children, pid)
		pages, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/statm")
		var size, resident, shared int64
		if _, err := fmt.Sscan(string(pages), &size, &resident, &shared); err == nil {
			total += (resident - shared) * int64(os.Getpagesize())
		}
	}
	return total
}
