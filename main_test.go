package porthole_test

import (
	"testing"

	"example.com/porthole/internal/leaks"
)

func TestMain(m *testing.M) { leaks.Main(m) }
