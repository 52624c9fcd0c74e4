package action

import (
	"slices"
	"testing"
	"time"
)

func TestUnitDoesNotMakeAnotherNumber(t *testing.T) {
	for held, want := range map[string]bool{
		"EUR 1,250.50": true, "1.250,5 kg": true, "R$ 1.250,50": true, "1250.5 °C": true,
		"12.505 kg": false, "EUR -1,250.50": false, "1250.5 High Street": false,
	} {
		if got := isFormatted("1250.5", held); got != want {
			t.Errorf("%s: got %v", held, got)
		}
	}
}

func TestCommaJoinsRangeButNotDateAndYear(t *testing.T) {
	for text, want := range map[string][]string{
		"5/20/2025, 6/3/2025": {"5/20/2025", "6/3/2025"},
		"May 20, 2025":        {"May 20, 2025"},
		"5/20/2025, 2:30 PM":  {"5/20/2025, 2:30 PM"},
	} {
		if got := endsOf(text); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestTimeIsWrittenAsFieldWritesItsOwn(t *testing.T) {
	for held, want := range map[string]string{"9:00 AM": "2:30 PM", "3/10/2025 09:00:00": "3/10/2025 14:30:00", "soon": ""} {
		if got := withClock(held, time.Date(2025, 5, 20, 14, 30, 0, 0, time.UTC)); got != want {
			t.Errorf("%s: got %q", held, got)
		}
	}
}
